"""Personal statistics, the daily deal and its rankings. Internal."""
