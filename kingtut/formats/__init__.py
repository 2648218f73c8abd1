"""Where Django's own formats for a language are not what the site needs.

Months and weekdays are Django's own, which in Portuguese have a capital that they should not.
"""
