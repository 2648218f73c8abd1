"""Names a release by its contents, so that whatever is cached under that name is never stale."""

import hashlib
from importlib.metadata import version
from pathlib import Path

# Their static files are served under the same prefix as ours.
BUNDLED = ("django", "django-htmx")


def fingerprint(*folders: Path, pattern: str = "[!.]*.*") -> str:
    digest = hashlib.sha256(" ".join(map(version, BUNDLED)).encode())
    for folder in folders:
        files = [path for path in folder.rglob(pattern) if path.is_file()]
        for name in sorted(file.relative_to(folder).as_posix() for file in files):
            digest.update(name.encode() + hashlib.sha256((folder / name).read_bytes()).digest())
    return digest.hexdigest()[:12]
