"""The one settings file. docs/hosting.md describes the variables that it reads."""

from pathlib import Path
from typing import Any

from csp.constants import NONE, SELF

from kingtut import environment
from kingtut.release import fingerprint

PACKAGE_DIR = Path(__file__).resolve().parent
# A wheel holds static/ and templates/ inside the package, and a checkout beside it.
BASE_DIR = PACKAGE_DIR if (PACKAGE_DIR / "static").is_dir() else PACKAGE_DIR.parent
DATA_DIR = environment.data_folder("KINGTUT_DATA_DIR")

DEBUG = environment.boolean("KINGTUT_DEBUG")
SECRET_KEY = environment.secret_key("KINGTUT_SECRET_KEY", DATA_DIR / "secret-key")

INSTALLED_APPS = [
    "kingtut",
    "stats.daily",
    "stats.circles",
    "stats.personal",
    "games",
    "games.analysis",
    "channels",
    "django_htmx",
    "django_tasks",
    "django_tasks_db",
    "django.contrib.admin",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.humanize",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.sitemaps",
    "django.contrib.staticfiles",
]

MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "csp.middleware.CSPMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "django.middleware.gzip.GZipMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
    "kingtut.choosing_language.LanguageMiddleware",
    "kingtut.server.middleware.RefusalMiddleware",
    "games.web.stray_marks.StrayMarksMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "games.players.settings_cookie.SettingsCookieMiddleware",
    "games.players.identity.IdentityMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
]

ROOT_URLCONF = "kingtut.urls"
WSGI_APPLICATION = "kingtut.wsgi.application"
ASGI_APPLICATION = "kingtut.asgi.application"

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [BASE_DIR / "templates"],
        "OPTIONS": {
            "loaders": [
                (
                    "django.template.loaders.cached.Loader",
                    [
                        "kingtut.template_loader.Loader",
                        "django.template.loaders.app_directories.Loader",
                    ],
                )
            ],
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
                "games.players.context.site",
            ],
        },
    },
]

DAILIES = "stats.daily.answers.SiteDailies"
PROGRESS = "stats.personal.answers.PlayerProgress"
WIN_PANELS = [
    "stats.daily.panels.standing",
    "stats.circles.panels.places",
    "stats.circles.panels.challenges",
]

LANGUAGE_CODE = "en-gb"
# Each by its own name, which is never translated.
LANGUAGES = [
    ("en-gb", "English"),
    ("es", "Español"),
    ("fr", "Français"),
    ("de", "Deutsch"),
    ("pt-br", "Português (Brasil)"),
    ("ar", "العربية"),
]
LOCALE_PATHS = [PACKAGE_DIR / "locale"]
FORMAT_MODULE_PATH = "kingtut.formats"
TIME_ZONE = "UTC"
USE_TZ = True

# Storage

DATABASES = {"default": environment.database("DATABASE_URL", DATA_DIR / "kingtut.sqlite3")}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
TASKS = {"default": {"BACKEND": "django_tasks_db.DatabaseBackend", "QUEUES": ["default", "asked"]}}
MESSAGE_STORAGE = "django.contrib.messages.storage.cookie.CookieStorage"

# "default" belongs to one process and never fails. "shared" exists only with Redis.
CACHES: dict[str, dict[str, Any]] = {
    "default": {
        "BACKEND": "django.core.cache.backends.locmem.LocMemCache",
        "OPTIONS": {"MAX_ENTRIES": 20_000},
    },
}
CHANNEL_LAYERS: dict[str, dict[str, Any]] = {
    "default": {"BACKEND": "kingtut.server.layers.LocalChannelLayer"},
}
if REDIS_URL := environment.redis_url("REDIS_URL"):
    CACHES["shared"] = {
        "BACKEND": "django.core.cache.backends.redis.RedisCache",
        "LOCATION": [REDIS_URL],  # Django would split a string at each comma and semicolon.
        "KEY_PREFIX": "kingtut",
        "OPTIONS": {"socket_connect_timeout": 0.5, "socket_timeout": 0.5},
    }
    CHANNEL_LAYERS["default"] = {
        # The list-based layer drops sockets that have been idle for five seconds.
        "BACKEND": "channels_redis.pubsub.RedisPubSubChannelLayer",
        "CONFIG": {
            "hosts": [{"address": REDIS_URL, "socket_connect_timeout": 0.5, "socket_timeout": 2}],
        },
    }

