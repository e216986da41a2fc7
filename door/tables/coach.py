"""Help on the ? key: a hint at a choice, and the true odds at a bet. Neither holds up the play."""

from functools import partial
from typing import Any

from door.call.asking import confirm
from door.call.call import Call
from door.call.exits import AskAgain
from door.call.help import Either, worded
from door.call.places import Action
from door.core.play.house import HouseTable
from door.tables.display import Advice, TableDisplay
from door.tables.guide import guide_for, per_cent
from door.tables.question import HINT, NO_HINT, ODDS
from door.tables.screen import GameScreen
from door.tables.turn import commit_and_show
from door.tables.tutor import tip
from door.ui.parts.dice import MarksTo
from door.ui.prompt import Choice
from engine.advisors import advisor_of
from engine.coach import Hint, prospects
from engine.dice import Places, digits
from engine.game import View
from engine.odds import Odds
from engine.rating import ByChoices, ByResults

TAKE = Choice("g", "take the hint", mid_line="answers", touch_label="Take the hint")
_HIDE_ODDS = Choice(ODDS.key, "hide odds", mid_line="answers")
_BET = 100  # dollars, on which small differences are still whole cents


def coaching(display: TableDisplay, table: HouseTable) -> dict[Choice, Action]:
    """What changes the choices on offer ends by having the question put again."""
    if not table.has_hint:
        return {_HIDE_ODDS if display.advice else ODDS: partial(_switch_odds, display)}
    if display.advice:
        take = partial(_take_hint, display, table, display.advice.move)
        return {TAKE: take, NO_HINT: partial(_say_again, display.call, display.advice)}
    return {HINT: partial(_give_hint, display, table)}


async def _give_hint(display: TableDisplay, table: HouseTable) -> None:
    call, screen = display.call, display.screen
    call.display.answered()
    if table.hint_would_cost:
        with call.aside("hint"):
            if not await confirm(call, "A hint keeps this game off the lists. Take one?"):
                raise AskAgain
    move, words = advice_on(screen, table.view(), await table.hint())
    named = screen.marked_by(move)
    how = _how_to_take(named, screen.marks_to)
    card = tip(screen.boxes.hint, "Hint", worded(call, *words, how), "news")
    # On a terminal, lit dice are those that Enter would send.
    marked = () if call.console.is_terminal else named
    display.advise(Advice(card, move, marked))
    if price := _price(table):
        call.display.announce(price)
    raise AskAgain


async def _say_again(call: Call, advice: Advice) -> None:
    """For a caller who cannot see that it is still there."""
    for line in advice.tip.words():
        call.console.tell(line)
    call.display.touch()


async def _take_hint(display: TableDisplay, table: HouseTable, move: str) -> None:
    display.call.display.answered()
    await commit_and_show(display, table, table.play(move))
    raise AskAgain


def advice_on(screen: GameScreen[Any], view: View[Any], found: Hint) -> tuple[str, list[str]]:
    """The move; and in words the move, its reason, and what to expect of it."""
    guide = guide_for(screen)
    best = guide.pick(view, found.ranked)
    move = screen.describe_move(best.move, view)
    words = [f"{move[0].upper()}{move[1:]}.", guide.why(view, best.move)]
    if found.measure == "points":
        words.append(f"Expect about {best.value:.0f} in the end.")
    elif found.measure == "dollars":
        words.append(_prospect(view, best.value, guide.can_tie))
    return best.move, words


def _prospect(view: View[Any], net: float, can_tie: bool) -> str:
    """`net` is per $1, of which every seat has put one in the pot."""
    chance = (1 + net) / view.seats
    if not 0 < chance < 1:
        return ""
    if not advisor_of(view.game).is_exact(view):
        return f"Your chance is roughly {per_cent(chance)}: among several it is not exact."
    return f"Your chance in all is {per_cent(chance)}{', with a tie as half' * can_tie}."


def _how_to_take(named: Places, marks_to: MarksTo) -> Either:
    positions = f"position{'s' * (len(named) > 1)} {digits(place + 1 for place in named)}"
    where = f", {marks_to}ing {positions}" if named else ""
    return Either(f"{{G}} plays it{where}.")


def _price(table: HouseTable) -> str:
    match table.rules.rated_by:
        case ByChoices():
            return "A hinted choice is rated as the worst."
        case ByResults():
            return "After a hint, a win is not rated."
    return ""


async def _switch_odds(display: TableDisplay) -> None:
    screen = display.screen
    display.call.display.answered()
    if display.advice:
        display.advise(None)
    else:
        words = odds_in_words(screen, display.table.view())
        display.advise(Advice(tip(screen.boxes.hint, "The true odds", words, "over")))
    raise AskAgain


def odds_in_words(screen: GameScreen[Any], view: View[Any]) -> tuple[str, ...]:
    known, guide = prospects(view), guide_for(screen)
    bets = {guide.bet_name(screen, odds.bet): odds for odds in known.odds}
    if len(bets) > 2:
        return (_table_of(bets),)
    if bets:
        return tuple(
            f"{name} wins {_chance(odds)} of the time, {_cost(odds)}."
            for name, odds in bets.items()
        )
    if known.score is not None:
        return (f"It is free to play. With best play, a game averages {known.score:.0f} points.",)
    if known.going_first is not None:
        first, second = (per_cent((1 + sign * known.going_first) / 2) for sign in (1, -1))
        return (
            "A win pays as much as you bet.",
            f"With best play, your chance is {first} if you go first and {second} if second"
            f"{', counting a tie as half' * guide.can_tie}.",
        )
    return ("A win pays as much as you bet.", "Your chance depends on how you both play.")


def _chance(odds: Odds) -> str:
    return per_cent(float(odds.win))


def _cost(odds: Odds) -> str:
    if not odds.edge:
        return "and is a fair bet"
    amount = f"${abs(float(odds.edge)) * _BET:.2f}"
    return f"and on average {'costs' if odds.edge > 0 else 'earns'} {amount} of each ${_BET} bet"


def _table_of(bets: dict[str, Odds]) -> str:
    rows = [("Bet", "Wins", "Costs")]
    rows += [
        (name, _chance(odds), f"${float(odds.edge) * _BET:.2f}") for name, odds in bets.items()
    ]
    width = max(len(name) for name, _, _ in rows)
    lines = [f" {name:<{width}}  {wins:>4}  {cost:>6}" for name, wins, cost in rows]
    return "\n".join([*lines, f"The cost is the average loss on a ${_BET} bet."])
