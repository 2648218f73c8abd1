"""What `games` asks of the apps above it, which it may not import. Internal."""