# Static files. A versioned prefix, unlike hashed names, also covers ES imports and workers.

STATIC_VERSION = fingerprint(BASE_DIR / "static")
# The pages that a browser keeps for offline use also follow the templates, the code and the words.
_CODE = [PACKAGE_DIR.with_name(package) for package in ("kingtut", "games", "stats")]
RELEASE = STATIC_VERSION + fingerprint(BASE_DIR / "templates") + fingerprint(*_CODE, pattern="*.py")
RELEASE += fingerprint(*LOCALE_PATHS, pattern="*.mo")
STATIC_URL = f"/static/{STATIC_VERSION}/"
STATIC_ROOT = None if DEBUG else DATA_DIR / "static" / STATIC_VERSION
STATICFILES_DIRS = [BASE_DIR / "static"]
WHITENOISE_IMMUTABLE_FILE_TEST = None if DEBUG else f"^{STATIC_URL}"

# Security

SITE_URL = environment.site_url("KINGTUT_URL")
STATED_HOSTS = [".localhost", "127.0.0.1", "[::1]", *environment.hosts("KINGTUT_ALLOWED_HOSTS")]
if SITE_URL:
    STATED_HOSTS.append(SITE_URL.netloc.removesuffix(f":{SITE_URL.port}"))
    CSRF_TRUSTED_ORIGINS = [f"{SITE_URL.scheme}://{SITE_URL.netloc.lower()}"]
ALLOWED_HOSTS = STATED_HOSTS  # `serve` adds the addresses that it listens on.
if SITE_URL and SITE_URL.scheme == "https":
    CSRF_COOKIE_SECURE = SESSION_COOKIE_SECURE = SECURE_SSL_REDIRECT = True
    SECURE_SSL_HOST = SITE_URL.netloc
    SECURE_REDIRECT_EXEMPT = ["^healthz$"]
    SECURE_HSTS_SECONDS = 365 * 24 * 60 * 60
    # These ask for HSTS on subdomains and in browsers' preload lists, which would bind other sites.
    SILENCED_SYSTEM_CHECKS = ["security.W005", "security.W021"]
TRUSTED_PROXIES = environment.networks("KINGTUT_PROXIES") or ["127.0.0.1", "::1"]
RATE_LIMITS = environment.rate_limits("KINGTUT_LIMITS")

CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": [SELF],
        "base-uri": [NONE],
        "form-action": [SELF],
        "frame-ancestors": [NONE],
        "object-src": [NONE],
    },
}

AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{name}Validator"}
    for name in ("UserAttributeSimilarity", "MinimumLength", "CommonPassword", "NumericPassword")
]
CSRF_FAILURE_VIEW = "games.web.errors.csrf_failure"
LOGIN_URL = "admin:login"

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"line": {"format": "%(asctime)s %(levelname)s %(name)s: %(message)s"}},
    "filters": {"brief": {"()": "kingtut.server.logs.OneLine"}},
    "handlers": {
        "stderr": {"class": "logging.StreamHandler", "formatter": "line", "filters": ["brief"]},
        "errors": {
            "class": "logging.StreamHandler",
            "formatter": "line",
            "filters": ["brief"],
            "level": "ERROR",
        },
        "recent": {"class": "kingtut.home.errors.Recorder", "filters": ["brief"]},
    },
    "root": {"handlers": ["stderr", "recent"], "level": "WARNING"},
    "loggers": {
        "django": {"level": "INFO" if DEBUG else "ERROR"},
        # `db_worker` sets the level of these two itself, to either every task or no failure.
        "django_tasks": {"handlers": ["errors", "recent"], "propagate": False},
        "django_tasks_db": {"handlers": ["errors", "recent"], "propagate": False},
    },
}
