"""Cards, numbers and files as text. Internal."""
