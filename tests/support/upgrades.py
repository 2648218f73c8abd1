"""A release's own rows, in its own schema, on the kind of database under test."""

import sqlite3
import uuid
from contextlib import closing, contextmanager

from django.core.management.color import no_style
from django.db import connection, connections
from django.db.migrations.executor import MigrationExecutor
from django.db.transaction import atomic
from django.db.utils import ConnectionHandler

from tests.support.server import ROOT

RELEASES = ROOT / "tests/releases"
APPS = ("games", "stats")
SQLITE = "django.db.backends.sqlite3"


@contextmanager
def connected(alias, config):
    connections[alias] = ConnectionHandler({"default": {}, alias: config})[alias]
    with closing(connections[alias]) as opened:
        yield opened
    del connections[alias]


@contextmanager
def empty_site(folder):
    """An empty database beside the tests' own."""
    if connection.vendor == "sqlite":
        with connected("site", {"ENGINE": SQLITE, "NAME": folder / "site"}) as opened:
            yield opened
        return
    name = f"site_{uuid.uuid4().hex}"
    with connection.cursor() as cursor:
        cursor.execute(f"CREATE DATABASE {name}")
        with connected("site", connection.settings_dict | {"NAME": name, "OPTIONS": {}}) as opened:
            yield opened
        cursor.execute(f"DROP DATABASE {name}")


def install(site, release, folder):
    """Gives the models as that release had them."""
    with closing(sqlite3.connect(folder / "dump")) as dump:
        dump.executescript((RELEASES / release / "database.sql").read_text(encoding="utf-8"))
        newest = dump.execute("SELECT app, max(name) FROM django_migrations GROUP BY app")
        targets = [(app, name) for app, name in newest if app in APPS]
    apps = MigrationExecutor(site).migrate(targets).apps
    models = [model for app in APPS for model in apps.get_app_config(app).get_models()]
    with connected("dump", {"ENGINE": SQLITE, "NAME": folder / "dump"}), atomic(using="site"):
        for model in models:
            model.objects.using("site").bulk_create(model.objects.using("dump").all())
        for statement in site.ops.sequence_reset_sql(no_style(), models):
            site.cursor().execute(statement)
    return apps


def upgrade(site):
    executor = MigrationExecutor(site)
    executor.migrate([leaf for leaf in executor.loader.graph.leaf_nodes() if leaf[0] in APPS])


def stored(apps, model):
    return apps.get_model(model).objects.using("site")
