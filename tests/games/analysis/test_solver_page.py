import html
import re

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django_tasks_db.models import DBTaskResult

from games import engine
from games.analysis.page import choices, inquiries, question
from games.analysis.queue import tasks
from games.analysis.queue.backend import MAX_ATTEMPTS
from games.models import Deal
from games.players import limits
from games.solver import Budget
from tests.games.analysis.making import (
    BLOCKED,
    DEEPLY_LOST,
    PAR,
    REASON,
    WINNABLE,
    answered,
    cards_of,
    proven,
    row,
    waiting,
    words,
    work,
)
from tests.support.positions import EXAMPLE

pytestmark = pytest.mark.usefixtures("empty")

ADDRESS = f"/solver/king-tut/{WINNABLE}/"
SPELLED = cards_of(WINNABLE).replace(" ", "")


def upload(data):
    return {"file": SimpleUploadedFile("deck.txt", data)}


@pytest.mark.parametrize(
    "text", ["1024", " #1,024 ", "1.024", "1 024", "Deal 1024", "ms1024", "\u200f١٠٢٤"]
)
@pytest.mark.parametrize("field", ["deal", "cards"])
def test_a_number_leads_to_its_answer(client, field, text):
    assert client.post("/solver/", {"rules": "pyramid", field: text}).url == "/solver/pyramid/1024/"


def test_a_link_can_ask(client):
    assert client.get("/solver/", {"deal": WINNABLE}).url == ADDRESS


def test_cards_are_pasted_or_uploaded(client):
    text = cards_of(WINNABLE).replace("T", "10").replace("h", "♥")
    for sent in ({"cards": text}, upload(text.encode("utf-16"))):
        assert client.post("/solver/", sent).url == f"/solver/king-tut/{SPELLED}/"


def test_several_decks_are_offered_and_none_is_searched(client):
    listed = client.post("/solver/", {"cards": f"{cards_of(1)}\n{cards_of(WINNABLE)}"})
    page = words(client.get(listed.url))
    assert "2 decks were read" in page
    assert f"/solver/king-tut/{SPELLED}/" in page
    assert waiting() == []


def test_a_list_of_decks_has_an_address_only_while_that_is_short(client):
    decks = [cards_of(number + 1) for number in range(question.MAX_DECKS_IN_ADDRESS + 1)]
    assert len(client.post("/solver/", {"cards": "\n".join(decks[1:])}).url) < 2500
    assert "21 decks were read" in words(client.post("/solver/", {"cards": "\n".join(decks)}))


@pytest.mark.parametrize(
    ("sent", "problem"),
    [
        ({}, "Give a deal number, or the cards"),
        ({"deal": "28, 29"}, "“28, 29” is not a number"),
        ({"deal": "1,5"}, "“1,5” is not a number"),
        ({"cards": EXAMPLE.replace("Pass: 2", ""), "rules": "pyramid"}, "count the passes"),
        ({"deal": "0"}, "There is no deal 0"),
        ({"deal": "2147483648"}, "There is no deal 2147483648"),
        ({"deal": "<b>x"}, "“&lt;b&gt;x” is not a number"),
        ({"deal": "1", "rules": "golf"}, "golf is not one of the available choices"),
        ({"deal": "1", "cards": cards_of(1)}, "Give only one of these"),
        ({"cards": "\n\n" + cards_of(1)[:-6]}, "Line 3: the deck has 50 of 52 cards"),
        ({"cards": EXAMPLE, "rules": "pyramid-1-pass"}, "These rules allow 1 pass"),
        ({"deal": "1", "use": "file"}, "Give a deal number, or the cards"),
        ({"cards": "9 4 10 3 7 6"}, "the deck has 6 of 52 cards"),
        ({"cards": "-...1\n" * 701}, "at most 700 decks"),
        ({"board": "Pyramid: 4 Waste: 8"}, "Cards leave in pairs"),
        ({"deal": "1", "goal": "aces"}, "aces is not one of the available choices"),
        ({"cards": "4c\x00"}, "Null characters"),
    ],
)
def test_a_bad_question_is_explained_and_kept(client, sent, problem):
    response = client.post("/solver/", sent)
    assert response.status_code == 400
    assert problem in words(response)
    assert sent.get("cards", "") in words(response)
    assert "autofocus" in words(response) or "board" in sent


@pytest.mark.parametrize("size", [limits.MAX_UPLOAD_BYTES + 1, 900_000, 17 * limits.MIB])
def test_a_large_file_is_told_the_solvers_own_limit(client, size):
    response = client.post("/solver/", {"rules": "pyramid", **upload(b" " * size)})
    assert response.status_code == 413
    assert "over 64 KiB" in words(response)
    assert ('value="pyramid" selected' in words(response)) == (size < limits.MIB)


def test_the_button_pressed_says_which_field_is_meant(client):
    sent = {"deal": "7", "cards": cards_of(WINNABLE)}
    assert client.post("/solver/", sent | {"use": "deal"}).url == "/solver/king-tut/7/"
    assert client.post("/solver/", sent | {"use": "cards"}).url == f"/solver/king-tut/{SPELLED}/"


def test_the_rules_are_named_by_their_source_and_remembered_apart_from_the_tables(client):
    assert dict(choices.sources()).keys() == engine.RULE_SETS.keys()
    client.post("/solver/", {"rules": "relaxed-pyramid", "deal": "1"})
    assert "selected>Microsoft Solitaire Collection" in words(client.get("/solver/"))
    assert 'data-rules="king-tut"' in words(client.get("/"))


