"""A database in which release 1.0.0 stored these callers. Each has $1,000 more than their id."""

import gzip
from pathlib import Path

import pytest

from door.core.accounts import players
from tests.support.hall import open_hall
from tests.support.names import by_file, by_rlogin, door32, who

SAMPLE = Path(__file__).parents[2] / "cases" / "names-1.0.0.db.gz"
BY_RLOGIN = (
    *("Οδυσσέας", "李", "黎", "محمد", "प्रिया", "🎲🎲", "Łukasz McKay", "Pip", "Who?", "Weiß"),
    *("Straße", "Bill", "BiII", "Ж" * 35, "Игорь"),  # whom the sysop renamed Ivan
)
LOGINS = ("sysop", "Ωmega", "Gauß", "Gauss", "Bill [ATTIC]", "Æsop ½", "Pip")


@pytest.fixture
async def hall(tmp_path):
    (tmp_path / "data").mkdir()
    (tmp_path / "data/dicehall.db").write_bytes(gzip.decompress(SAMPLE.read_bytes()))
    async with open_hall(tmp_path) as opened:
        yield opened


def names(hall):
    return [name for (name,) in hall.query("SELECT name FROM players ORDER BY id")]


def local(sent):
    return by_rlogin(sent, tag="LOCAL")


async def test_lost_names_come_back_and_all_others_stay(hall):
    assert names(hall) == [
        *("Вера", "Олег", "Οδυσσέας", "李", "黎 (LOCAL)", "محمد", "प्रिया", "🎲🎲", "Łukasz Mckay"),
        *("Pip", "Who?", "Weiß", "Straße", "Bill", "BiII", "Ж" + "ж" * 29, "Ivan", "Snake Eyes"),
        *("Zed Zed", *LOGINS[:-1], "Pip (hall)"),
    ]
    for player, name in enumerate(names(hall), 1):
        assert await hall.player(name) == player
        assert await hall.bankroll(name) == 1000 + player
    assert hall.sysop.run("check").status == 0


async def test_every_caller_keeps_their_player_and_brings_the_true_case(hall):
    callers = (door32("Вера", 1), door32("Олег", 2), *map(local, BY_RLOGIN))
    assert await who(hall, *callers, *callers) == [*range(1, 18)] * 2
    assert {"Łukasz McKay", "Ж" * 30, "Ivan", "BiII", "黎 (LOCAL)"} < set(names(hall))
    assert await who(hall, local("Weiss"), local("Snake Eyes")) == [27, 18]
    assert await who(hall, by_file("enigma-node12/DORINFOb.DEF", {}, user="Zed")) == [19]


async def test_every_login_still_opens_its_own_account(hall):
    for player, login in enumerate(LOGINS, 20):
        assert (await hall.store.read(players.account, login))[0] == player
    for login, player in {"Omega": 21, "?mega": 21, "gaus": 22, "GAUSS": 23}.items():
        assert (await hall.store.read(players.account, login))[0] == player
    assert await hall.store.read(players.account, "Σmega") is None
    await (await hall.dial()).sign_in("sysop")


@pytest.mark.parametrize("form", ["Pip", "[]Pip", "[LOCAL]Pip"])
async def test_the_form_that_a_player_next_uses_becomes_theirs(hall, form):
    others = sorted({"Pip", "[]Pip", "[LOCAL]Pip"} - {form})
    assert await who(hall, *map(local, (form, *others, form))) == [10, 27, 28, 10]
