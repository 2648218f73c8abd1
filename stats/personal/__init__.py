"""One player's figures and history, and the ways to move or erase them. Internal."""
