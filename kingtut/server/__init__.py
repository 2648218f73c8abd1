"""What `kingtut serve` runs: the listener, the gateway, the worker and their upkeep."""
