"""Where Django's own formats for a language are not what the site needs."""
