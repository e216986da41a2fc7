from fractions import Fraction

import pytest

from engine.games import GAMES
from engine.odds import odds_of

PUBLISHED = {
    ("craps", "pass"): ("244/495", "7/495"),
    ("craps", "dontpass"): ("949/1980", "3/220"),
    ("craps", "big6"): ("5/11", "1/11"),
    ("craps", "big8"): ("5/11", "1/11"),
    ("craps", "field5"): ("17/36", "1/18"),
    ("craps", "field4"): ("16/36", "1/9"),
    ("craps", "craps"): ("4/36", "1/9"),
    ("craps", "hardway 4"): ("1/9", "1/9"),
    ("craps", "hardway 10"): ("1/9", "1/9"),
    ("craps", "hardway 6"): ("1/11", "1/11"),
    ("craps", "hardway 8"): ("1/11", "1/11"),
    ("barbudi", "first"): ("1/2", "0"),
    ("barbudi", "second"): ("1/2", "0"),
    ("fourfivesix", "first"): (None, "-2/81"),
    ("fourfivesix", "second"): (None, "2/81"),
    ("big6", "number"): ("1/2", "0"),
    ("chuck", "number"): ("91/216", "17/216"),
    ("underover", "under"): ("15/36", "1/6"),
    ("underover", "over"): ("15/36", "1/6"),
    ("underover", "seven"): ("1/6", "1/6"),
}


@pytest.mark.parametrize("game", [key for key in GAMES if GAMES[key].bets_with_odds()])
def test_the_walk_gives_the_published_fractions(game):
    assert {odds.bet for odds in odds_of(game)} == {bet for g, bet in PUBLISHED if g == game}
    for odds in odds_of(game):
        win, edge = PUBLISHED[game, odds.bet]
        assert sum(odds.nets.values()) == 1
        assert odds.edge == Fraction(edge)
        assert win is None or odds.win == Fraction(win)
