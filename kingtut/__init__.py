"""Settings, addresses and the `kingtut` command. Internal."""

__version__ = "1.1.0"
