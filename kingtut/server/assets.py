"""Runs `collectstatic` into the data folder, once for each version of the static files."""

import shutil
import tempfile
from pathlib import Path

from django.conf import settings
from django.contrib.staticfiles.management.commands import collectstatic
from django.core.management import call_command
from whitenoise.storage import CompressedStaticFilesStorage

from kingtut import durability

# No page asks for these outside debug mode, and compressing them would double a first start.
UNUSED = [
    "django_htmx/*-4.*",
    "django_htmx/htmx-2.js",
    "admin/js/vendor/jquery/jquery.js",
    "admin/js/vendor/select2/select2.full.js",
    "admin/js/vendor/xregexp/xregexp.js",
]


def collect() -> None:
    if not settings.STATIC_ROOT or Path(settings.STATIC_ROOT).is_dir():
        return
    root = Path(settings.STATIC_ROOT)
    root.parent.mkdir(exist_ok=True)
    # Written in place, a file cut short by a crash would be served, and browsers keep it for good.
    with tempfile.TemporaryDirectory(dir=root.parent, prefix=".") as scratch:
        draft = Path(scratch, root.name)
        command = collectstatic.Command()
        command.storage = CompressedStaticFilesStorage(draft)
        call_command(command, interactive=False, verbosity=0, ignore_patterns=list(UNUSED))
        for file in draft.rglob("*"):
            durability.sync(file)
        try:
            draft.rename(root)
        except OSError:
            if not root.is_dir():  # Otherwise another server got there first.
                raise
    _remove_old_versions(root.parent)


def _remove_old_versions(folder: Path) -> None:
    """Keeps the previous version too, as a process may still be serving it."""
    versions = sorted(folder.glob("[0-9a-f]" * 12), key=lambda path: path.stat().st_mtime)
    for version in versions[:-2]:
        shutil.rmtree(version, ignore_errors=True)
