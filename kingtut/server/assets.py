"""Collects and compresses the static files into the data folder, once for each version."""

import shutil
import tempfile
from pathlib import Path

from django.conf import settings
from django.contrib.staticfiles import finders
from whitenoise.compress import Compressor

HTMX = "*-2.min.js"


def collect() -> None:
    if not settings.STATIC_ROOT or Path(settings.STATIC_ROOT).is_dir():
        return
    root = Path(settings.STATIC_ROOT)
    root.parent.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory(dir=root.parent, prefix=".") as scratch:
        draft = Path(scratch, root.name)
        _copy_and_compress(draft)
        try:
            # The folder appears whole or not at all, so its presence means that it is complete.
            draft.rename(root)
        except OSError:
            if not root.is_dir():
                raise
    _remove_old_versions(root.parent)


def _copy_and_compress(folder: Path) -> None:
    # Brotli takes seconds over the rest, which few people ever fetch.
    ours = str(settings.STATICFILES_DIRS[0])
    best, quick = Compressor(quiet=True), Compressor(quiet=True, use_brotli=False)
    for finder in finders.get_finders():
        for name, storage in finder.list([".*", "*~"]):
            copy = folder / name
            if copy.exists():
                continue
            copy.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(storage.path(name), copy)
            compressor = (
                best if Path(name).match(HTMX) or storage.path(name).startswith(ours) else quick
            )
            if compressor.should_compress(name):
                compressor.compress(str(copy))


def _remove_old_versions(folder: Path) -> None:
    """Keeps the previous version too, as a process may still be serving it."""
    versions = sorted(folder.glob("[0-9a-f]" * 12), key=lambda path: path.stat().st_mtime)
    for version in versions[:-2]:
        shutil.rmtree(version, ignore_errors=True)
