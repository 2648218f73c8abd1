import csv
import io
import json
import re
import uuid

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.utils.html import escape

from games.models import Game, Player
from games.players import limits
from stats.daily.models import Profile
from stats.personal.importing import reading
from stats.personal.importing.reading import DamagedFileError, read_export
from tests.games.analysis.making import work
from tests.stats.personal.browsers import Browser
from tests.stats.personal.files import GOOD, file_of, short_games
from tests.support.lines import PYRAMID_WIN, STRICT_WIN, WIN


@pytest.mark.parametrize("suffix", ["json", "csv"])
def test_an_export_comes_back_whole_and_twice_changes_nothing(veteran, laptop, suffix):
    file = veteran.get(f"/stats/export.{suffix}").content
    assert ">4 games were added.<" in laptop.upload(file, follow=True).text
    stored = list(Game.objects.order_by("pk").values())
    assert ">4 games were already here.<" in laptop.upload(file, follow=True).text
    assert list(Game.objects.order_by("pk").values()) == stored
    assert laptop.games() == veteran.games()
    assert laptop.figures() == veteran.figures()


def test_an_import_keeps_the_longer_log_and_both_sides_of_a_fork(phone, laptop):
    behind, ahead = phone.play(PYRAMID_WIN, log="4d+9s"), phone.win(STRICT_WIN)
    parted = phone.play(WIN, log="draw")
    laptop.win(PYRAMID_WIN, game=behind)
    laptop.play(STRICT_WIN, ahead, log=STRICT_WIN.first(1))
    laptop.play(WIN, parted, log="Kh")
    file = laptop.get("/stats/export.json").content
    said = "1 game was added. 1 game was brought up to date. 1 game was already here."
    assert said in phone.upload(file, follow=True).text
    phone.upload(file)
    assert [game["log"] for game in phone.games()] == [
        PYRAMID_WIN.log,
        STRICT_WIN.log,
        "draw",
        "Kh",
    ]
    assert phone.figures("played", "won") == ("3", "2")


def test_a_result_comes_from_the_log_and_not_from_the_file(phone):
    phone.upload(file_of(GOOD | {"log": "draw", "status": "won", "cleared": 28}))
    assert [(game["status"], game["cleared"]) for game in phone.games()] == [("playing", 0)]


DAMAGE = {
    "The file is empty": " \n",
    "cut short at line 1, column": file_of(GOOD, GOOD)[:-30],
    "it has no list of games": "[1]",
    "it has no version": '{"games": []}',
    "The file is version “2”": file_of(GOOD, version=2),
    "its JSON cannot be read": "[" * 100_000,
    "Game 2: This is not a game": file_of(GOOD, 7),
    "Game 2: The field id is missing": file_of(GOOD, WIN._asdict()),
    "Game 2: “&lt;b&gt;” is not a game id": file_of(GOOD, GOOD | {"id": "<b>"}),
    "Game 2: Action 2 (Kh)": file_of(GOOD, GOOD | {"log": "Kh Kh"}),
    "Game 2: “golf” is not a rule set": file_of(GOOD, GOOD | {"rules": "golf"}),
    "Game 2: The field ended_at must be": file_of(GOOD, GOOD | {"ended_at": "noon"}),
    "Game 2: The field deal is too long": file_of(GOOD, GOOD | {"deal": "Ac " * 50_000}),
    "The field nickname is too long": file_of(GOOD, nickname="é" * 150_000),
    "neither JSON nor CSV": b"\x89PNG\r\n\x1a\n\x00\xff",
    "Line 3: It has 2 columns": f"id,rules,deal,log\n{','.join(GOOD.values())}\n{GOOD['id']},ki",
    "The CSV is damaged at line 2": 'id,rules,deal,log\n"open',
}


@pytest.mark.parametrize(("data", "fault"), [(b"", "is empty"), (b"\x81\xff\x81", "neither JSON")])
def test_a_file_with_no_text_is_refused(phone, data, fault):
    response = phone.upload(data)
    assert response.status_code == 400
    assert fault in response.text


@pytest.mark.parametrize("fault", DAMAGE)
def test_a_damaged_file_changes_nothing_and_names_the_fault(phone, fault):
    response = phone.upload(DAMAGE[fault])
    assert response.status_code == 400
    assert fault in re.search('id="problem"[^>]*>(.*)', response.text)[1]
    assert not Player.objects.exists()


