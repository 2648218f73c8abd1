"""The real settings, for a server that also speaks the pseudo-language."""

from kingtut.settings import *  # noqa: F403
from kingtut.settings import DATA_DIR, LANGUAGES

LANGUAGES = [*LANGUAGES, ("xx", "Ẋẋ")]
LOCALE_PATHS = [DATA_DIR / "locale"]