def test_without_scripts_the_table_leads_to_its_deal_here(client):
    table = words(client.get("/play/pyramid/28/"))
    settings = html.unescape(re.search(r'class="deal" href="(.+?)#', table)[1])
    assert 'href="/solver/pyramid/28/"' in words(client.get(settings))


def test_a_deck_that_lacks_a_card_is_refused_since_it_could_lie_anywhere(client):
    answer = client.post("/solver/", {"cards": cards_of(1)[:-3]})
    assert "the deck has 51 of 52 cards; the 6 of hearts is missing" in answer.text


@pytest.mark.parametrize(
    "address",
    ["/solver/golf/1/", "/solver/king-tut/0/", "/solver/pyramid/4c...1/", f"{ADDRESS}?goal=aces"],
)
def test_a_bad_address_is_not_found(client, address):
    assert client.get(address).status_code == 404
    assert not Deal.objects.exists()


def test_a_deal_is_searched_once_however_often_it_is_asked_for(client):
    for _ in range(2):
        assert "Searching" in words(client.get(ADDRESS))
    assert client.get(ADDRESS, headers={"HX-Request": "true"}).status_code == 204
    assert len(waiting()) == 1
    work()
    assert client.get(ADDRESS, headers={"HX-Request": "true"})["HX-Refresh"] == "true"
    DBTaskResult.objects.all().delete()
    page = words(client.get(ADDRESS))
    assert "It can be won" in page
    assert f"<dd>{PAR}</dd>" in page
    assert f'href="/play/king-tut/{WINNABLE}/?solved"' in page
    assert waiting() == []


def test_the_solution_comes_only_when_asked_for_and_wins(client):
    assert "data-move" not in answered(client, ADDRESS)
    line = " ".join(
        re.findall(r'data-move="(.+?)"', words(client.get(ADDRESS, {"step": 0})))
    ).split()
    log = engine.parse_log(" ".join(line))
    assert len(log) == PAR
    assert engine.History.replay(engine.KING_TUT, engine.Deal.numbered(WINNABLE), log).position.won
    for step, made in (("3", 3), ("999", PAR), ("-1", 0), ("²", 0), ("9" * 5000, 0)):
        assert f'data-log="{" ".join(line[:made])}"' in words(client.get(ADDRESS, {"step": step}))


def test_a_catalogue_deal_gains_its_solution_and_keeps_its_level(client):
    proven(WINNABLE, par=PAR, level="hard", shelf="pool")
    assert re.search("(?s)It can be won.*Finding its solution", words(client.get(ADDRESS)))
    assert "Show the solution" in answered(client, ADDRESS)
    assert Deal.objects.pool().get().level == "hard"


@pytest.mark.parametrize(("grade", "shown"), [(8, "8 (Hard)"), (None, "7–10 (Hard)")])
def test_a_deals_level_is_on_the_scale_of_ten(client, grade, shown):
    proven(WINNABLE, level="hard", grade=grade, shelf="pool" if grade else "")
    assert f"<dt>Level</dt><dd>{shown}</dd>" in words(client.get(ADDRESS))


def test_a_loss_is_explained_where_a_short_reason_exists(client):
    assert REASON in answered(client, f"/solver/king-tut/{BLOCKED}/")
    assert "Every way of playing it" in answered(client, f"/solver/king-tut/{DEEPLY_LOST}/")


def test_a_spent_budget_is_admitted(client, monkeypatch):
    monkeypatch.setattr(tasks, "DEFAULT_BUDGET", Budget(positions=2))
    assert "The solver cannot tell" in answered(client, ADDRESS)
    assert waiting() == []


def test_a_search_that_keeps_failing_is_admitted(client):
    client.get(ADDRESS)
    DBTaskResult.objects.update(status="FAILED", worker_ids=["gone"])
    assert "Searching" in words(client.get(ADDRESS))
    DBTaskResult.objects.update(worker_ids=["gone"] * MAX_ATTEMPTS)
    assert "The search broke down" in words(client.get(ADDRESS))


@pytest.mark.parametrize("code", [WINNABLE, SPELLED])
def test_the_solution_of_a_deal_kept_for_a_daily_is_withheld(client, code):
    row(WINNABLE, shelf="daily")
    page = answered(client, f"/solver/king-tut/{code}/?step=5")
    assert "It can be won" in page
    assert "This deal is kept for a daily." in page
    assert 'data-log=""' in page
    assert not re.search("data-move|data-hint|Show the solution", page)


def test_only_new_searches_count_against_the_limit(client, settings):
    settings.RATE_LIMITS = {"solver-requests": 1}
    answered(client, ADDRESS)
    refused = client.get("/solver/king-tut/1/")
    assert refused.status_code == 429
    assert "Too many solver requests" in words(refused)
    assert int(refused["Retry-After"]) > 0
    assert client.get(ADDRESS).status_code == 200
    assert Deal.objects.count() == 1


def test_the_queue_is_bounded(client, monkeypatch):
    monkeypatch.setattr(inquiries, "MAX_QUEUED", 2)
    statuses = [client.get(f"/solver/king-tut/{number}/").status_code for number in (1, 2, 3)]
    assert statuses == [200, 200, 503]
