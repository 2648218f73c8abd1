import pytest

from stats.daily.models import Profile
from tests.stats.daily.conftest import words_in
from tests.stats.daily.planting import PAR


def test_a_player_has_a_generated_name_until_choosing_one(daily, me, visitor):
    me.play()
    [(_, name, _)] = visitor().rows()
    assert f"Your name is {name}" in me.reads()
    me.choose(nickname="  Nefer \t titi ")
    assert visitor().rows() == [(1, "Nefer titi", PAR)]
    me.choose(nickname="")
    assert visitor().rows() == [(1, name, PAR)]


@pytest.mark.parametrize("nickname", ['"><b onclick=x>{{7}}', "نفرتيتي", "👩‍🚀", "=1+1"])
def test_a_nickname_stays_text(daily, visitor, admin_client, nickname):
    me = visitor(nickname)
    me.play()
    pages = [me.get("/daily/rankings/"), admin_client.get("/admin/stats/entry/")]
    for page in pages:
        assert (nickname in words_in(page), "<b onclick" in page.text) == (True, False)


@pytest.mark.parametrize(
    ("nickname", "words"),
    [
        ("x" * 25, "at most 24 characters"),
        ("a\u202eb", "invisible characters"),
        ("\u3164", "invisible characters"),
        ("a\x00", "Null characters"),
        ("\u200d", "needs a letter"),
    ],
)
def test_a_bad_nickname_is_refused_and_the_old_one_kept(daily, visitor, nickname, words):
    response = visitor("Nefer").choose(nickname=nickname)
    assert (response.status_code, words in response.text) == (400, True)
    assert Profile.objects.get().nickname == "Nefer"