def test_an_import_needs_one_file(phone):
    for count in (0, 2):
        files = [SimpleUploadedFile("games", file_of(GOOD).encode()) for _ in range(count)]
        assert "Choose one file" in phone.post("/stats/import/", {"file": files}).text
    assert "That file holds no games" in phone.upload(file_of(), follow=True).text


def test_a_class_on_one_address_can_all_import(db):
    answers = [Browser().upload(file_of(*short_games(1))) for _ in range(32)]
    assert {answer.status_code for answer in answers} == {302}
    assert Game.objects.count() == 32


def test_only_failures_count_against_the_limit_on_imports(phone, settings):
    settings.RATE_LIMITS = {"imports": 2}
    good, bad = file_of(), file_of(GOOD | {"log": "Kd"})
    answers = [phone.upload(file) for file in (good, good, bad, good, bad, good)]
    assert [answer.status_code for answer in answers] == [302, 302, 400, 302, 400, 429]
    assert "Too many imports from your network have failed" in answers[-1].text
    assert int(answers[-1]["Retry-After"]) > 0


def test_the_work_that_sound_files_make_is_limited_by_their_size(phone, settings, small_batches):
    settings.RATE_LIMITS = {"import-batches": 3}
    assert phone.upload(file_of(*short_games(5))).status_code == 302
    refused = phone.upload(file_of(GOOD))
    assert (refused.status_code, phone.games()) == (429, [])
    assert int(refused["Retry-After"]) > 0


@pytest.mark.parametrize(
    ("start", "repeated"),
    [
        ('{"version":1,"games":[', "[[]],"),
        ('{"version":1,"games":[', "{},"),
        ('{"version":1,"games":[{"log":[', "0,"),
        ('{"version":1,"games":[],"unread":', '{"a":'),
        ("id,rules,deal,log\n", "ab,"),
        ("id;rules;deal;log\n", '"\n";'),
        ("id,rules,deal,log\n", "\r"),
    ],
)
def test_a_file_of_countless_values_is_refused_unparsed(start, repeated):
    # Each is cut short or misshapen too, which is what a parser would have said.
    with pytest.raises(DamagedFileError, match="too much in this file"):
        read_export((start + repeated * 1_100_000).encode())


@pytest.mark.parametrize("suffix", ["json", "csv"])
def test_the_fullest_export_is_not_too_much(phone, monkeypatch, suffix):
    phone.repeat(phone.win(), 599)
    Profile(player=phone.player, nickname="A" + "," * 23).save()
    monkeypatch.setattr(limits, "MAX_IMPORT_GAMES", 600)
    export = read_export(phone.get(f"/stats/export.{suffix}").getvalue())
    assert sum(map(len, export.batches)) == 600


@pytest.mark.parametrize(
    ("limit", "value", "fault"),
    [("MAX_IMPORT_GAMES", 1, "at most 1 game"), ("MAX_IMPORT_BYTES", 99, "larger than")],
)
def test_a_file_over_a_limit_is_refused(monkeypatch, limit, value, fault):
    monkeypatch.setattr(limits, limit, value)
    with pytest.raises(DamagedFileError, match=fault):
        read_export(file_of(GOOD, GOOD).encode())


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize(
    "text",
    [
        json.dumps({"version": 1, "nickname": "Zoë’s €", "games": [GOOD]}, ensure_ascii=False),
        f"Zoë’s games – été\r\n{','.join(GOOD)}\r\n{','.join(GOOD.values())}\r\n",
    ],
    ids=["json", "csv"],
)
def test_a_file_with_accents_is_read_in_each_encoding(text, encoding):
    [[(_, read)]] = read_export(text.encode(encoding)).batches
    assert read.items() >= GOOD.items()


@pytest.mark.parametrize(
    ("delimiter", "encoding", "day"),
    [(";", "utf-8-sig", "03/01/2024"), ("\t", "utf-16", "1/3/24"), (";", "cp1252", "03.01.2024")],
)
def test_a_csv_survives_a_spreadsheet(veteran, laptop, delimiter, encoding, day):
    text = veteran.get("/stats/export.csv").text.replace(",2024-01-03,", f",{day},")
    saved = io.StringIO()
    rows = csv.reader(text.replace("True", "TRUE").splitlines())
    csv.writer(saved, delimiter=delimiter).writerows([["Zoë’s games"], [], *rows, [""] * 17])
    laptop.upload(saved.getvalue().encode(encoding))
    assert laptop.games() == veteran.games()


