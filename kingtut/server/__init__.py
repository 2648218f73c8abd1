"""What `kingtut serve` runs: the listener, the gateway, the worker's supervisor and backups."""
