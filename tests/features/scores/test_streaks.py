"""No choice of bets makes a run of wins likelier than a coin would."""

from itertools import combinations, permutations, product

import pytest

from door.features.scores.store import high_scores
from engine.dice import FACES, digits
from engine.game import Roll
from engine.games import GAMES
from engine.moves import IllegalMove
from engine.record import Record, new_record
from engine.round import Round, restore

PASS = ("34", "bet 5 pass", "roll")


@pytest.mark.parametrize(
    ("played", "streak"),
    [
        (PASS, 3),
        (("11", "bet 5 dontpass", "roll"), 3),
        (("34", "bet 1 pass", "bet 50 field5", "roll"), 3),
        (("66", "bet 5 dontpass", "roll"), 2),
        (("56", "bet 5 field5", "roll"), 2),
        (("34", "bet 5 field5", "roll"), 2),
        (("22 23 34", "bet 1 field5", "roll", "bet 2 field5", "roll", "roll"), 2),
        (("11", "bet 1 pass", "bet 50 craps", "roll"), 0),
        (("34", "bet 9 pass", "bet 1 dontpass", "roll"), 0),
        (("66", "bet 1 pass", "bet 9 dontpass", "roll"), 0),
    ],
)
async def test_only_pass_and_dont_pass_count_at_craps(hall, played, streak):
    pip = await hall.tables.caller()
    for each in (PASS, PASS, played):
        assert (await hall.tables.play(pip, "craps", *each)).is_over
    assert hall.query("SELECT streak FROM stats") == [(streak,)]
    assert [best.value for best in await hall.store.read(high_scores.bests, "streak", 9)] == [
        max(streak, 2)
    ]


def opening_bets(game):
    """Up to three spots together, in equal and unequal amounts."""
    for size in (1, 2, 3):
        for spots in combinations(GAMES[game].spots, size):
            for amounts in sorted({(1,) * size, *permutations((1, 2, 9)[:size])}):
                played = Round(new_record(game))
                try:
                    for amount, spot in zip(amounts, spots, strict=True):
                        played.move(f"bet {amount} {spot}")
                except IllegalMove:
                    continue
                yield tuple(played.moves)


@pytest.mark.parametrize("game", [k for k, game in GAMES.items() if game.spots and k != "craps"])
def test_no_bets_on_one_throw_win_more_often_than_they_lose(game):
    for bets in opening_bets(game):
        moves = (
            bets if isinstance(restore(Record(game, "", bets)).pending, Roll) else (*bets, "roll")
        )
        size = len(restore(Record(game, "", moves)).pending.places)
        # Big 6 rolls a repeated face again, which favours no three faces over any other three.
        rounds = [
            restore(Record(game, digits(dice), moves)) for dice in product(FACES, repeat=size)
        ]
        winners = [played.game.streak_winner() for played in rounds if played.over]
        assert 0 < winners.count(0) <= winners.count(1), bets
