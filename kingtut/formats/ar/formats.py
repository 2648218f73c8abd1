"""The digits are the cards' own, 0 to 9. Browsers write those with these signs, and scripts too."""

DECIMAL_SEPARATOR = "."
THOUSAND_SEPARATOR = ","
NUMBER_GROUPING = 3
DATE_FORMAT = "j F Y"
