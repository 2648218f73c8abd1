import os

from kingtut.server import assets


def test_each_release_collects_its_own_files_and_keeps_the_last_ones(settings, tmp_path):
    sources, collected = tmp_path / "sources", tmp_path / "static"
    sources.mkdir()
    settings.STATICFILES_DIRS = [sources]
    settings.STATICFILES_FINDERS = ["django.contrib.staticfiles.finders.FileSystemFinder"]
    versions = [digit * 12 for digit in "cba"]
    for moment, version in enumerate(versions):
        (sources / "version.txt").write_text(version)
        settings.STATIC_ROOT = collected / version
        assets.collect()
        os.utime(settings.STATIC_ROOT, (moment, moment))
    kept = {folder.name: (folder / "version.txt").read_text() for folder in collected.iterdir()}
    assert kept == {version: version for version in versions[1:]}
