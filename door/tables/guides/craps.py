"""Craps, explained."""

from collections.abc import Iterator

from door.call.help import Either
from door.tables.guide import Guide, Lesson
from door.tables.screen import GameScreen
from door.ui.prompt import Entry
from engine.game import View, unrolled_bets
from engine.games.craps import HARDWAY_ODDS, CrapsTable

_BET = Either(
    "Start with Pass. Type an amount, a space and the bet's number: {25} {1} and "
    "{Enter} puts $25 on Pass. 1:1 means that it wins $25.",
    "Start with Pass: tap a chip, and then tap {PASS}.",
)
_ROLL = Either("{Enter} rolls, and {U} takes it back.", "Now {Roll}, or bet more.")
_BEFORE_SEVEN = "stays until that number comes and wins it, or a 7 comes and loses it."
_BETS = {
    "pass": (
        "Pass wins if the first roll is 7 or 11, and loses on 2, 3 or 12. Any other sum is your "
        "point."
    ),
    "dontpass": (
        "Don't pass wins when Pass loses, and loses when it wins. A first roll of 12 is a tie."
    ),
    "big6": f"A bet on 6 {_BEFORE_SEVEN}",
    "big8": f"A bet on 8 {_BEFORE_SEVEN}",
    "field5": (
        "The wide field lasts one roll. It wins on 2, 3, 5 or 9 to 12, and loses on the rest."
    ),
    "field4": (
        "The narrow field lasts one roll. It wins on 2, 3, 4 or 9 to 12, and loses on the rest."
    ),
    "craps": (
        "Any craps lasts one roll. It wins seven times your bet on 2, 3 or 12, and loses on the "
        "rest."
    ),
    "hardway": (
        "The hard way wins if the point comes as a pair, and loses if it comes otherwise or a 7 "
        "does."
    ),
}
_SIDE_BETS = (
    "You may add a bet before any roll, but need not. The fields and Any craps are settled by the "
    "very next roll."
)
_IN_THE_ODDS = {
    **dict.fromkeys(("big6", "big8"), "6 or 8"),
    **dict.fromkeys(("hardway 4", "hardway 10"), "Hard 4, 10"),
    **dict.fromkeys(("hardway 6", "hardway 8"), "Hard 6, 8"),
}


class CrapsGuide(Guide[CrapsTable]):
    aim = (
        "Bet on Pass, and roll two dice. A 7 or 11 wins, and 2, 3 or 12 loses. Any other sum is "
        "your point: roll it again before a 7 to win."
    )
    example = (4, 2), "A first roll of 6: now roll another 6 before a 7"
    how_to = Either(
        "Type an amount, a space and a bet's number, such as {25} {1} for $25 on Pass, then "
        "{Enter}. {Enter} by itself rolls. The other bets are extras, which the next page "
        "explains.",
        "Tap chips to make up a bet, tap the spot that it goes on, and then {Roll}. The other "
        "spots are extras, which the next page explains.",
    )
    fine_print = (
        Either(
            "  {1}  Pass          before the first roll only                 1 to 1\n"
            "  {2}  Don't pass    the opposite; a first roll of 12 ties      1 to 1\n"
            "  {3}  6 or 8        the one that you pick, before a 7          1 to 1\n"
            "  {4}  Wide field    the next roll is 2, 3, 5, or 9 to 12       1 to 1\n"
            "  {5}  Narrow field  the next roll is 2, 3, 4, or 9 to 12       1 to 1\n"
            "  {6}  Any craps     the next roll is 2, 3 or 12                7 to 1\n"
            "  {7}  Hard 4 or 10  that point is made as a pair               7 to 1\n"
            "  {8}  Hard 6 or 8   that point is made as a pair               9 to 1",
            "  Pass  before the first roll only  1 to 1\n"
            "  Don't pass  the opposite; a first roll of 12 ties  1 to 1\n"
            "  6 or 8  the one that you pick, before a 7  1 to 1\n"
            "  Wide field  the next roll is 2, 3, 5, or 9 to 12  1 to 1\n"
            "  Narrow field  the next roll is 2, 3, 4, or 9 to 12  1 to 1\n"
            "  Any craps  the next roll is 2, 3 or 12  7 to 1\n"
            "  Hard 4 or 10  that point is made as a pair  7 to 1\n"
            "  Hard 6 or 8  that point is made as a pair  9 to 1",
        ),
        "Before any roll, place as many bets as you like. The table's limit covers all the bets "
        "of a round together.",
        Either(
            "{R} and {Enter} rolls even with nothing staked. {U} takes back the last bet, if it "
            "was placed since the last roll.",
            "{Undo} takes back the last bet, if it was placed since the last roll.",
        ),
        "Once Pass is won or lost no more bets are taken, and the dice roll on by themselves until "
        "any bet on 6 or 8 is settled.",
        "Tommy's Dice (1987) takes Pass and Don't pass after the first roll, where its own odds no "
        "longer hold, so here they come before it. Its figures for Don't pass and for 6 or 8 were "
        "also a little out; the odds at the table are the true ones.",
    )

    def lessons(self, view: View[CrapsTable], entry: Entry) -> Iterator[Lesson]:
        if not view.ask:
            return
        for bet in unrolled_bets(view.events)[-1:]:
            words = _BETS[bet.name]
            yield Lesson(bet.name, Either(f"{words} {_ROLL.keys}", f"{words} {_ROLL.taps}"))
        if (point := view.table.point) is None:
            if not view.staked:
                yield Lesson("bet", _BET)
            return
        goal = (
            f"Your point is {point}. Roll on: Pass wins if {point} comes again first, and loses if "
            "a 7 does."
        )
        yield Lesson("point", Either(f"{goal} No other sum matters to it. {{Enter}} rolls.", goal))
        yield Lesson("side bets", _SIDE_BETS)
        if point in HARDWAY_ODDS:
            half, odds = point // 2, HARDWAY_ODDS[point]
            yield Lesson(
                "hardway open",
                f"The hard way is open too: it wins {odds} times your bet if you make your {point} "
                f"as {half} and {half}.",
            )

    def bet_name(self, screen: GameScreen[CrapsTable], bet: str) -> str:
        return _IN_THE_ODDS.get(bet) or screen.spot_name(bet)
