"""Settings, addresses and the `kingtut` command. Internal."""
