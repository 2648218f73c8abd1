"""Today: a date's three dailies together, with the streak, the calendar and the circles."""