def test_an_iso_date_is_not_taken_for_a_respelt_one(phone):
    fields = GOOD | {"started_at": "2024-03-01T09:00Z", "local_date": "2024-01-03"}
    phone.upload(f"{','.join(fields)}\n{','.join(fields.values())}")
    assert phone.games()[0]["local_date"] == "2024-01-03"


@pytest.mark.parametrize("suffix", ["json", "csv"])
@pytest.mark.parametrize("nickname", ["Zoë", "=1+1", "'007", '𓂀, "the eye"'])
def test_the_nickname_and_staying_off_the_board_come_along(phone, laptop, suffix, nickname):
    phone.win()
    Profile(player=phone.player, nickname=nickname, off_board=True).save()
    said = laptop.upload(phone.get(f"/stats/export.{suffix}").content, follow=True).text
    profile = Profile.of(laptop.player)
    assert (profile.nickname, profile.off_board) == (nickname, True)
    assert f"Your nickname is now {escape(nickname)}. You are off" in said


def test_an_import_replaces_no_nickname_and_puts_nobody_back_on_the_board(phone):
    phone.win()
    Profile(player=phone.player, nickname="Ay", off_board=True).save()
    said = phone.upload(file_of(GOOD, nickname="Tey", off_board=False), follow=True).text
    assert "Your nickname stays Ay, though the file has Tey." in said
    assert Profile.objects.values_list("nickname", "off_board").get() == ("Ay", True)


def test_a_nickname_that_is_refused_holds_up_no_game(phone):
    said = phone.upload(file_of(GOOD, nickname="y" * 25, off_board=True), follow=True).text
    assert "1 game was added. The file’s nickname was left out. A name has at most" in said
    assert Profile.objects.values_list("nickname", "off_board").get() == ("", True)


def test_an_old_export_does_not_take_a_resumed_game_off_the_table(phone):
    resumed = phone.lose(WIN, log="draw")
    file = phone.get("/stats/export.json").content
    phone.play(WIN, resumed, log="draw draw")
    phone.upload(file)
    assert str(phone.get("/").context["table"].id) == resumed


def game(number, log, **fields):
    """As release 1.0 exported it."""
    moment = f"2024-01-01T0{number}:00:00Z"
    times = {"started_at": moment, "ended_at": moment}
    return GOOD | {"id": str(uuid.UUID(int=number)), "log": log} | times | fields


@pytest.mark.parametrize(
    ("left", "then", "lost"),
    [
        ({}, game(3, "draw"), True),
        ({}, game(1, "draw"), False),
        ({}, game(3, "hint"), False),
        ({}, game(3, "draw", rules="pyramid"), False),
        ({"daily": "2024-01-01"}, game(3, "draw", rules="pyramid"), True),
    ],
)
def test_a_game_that_release_1_left_is_lost_if_one_in_its_place_was_played(phone, left, then, lost):
    phone.upload(file_of(game(2, "draw", moved_on=True, **left), then))
    assert bool(phone.games()[0]["given_up_at"]) == lost


def test_a_hint_in_release_1_marks_only_a_game_that_moved_after_it(phone):
    phone.upload(file_of(game(1, "draw hint draw hint"), game(2, "draw hint"), game(3, WIN.log)))
    assert [each["assisted"] for each in phone.games()] == [True, False, False]


@pytest.mark.parametrize("batch_games", [200, 1], ids=["at once", "queued"])
def test_a_file_of_release_1_is_counted_by_the_meanings_of_today(phone, monkeypatch, batch_games):
    monkeypatch.setattr(reading, "BATCH_GAMES", batch_games)
    reviewed_later = game(1, "draw hint", moved_on=True)
    retried = game(2, "draw", moved_on=True)
    phone.upload(file_of(reviewed_later, retried, game(3, WIN.log, parent=retried["id"])))
    work()
    assert phone.figures("played", "won", "streak", "unhelped") == ("2", "1", "1", "50%")
