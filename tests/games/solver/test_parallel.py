from itertools import count, islice

import pytest

from games.solver.parallel import in_order


@pytest.mark.parametrize("jobs", [1, 2])
def test_endless_items_come_back_in_order(jobs):
    results = in_order(str, count(), jobs=jobs, batch=3)
    assert list(islice(results, 200)) == [str(number) for number in range(200)]
    results.close()
