"""The page's client and the worker, talking across real threads."""

from pathlib import Path

import pytest

from tests.support.node import node_module

WINNABLE = ["pyramid", "2", ""]
LOST = ["king-tut", "1", "3c+Ts draw As+Qh draw draw 5c+8h Ah+Qd 3h+Th 2s+Js 4s+9s Kh"]


@pytest.fixture(scope="module")
def threads():
    with node_module(Path(__file__).with_name("threads.js")) as call:
        yield call


def test_only_the_newest_question_on_a_topic_is_answered(threads):
    heard = threads("converse", [["verdict", *LOST], ["verdict", *WINNABLE]])
    assert heard == {"answered": [[1, "winnable"]], "started": 1}


def test_a_withdrawn_question_is_never_answered(threads):
    heard = threads("converse", [["verdict", *LOST], ["verdict"], ["par", "king-tut", "1", ""]])
    assert heard == {"answered": [[2, 40]], "started": 1}


def test_a_long_search_lets_a_newer_question_by_and_still_finishes(threads):
    assert threads("interrupt", ["king-tut-draw-1", "1", ""], LOST) == ["quick", "slow"]


def test_a_worker_that_failed_to_load_is_reported_and_tried_again(threads):
    assert threads("askAcrossAnOutage", WINNABLE) == ["SolverError", "winnable"]


def test_an_error_in_the_worker_reaches_the_page(threads):
    assert "stock-not-empty" in threads("askAboutAnIllegalGame", WINNABLE)
