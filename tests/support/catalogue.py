"""A small catalogue for the test database, which is filled again after every transactional test.

Real servers, as in the browser tests, load the whole catalogue.
"""

from collections import defaultdict
from contextlib import contextmanager
from functools import cache
from unittest import mock

from games.deals import catalogue, pool

POOL_DEALS_A_GRADE = 2
DAILIES_A_LEVEL = 40


@cache
def few_deals():
    """The first deals of each kind that the site asks for."""
    kinds = defaultdict(list)
    for deal in catalogue.proven_deals():
        welcoming = deal.careless >= catalogue.WELCOMING
        kind = kinds[deal.rules, deal.level, deal.grade, deal.daily, welcoming]
        if len(kind) < (DAILIES_A_LEVEL if deal.daily else POOL_DEALS_A_GRADE):
            kind.append(deal)
    return [deal for kind in kinds.values() for deal in kind]


@contextmanager
def small_catalogue():
    """Changes what is loaded into the database. Whatever else reads the catalogue sees it whole."""
    load = pool.load_catalogue

    def load_few(*args, **kwargs):
        with mock.patch.object(catalogue, "proven_deals", return_value=few_deals()):
            load(*args, **kwargs)

    with mock.patch.object(pool, "load_catalogue", load_few):
        yield
