"""How a game asks for a move. It does no I/O: the table puts the prompt, and reads the answer."""

from collections.abc import Callable

from msgspec import Struct

from door.ui.prompt import Choice, Prompt
from engine.dice import Places
from engine.moves import IllegalMove
from engine.record import Limits

BEGIN = ""  # in place of a move: roll the first dice of a game that has no bet

# The same key at every table. Where there is no hint to be had, it says why.
HINT, ODDS, NO_HINT = (Choice("?", does, mid_line="answers") for does in ("hint", "odds", ""))


class Question(Struct, frozen=True):
    prompt: Prompt
    # From what `ask` returns. It may raise IllegalMove, and the question is then put again.
    read: Callable[[str], "Answer"]
    marks: Callable[[str], Places] | None = None  # the dice that the line so far names
    is_aside: bool = False  # the second half of an answer, so the table's own keys wait


Answer = str | tuple[str, ...] | Question  # a move, several in a row, or what to ask next


class Purse(Struct, frozen=True):
    """All that a question about a bet depends on."""

    bankroll: int
    limits: Limits
    may_be_free: bool = True
    last_bets: tuple[str, ...] = ()  # what Enter would repeat
    worse_seat_above: int | None = None  # a greater stake takes the worse seat


def refuse_to_leave(word: str) -> None:
    """For a line that should name dice, from a caller who is trying to get out."""
    if word in ("q", "quit", "menu"):
        raise IllegalMove("The round is not over. F3 or /menu leaves it for later.")
