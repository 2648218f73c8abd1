from urllib.request import Request, urlopen

from django.conf import settings

from tests.server import serve


def test_static_files_are_compressed_and_cached_for_good(tmp_path):
    with serve(tmp_path) as server:
        url = f"{server.url}{settings.STATIC_URL}js/engine/position.js"
        with urlopen(Request(url, headers={"Accept-Encoding": "gzip, br"})) as response:
            assert response.headers["Content-Encoding"] == "br"
            assert "immutable" in response.headers["Cache-Control"]
