"""Who is playing, what they have chosen, and how much they may ask for. Internal."""
