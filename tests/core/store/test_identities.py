import pytest

from door.base.ticket import Identity
from door.core.accounts import identities, players

TESS = Identity("BBS", name="Tess Varga", alias="Snake Eyes", number=42)


async def who(hall, *callers):
    return [await hall.store.write(identities.player_for, caller) for caller in callers]


@pytest.mark.parametrize(
    ("later", "same"),
    [
        (Identity("bbs", name="TESS VARGA", alias="SNAKE EYES", number=7), True),
        (Identity("BBS", name="Tess Varga"), True),
        (Identity("BBS", name="Tess Varga", alias="Boxcars", number=42), True),
        (Identity("BBS", name="Tess Moss", alias="Snake Eyes", number=42), True),
        (Identity("BBS", user="snake eyes", name="Tess Varga", alias="Snake Eyes"), True),
        (Identity("BBS", name="Tess Varga", alias="Boxcars", number=43), False),
        (Identity("BBS", name="Snake Eyes", alias="Tess Varga", number=43), False),
        (Identity("BBS", name="Snake Eyes"), False),
        (Identity("BBS", name="Ray Moss", alias="Boxcars", number=42), False),
        (Identity("BBS", user="Boxcars", name="Tess Varga", alias="Snake Eyes", number=42), False),
        (Identity("ATTIC", name="Tess Varga", alias="Snake Eyes", number=42), False),
    ],
)
async def test_whether_a_later_caller_is_the_same_player(hall, later, same):
    first, second, again = await who(hall, TESS, later, later)
    assert (first == second, second) == (same, again)


async def test_doubt_makes_one_new_player_who_is_then_kept(hall):
    namesake = Identity("BBS", name="Tess Varga", alias="Boxcars", number=43)
    vague = Identity("BBS", name="Tess Varga")
    assert await who(hall, TESS, namesake, vague, vague, TESS) == [1, 2, 3, 3, 1]


async def test_user_number_zero_matches_nobody(hall):
    pair = [Identity("BBS", name="Pip", alias=alias, number=0) for alias in ("One", "Two")]
    assert await who(hall, *pair) == [1, 2]


async def test_the_hosts_user_name_settles_it_alone(hall):
    eyes = Identity("BBS", user="Snake Eyes", name="Snake Snake")
    oil = Identity("BBS", user="Snake Oil", name="Snake Snake")
    renamed = Identity("BBS", user="SNAKE EYES", name="Somebody Else")
    assert await who(hall, eyes, oil, renamed, Identity("BBS", name="Snake Snake")) == [1, 2, 1, 3]


async def test_three_pips_are_three_players_told_apart(hall):
    found = await who(hall, Identity("ATTIC", user="Pip"), Identity("HUB/cellar", user="pip"))
    found.append(await hall.store.write(players.sign_up, "Pip", "hash"))
    names = [await hall.store.read(players.name_of, player) for player in found]
    assert names == ["Pip", "pip (cellar)", "Pip (hall)"]
    assert await hall.store.read(players.account, "PIP") == (found[2], "hash")


async def test_a_new_alias_is_followed_and_long_names_stay_apart(hall):
    [tess, _] = await who(hall, TESS, Identity("BBS", name="Tess Varga", alias="Ace", number=42))
    assert await hall.store.read(players.name_of, tess) == "Ace"
    long = await who(hall, *(Identity("BBS", user="W" * 40 + end) for end in "123"))
    names = [await hall.store.read(players.name_of, player) for player in long]
    assert names == ["W" * 30, "W" * 24 + " (BBS)", "W" * 22 + " (BBS 2)"]
