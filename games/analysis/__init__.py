"""The solver at work for the site: its public page, surveys, and the admin's review of deals."""
