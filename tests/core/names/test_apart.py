"""Two callers are never one player, one caller is never two, and a name finds its own or nobody."""

import unicodedata
from contextlib import suppress

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from door.base.errors import Refused
from door.base.names import name_key
from door.base.text import NAME_WIDTH, printable, to_ascii
from door.core.accounts import identities, naming, players
from door.core.accounts.naming import check_name
from door.db.connect import transaction
from door.db.opening import open_database
from dropfiles.caller import BadDropFile
from tests.support.names import (
    CONFUSABLE,
    SCRIPTS,
    WAYS,
    at_the_console,
    by_file,
    by_rlogin,
    door32,
    dorinfo,
    who,
)

NAMES = SCRIPTS + CONFUSABLE
ENIGMA = "enigma-node12/DORINFOb.DEF"


def assert_apart(tx, calls):
    """Each call is an alias and a way in. Returns each alias's player."""
    numbers = {alias: number for number, (alias, _) in enumerate(calls, 1)}
    found = {}
    for alias, way in calls + calls:
        player = identities.player_for(tx, WAYS[way](alias, numbers[alias]))
        assert found.setdefault(alias, player) == player, (alias, way)
    assert len(set(found.values())) == len(found)
    shown = {player: players.name_of(tx, player) for player in found.values()}
    for spell in (str, printable, to_ascii):
        assert len({spell(name).lower() for name in shown.values()}) == len(shown)
    for alias, player in found.items():
        assert len(shown[player]) <= NAME_WIDTH
        assert naming.find(tx, shown[player]) == naming.find_by_start(tx, shown[player]) == player
        assert alias in shown.values() or naming.find(tx, alias) in (player, None)
    return found


@pytest.mark.parametrize("first", WAYS)
async def test_every_name_by_every_pair_of_ways(hall, first):
    def attempt(tx, then):
        tx.run("DELETE FROM players")
        assert_apart(tx, [(alias, way) for way in (first, then) for alias in NAMES])

    for then in WAYS:
        await hall.store.write(attempt, then)


ANY_NAME = st.text(
    st.characters(codec="utf-8", exclude_categories=("Cc", "Z", "Lu", "Lt"), exclude_characters="[")
    | st.sampled_from("il1оo\u0301\u200d李黎(~"),
    min_size=1,
    max_size=6,
).filter(lambda name: name == name.lower() and not name.startswith("\ufeff"))


async def test_any_names_by_any_ways(hall):
    def unique(name):
        return unicodedata.normalize("NFC", name).casefold()

    db = open_database(hall.config)

    @settings(max_examples=150, deadline=None, suppress_health_check=list(HealthCheck))
    @given(st.lists(ANY_NAME | st.sampled_from(NAMES), max_size=8, unique_by=unique), st.data())
    def attempt(aliases, data):
        ways = st.lists(st.sampled_from(sorted(WAYS)), min_size=1, max_size=3)
        with transaction(db, hall.config, write=True) as tx:
            tx.run("DELETE FROM players")
            found = assert_apart(tx, [(alias, way) for alias in aliases for way in data.draw(ways)])
            accounts = {}
            for alias in aliases:
                with suppress(Refused):
                    check_name(alias)
                    accounts[alias] = players.sign_up(tx, alias, "hash")
            assert len({*accounts.values(), *found.values()}) == len(accounts) + len(found)
            assert all(players.account(tx, name)[0] == accounts[name] for name in accounts)

    attempt()
    db.close()


async def test_names_are_stored_whole_and_the_console_minds_case(hall):
    users = (*SCRIPTS, "می\u200cخواهم", "👩\u200d🚀 ❤\ufe0f")
    found = await who(hall, *map(at_the_console, (*users, "pip", "Pip")))
    names = [await hall.store.read(players.name_of, player) for player in found]
    assert names == [*users, "pip", "Pip (console)"]


async def test_an_alias_that_starts_like_a_tag_is_another_caller(hall):
    sent = ("Pip", "[]Pip", "[BBS]Pip", "[ ]Pip", "[BBS] Pip", "[X]Pip", "[X] Pip", "[ X]Pip")
    assert await who(hall, *map(by_rlogin, sent * 2)) == [*range(1, 9)] * 2


@pytest.mark.parametrize(
    ("callers", "found"),
    [
        ((door32("Pip", 7), by_rlogin("[BBS]Pip"), by_rlogin("[bbs]PIP")), [1, 1, 1]),
        ((door32("Pip", 7), by_rlogin("[]Pip"), by_rlogin("Pip")), [1, 2, 1]),
        ((door32("Pip", 7), by_rlogin("Zed"), by_rlogin("[BBS]Pip")), [1, 2, 3]),
        ((by_rlogin("[]Pip"), door32("Pip", 7, user="Pip")), [1, 2]),
        ((door32("Pip", 7), by_rlogin("Pip", tag="ATTIC")), [1, 2]),
        ((door32("Pip", 7, name="Ray Moss"), by_rlogin("Ray Moss")), [1, 2]),
        ((door32("Ray", 7, "Pip", user="Ray"), replace(dorinfo("Pip"), user="Pip")), [1, 2]),
        # The board has given an alias up, and then to someone else.
        ((door32("Pip", 7), by_rlogin("Pip"), door32("Ace", 7), by_rlogin("Pip")), [1, 1, 1, 2]),
        ((door32("Pip", 7), dorinfo("PIP"), door32("Pip", 8)), [1, 1, 2]),
        ((door32("Pip", 7, name="Ray"), door32("Ray", 8), dorinfo("RAY")), [1, 2, 3]),
        ((door32("pip", 7), by_file("x84-node12/DORINFOB.DEF", {})), [1, 1]),
        ((door32("Snake Eyes", 2), by_file(ENIGMA, {}, user="Snake Eyes")), [1, 1]),
        # Synchronet's line 36 is a chat handle, which anyone may choose.
        ((by_file("synchronet-native-lf/DOOR.SYS", {36: "Pip"}), by_rlogin("Pip")), [1, 2]),
    ],
)
async def test_who_is_the_same_caller_by_another_way(hall, callers, found):
    assert await who(hall, *callers) == found


async def test_enigmas_dorinfo_needs_the_user_name(hall):
    big = {7: "Big", 8: "Big"}
    with pytest.raises(BadDropFile, match="Pass --user"):
        by_file(ENIGMA, big)
    assert await who(hall, *(by_file(ENIGMA, big, user) for user in ("Big Al", "Big Bob"))) == [
        1,
        2,
    ]


@pytest.mark.parametrize(
    ("typed", "found"),
    [
        ("ВЕРА", "Вера"),
        ("vera", "Вера"),
        ("Ве", "Вера"),
        ("黎", "黎 (BBS)"),
        ("李", "李"),
        ("Li (BBS)", "黎 (BBS)"),
        ("Li", "李"),
        ("里", None),
        ("Wolfgang~(BBS)", "Wolfgang Amadeus (BBS)"),
        ("Wolf", None),
    ],
)
async def test_the_lobby_finds_a_name_as_any_terminal_shows_it(hall, typed, found):
    aliases = ("Вера", "李", "黎", "Wolfgang Amadeus", "[]Wolfgang Amadeus")
    await who(hall, *map(by_rlogin, aliases))
    player = await hall.store.read(naming.find_by_start, typed)
    assert (await hall.store.read(players.name_of, player) or None) == found


def test_a_key_is_ascii_so_that_it_sorts_before_del():
    assert all(name_key(name).isascii() for name in NAMES)
