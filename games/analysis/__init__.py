"""The solver at work for the site: its page, its queue, and the admin's pages. Internal."""
