"""The real settings, on a throwaway data folder. DATABASE_URL and REDIS_URL are honoured."""

import atexit
import os
import shutil
import tempfile

_folder = tempfile.mkdtemp(prefix="kingtut-tests-")
atexit.register(shutil.rmtree, _folder, ignore_errors=True)
os.environ["KINGTUT_DATA_DIR"] = _folder
# Playwright runs an event loop in the main thread, which Django mistakes for async code.
os.environ["DJANGO_ALLOW_ASYNC_UNSAFE"] = "true"

from kingtut.settings import *  # noqa: E402, F403
from kingtut.settings import DATA_DIR, DATABASES  # noqa: E402

_database = DATABASES["default"]
_database["CONN_MAX_AGE"] = 0
if _database["ENGINE"].endswith("sqlite3"):
    # Threads lock each other out of a database in memory.
    _database["TEST"] = {"NAME": str(DATA_DIR / "test.sqlite3")}

STATIC_ROOT = None
WHITENOISE_AUTOREFRESH = WHITENOISE_USE_FINDERS = True
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
