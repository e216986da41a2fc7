"""The message's format, and what a reader makes of anything at all in its place."""

import asyncio
import json
import random
import re
from contextlib import closing
from datetime import date
from functools import cache

import apsw
import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from door.base.config import Config, Limits
from door.base.text import NAME_WIDTH, inert
from door.db.connect import open_in_memory
from door.db.tx import Tx
from door.features.league import message
from door.features.league import store as league
from door.features.league.inbox import Inbox
from door.features.league.message import Game, Purse, Rejected, signed, unseal
from door.features.league.standings import check
from door.features.league.store import TEAM
from door.features.scores import catalogue as scores
from tests.support.fuzzing import fuzzed
from tests.support.league.boards import LEAGUE, NOON, as_game, dice_of, play, sealed
from tests.support.league.mosquitto import DOCS

LEAST_LIMIT = 16384
CONFIG = Config(league=replace(LEAGUE, broker="mqtt://127.0.0.1", board="attic"))
GAME = as_game("Pip", play(random.Random(1)))
DAILY = as_game("Pip", play(random.Random(2), dice_of("2027-01-14")))
SOUND = sealed("barn", yahtsee=(GAME,), day=date(2027, 1, 14), daily=(DAILY,))
quick = fuzzed(150)


def test_the_example_in_the_docs_is_exactly_what_a_board_sends():
    example = re.search(rb"^[0-9a-f]{64} .*$", (DOCS / "league.md").read_bytes(), re.M)[0]
    assert example == sealed("attic", 1.8e9, hall="The Attic", richest=(Purse("Pip", 1250),))


def test_a_games_fields_are_as_documented():
    sent = json.loads(SOUND[65:])["standings"]
    assert sent["day"] == "2027-01-14"
    assert list(sent["daily"][0]) == ["name", "score", "rules", "faces", "moves"]


def test_the_largest_message_fits_the_least_limit():
    with pytest.raises(msgspec.ValidationError):
        msgspec.convert({"league_message_bytes": LEAST_LIMIT - 1}, Limits)
    name = "🎲" * NAME_WIDTH
    moves = ("reroll 12345",) * message.MOST_MOVES
    games = (Game(name, 99999, "official", "6" * message.MOST_FACES, moves),) * TEAM
    richest = (Purse(name, message.MOST_DOLLARS),) * TEAM
    today = message.SoFar(date.max, (message.Card(name, message.MOST_POINTS),) * TEAM)
    lists = {"richest": richest, "yahtsee": games, "ratings": (message.Rated(name, 2000),) * TEAM}
    payload = sealed("b", hall=name, day=date.max, daily=games, today=today, **lists)
    assert unseal(LEAGUE, "b", payload, LEAST_LIMIT).standings.daily == games


@pytest.mark.parametrize(
    ("settings", "board", "payload"),
    [
        (replace(LEAGUE, secret="some other phrase"), "barn", SOUND),
        (replace(LEAGUE, name="south"), "barn", SOUND),
        (LEAGUE, "cellar", SOUND),
        (LEAGUE, "barn", SOUND.replace(b":5000}", b":9000}")),
        (LEAGUE, "barn", SOUND[65:]),
    ],
    ids=["secret", "league", "board", "body", "unsigned"],
)
def test_the_signature_binds(settings, board, payload):
    with pytest.raises(Rejected, match="not signed"):
        unseal(settings, board, payload, LEAST_LIMIT)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        *((b":5000}", b":%s}" % n) for n in (b"-1", b"1e3", b"NaN", b"1" + b"0" * 12, b"9" * 5000)),
        (b'"stamp":', b'"stamp":9999'),
        (b'"version":1', b'"version":0'),
        (b'"Zed"', b'"%s"' % (b"Z" * 31)),
        (b'"Zed"', b'"\xff"'),
        (b'"Zed"', b'"\\ud800"'),
        (b'"richest":[', b'"richest":[' + b'{"name":"Z","bankroll":1},' * TEAM),
        (b'"2027-01-14"', b'"2027-02-30"'),
        (b'"version":1', b'"version":1,"x":' + b"[" * 15000),
    ],
    ids=lambda text: repr(text[:20]),
)
def test_signed_nonsense_is_malformed(old, new):
    assert old in SOUND
    with pytest.raises(Rejected, match="malformed"):
        unseal(LEAGUE, "barn", signed(LEAGUE, "barn", SOUND[65:].replace(old, new)), 32768)


def test_new_fields_are_ignored_and_new_versions_named():
    wider = signed(LEAGUE, "barn", SOUND[65:].replace(b'{"', b'{"new":[1],"'))
    assert unseal(LEAGUE, "barn", wider, 9999) == unseal(LEAGUE, "barn", SOUND, 9999)
    with pytest.raises(Rejected, match="newer Dice Hall"):
        unseal(LEAGUE, "barn", signed(LEAGUE, "barn", b'{"version":2,"stamp":"?"}'), 9999)


@cache
def new_hall():
    with closing(open_in_memory(CONFIG)) as db:
        return db.serialize("main")


def take_in(payload):
    """All that a board does with a message. Returns the league's lines."""
    inbox = Inbox(CONFIG, lambda: NOON)
    inbox.offer("dicehall/north/barn", payload)
    reports = [asyncio.run(check(LEAGUE, *each, set()))[0] for each in inbox.take(1)]
    with closing(apsw.Connection(":memory:")) as db:
        db.deserialize("main", new_hall())
        db.pragma("foreign_keys", True)
        tx = Tx(db, CONFIG, NOON)
        tx.run("UPDATE seasons SET month = '2027-01'")
        league.save(tx, reports)
        found = scores.gather(tx).lists
    return {each.key: [x for x in each.lines if x.detail == "barn"] for each in found}


def test_a_sound_message_reaches_every_list():
    assert sum(map(len, take_in(SOUND).values())) == 4


@quick
@given(st.integers(0, len(SOUND)), st.integers(0, 5), st.binary(max_size=9))
def test_fuzzed_bytes_do_no_harm_signed_or_not(at, cut, put):
    damaged = SOUND[:at] + put + SOUND[at + cut :]
    assert damaged == SOUND or not any(take_in(damaged).values())
    assert_harmless(take_in(signed(LEAGUE, "barn", damaged[65:])))


def slots(tree):
    for key, value in list(tree.items() if isinstance(tree, dict) else enumerate(tree))[:8]:
        yield tree, key
        if isinstance(value, dict | list):
            yield from slots(value)


WORDS = ["|04Zed", "@HANGUP@", "\x1b[2J", "\x01rZed", "quit", "forfeit 1", "bet 5", "9999-12-31"]
LEAVES = st.none() | st.integers() | st.floats() | st.text(max_size=32) | st.sampled_from(WORDS)


@quick
@given(st.data())
def test_fuzzed_fields_do_no_harm(data):
    tree = json.loads(SOUND[65:])
    places = list(slots(tree))
    holder, key = places[data.draw(st.integers(0, len(places) - 1))]
    holder[key] = data.draw(LEAVES | st.lists(LEAVES) | st.dictionaries(st.text(), LEAVES))
    assert_harmless(take_in(signed(LEAGUE, "barn", json.dumps(tree).encode())))


def assert_harmless(lists):
    for line in (line for lines in lists.values() for line in lines):
        assert line.name == inert(line.name) and 0 < len(line.name) <= NAME_WIDTH
        assert 0 <= line.value <= message.MOST_DOLLARS
    assert all(line.value < 1000 for line in lists["league-yahtsee"] + lists["league-daily"])
