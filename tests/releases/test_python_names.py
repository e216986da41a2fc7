"""The few Python names that the user docs show, used as they say."""

import struct
from fractions import Fraction
from pkgutil import resolve_name

import pytest

from engine.hands import HANDS
from engine.odds import odds_of
from engine.record import Record
from engine.round import restore
from engine.scorecard import Card
from engine.solvers import cards, keeps, shipped

OPPONENTS = [
    *("strong.moves", "sensible.moves"),
    *("simple.honest", "simple.help_page", "simple.bluffer", "simple.caller"),
]


@pytest.mark.parametrize("name", OPPONENTS)
def test_a_liar_opponent_gives_legal_moves_and_their_chances(name):
    played = restore(Record("liar", "1123466123", ("bet 1", "stand", "claim 11234"), first=0))
    moves = resolve_name(f"engine.liar.{name}")(played.view(played.turn))
    assert sum(moves.values()) == pytest.approx(1)
    for move in moves:
        played.check(move)


def test_the_odds_are_exact():
    edges = {odds.bet: odds.edge for odds in odds_of("craps")}
    assert edges["pass"] == Fraction(7, 495)


def test_a_cell_finds_the_points_to_come():
    table = shipped.table("yahtsee-official.bin")
    (points,) = struct.unpack_from("<I", table, 4 * cards.cell(Card({})))
    assert points / 2**23 == pytest.approx(254.59, abs=0.01)


def test_the_hands_and_rerolls_index_a_showdown_table():
    assert len(HANDS) == 252 and list(HANDS) == sorted(HANDS)
    moves = shipped.table("poker.bin")[9 * len(HANDS) :]
    assert max(moves) == len(keeps.REROLLS) - 1
