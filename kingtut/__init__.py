"""Settings, addresses and the `kingtut` command. Internal."""

__version__ = "1.2.0"
