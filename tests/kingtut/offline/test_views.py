import json
import posixpath
import re
import struct
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from django.conf import settings
from django.contrib.staticfiles import finders
from django.test import Client

from kingtut.offline.plan import kept_files, plan
from kingtut.offline.views import LAPIS
from tests.support.lines import WIN

PAGES = [stand_in["page"] for stand_in in plan()["standIns"]]


def static_file(url):
    return Path(finders.find(urlsplit(url).path.removeprefix(settings.STATIC_URL)))


def png_size(url):
    return struct.unpack(">II", static_file(url).read_bytes()[16:24])


def preview(response):
    return re.search(r'"og:image" content="([^"]*)"', response.text)[1]


@pytest.mark.django_db
@pytest.mark.parametrize("address", [*PAGES, plan()["pool"], "/sw.js", "/manifest.webmanifest"])
def test_what_is_kept_is_the_same_for_everyone(client, address):
    fields = {"rules": WIN.rules, "deal": WIN.deal, "log": WIN.log}
    assert client.post(f"/games/{'1' * 8}{'-1111' * 3}-{'1' * 12}/", fields).status_code == 200
    client.cookies["kingtut_settings"] = "colour=onyx"
    regular, stranger = client.get(address), Client().get(address)
    assert (regular.status_code, regular.content) == (200, stranger.content)
    assert not regular.cookies
    assert "no-store" not in regular.get("Cache-Control", "")


@pytest.mark.parametrize("address", PAGES)
def test_a_kept_page_needs_no_database_and_only_kept_files(client, address):
    page = client.get(address).text
    linked = re.findall(rf'(?:src|href)="{settings.STATIC_URL}([^"]+)"', page)
    assert set(linked) - set(kept_files()) == {"img/app/apple-180.png"}
    assert settings.RELEASE in page


def test_kept_scripts_import_only_kept_scripts():
    kept = kept_files()
    imported = {
        posixpath.normpath(posixpath.join(posixpath.dirname(name), relative))
        for name in kept
        if name.endswith(".js")
        for relative in re.findall(r'"(\.\.?/[^"]+\.js)"', static_file(name).read_text("utf-8"))
    }
    assert "built/js/solver/worker.js" in imported
    assert imported <= set(kept)


@pytest.mark.parametrize(
    ("address", "page"),
    [
        *((table, "/offline/") for table in ("/", "/play/", "/play/pyramid/", WIN.address)),
        *((table, "/offline/") for table in ("/play/pyramid/7", "/daily/", "/daily/2030-01-02/")),
        *((table, "/offline/") for table in ("/tuts-tomb/", "/tuts-tomb", "/play", "/daily")),
        *((rules, "/offline/rules/") for rules in ("/rules/", "/rules")),
        *((stats, "/stats/offline/") for stats in ("/stats/", "/stats", "/stats/history/")),
        ("/daily/rankings/", "/offline/unreachable/"),
        *((other, "/offline/unreachable/") for other in ("/solver/", "/stats/export.json", "/x")),
    ],
)
def test_each_address_has_its_stand_in(address, page):
    matches = (each for each in plan()["standIns"] if re.search(each["addresses"], address))
    assert next(matches)["page"] == f"{page}?language=en-gb"


def test_the_worker_changes_with_the_release_and_only_then(client, settings):
    first = client.get("/sw.js")
    assert first["Cache-Control"] == "no-cache"
    unchanged = {"If-None-Match": first["ETag"]}
    assert client.get("/sw.js", headers=unchanged).status_code == 304
    settings.RELEASE = "0123456789ab"
    assert client.get("/sw.js", headers=unchanged).status_code == 200


def test_the_manifest_describes_its_icons_truly(client):
    manifest = json.loads(client.get("/manifest.webmanifest").content)
    assert {icon["purpose"] for icon in manifest["icons"]} == {"any", "maskable"}
    for icon in manifest["icons"]:
        assert "{}x{}".format(*png_size(icon["src"])) == icon["sizes"]
    assert png_size(client.get("/favicon.ico").url) == (192, 192)


def test_the_frame_starts_in_the_default_tables_colour():
    tokens = static_file("css/site/tokens.css").read_text("utf-8")
    assert re.search(r"--table-deep: (#\w+);", tokens)[1] == LAPIS


def test_a_link_preview_has_a_whole_address(client, settings):
    image = preview(client.get("/rules/"))
    assert image.startswith("http://testserver/static/")
    assert png_size(image) == (1200, 630)
    settings.SITE_URL = urlsplit("https://tut.example")
    assert preview(client.get("/rules/")).startswith("https://tut.example/static/")


def test_a_foreign_host_is_refused_without_being_repeated(client):
    response = client.get("/rules/", headers={"Host": "elsewhere.example"})
    assert response.status_code == 400
    assert "og:image" not in response.text
