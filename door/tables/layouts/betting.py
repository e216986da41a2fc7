"""Asking for a bet."""

import re

from door.base.text import dollars
from door.tables.question import Purse, Question
from door.ui.input.keys import ENTER
from door.ui.prompt import Choice, Prompt
from engine.moves import IllegalMove, read_amount

_WITH_COMMAS = re.compile(r"[0-9]{1,3}(,[0-9]{3})+")
_SPELLINGS = {"max": "all", "x2": "double"}
_WORDS = ("all", "half", "double")
AGAIN = "again"
_FOR_NOTHING = Choice("0", "plays for nothing", "word", touch_label="0 plays for nothing")


def figures(typed: str) -> str:
    """An amount as people write it, such as $1,000, as bare figures."""
    word = typed.removeprefix("$").strip()
    return word.replace(",", "") if _WITH_COMMAS.fullmatch(word) else word


def most_of(purse: Purse) -> int:
    return min(purse.bankroll, purse.limits[1])


def named_stakes(purse: Purse) -> dict[str, int]:
    """Half and double are of the last bet. With none, half is of the bankroll."""
    least, most = purse.limits[0], most_of(purse)
    last = amount_of(purse.last_bets[0]) if purse.last_bets else 0
    stakes = {"all": most, "half": max(least, min((last or purse.bankroll) // 2, most))}
    return stakes | {"double": 2 * last} if last else stakes


def stake_words(purse: Purse) -> tuple[Choice, ...]:
    playable = range(purse.limits[0], most_of(purse) + 1)
    return tuple(
        Choice(word, "bet", "word", spare=True, touch_label=word, fills=str(stake))
        for word, stake in named_stakes(purse).items()
        if stake in playable
    )


def read_stake(purse: Purse, typed: str) -> int:
    word = _SPELLINGS.get(typed.lower(), typed.lower())
    typed = str(_named_stake(purse, word)) if word in _WORDS else figures(typed)
    return _require(purse, read_amount(typed, purse.limits, may_be_free=purse.may_be_free))


def _named_stake(purse: Purse, word: str) -> int:
    named = named_stakes(purse)
    if word not in named:
        raise IllegalMove("There is no last bet to double.")
    if not purse.may_be_free:
        _require(purse, purse.limits[0])
    return named[word]


def _require(purse: Purse, amount: int) -> int:
    if amount > purse.bankroll:
        raise IllegalMove(f"You have only {dollars(purse.bankroll)}.")
    return amount


def split_bet(typed: str) -> tuple[str, str]:
    """The amount, and the words after it. A letter needs no space before it."""
    typed = re.sub(r"^\$ +", "$", typed.lower())
    amount, _, rest = re.sub(r"^(\$?[0-9,]+)(?=[a-z]+$)", r"\1 ", typed).partition(" ")
    return amount, rest.strip()


def amount_of(bet: str) -> int:
    return int(bet.split()[1])


def may_repeat(purse: Purse) -> bool:
    stakes = [amount_of(bet) for bet in purse.last_bets]
    return bool(stakes) and sum(stakes) <= purse.bankroll and max(stakes) <= purse.limits[1]


def bet_label(purse: Purse, worse_seat: str = "") -> str:
    least, most = purse.limits
    span = dollars(least) if least == most else f"{dollars(least)} to {dollars(most)}"
    if purse.may_be_free:
        span = f"$0 to {dollars(most)}" if least == 1 else f"$0, or {span}"
    if worse_seat and purse.worse_seat_above is not None:
        return f"Your bet (over {dollars(purse.worse_seat_above)}, {worse_seat}), {span}:"
    return f"Your bet, {span}:"


def again(what: str) -> Choice:
    return Choice(ENTER, f"{what} again", id=AGAIN, guarded=True)


def is_again(purse: Purse, typed: str) -> bool:
    return typed == AGAIN and may_repeat(purse)


def stake_question(purse: Purse, worse_seat: str) -> Question:
    """The one even-money stake of a game against an opponent."""

    def read(typed: str) -> str:
        return purse.last_bets[0] if is_again(purse, typed) else f"bet {read_stake(purse, typed)}"

    return Question(_stake_prompt(purse, worse_seat), read)


def _stake_prompt(purse: Purse, worse_seat: str) -> Prompt:
    offered = stake_words(purse)
    if may_repeat(purse):
        offered = (again(dollars(amount_of(purse.last_bets[0]))), *offered)
    elif purse.may_be_free and purse.bankroll < purse.limits[0]:
        offered = (_FOR_NOTHING,)
    return Prompt(bet_label(purse, worse_seat), offered, entry="amount", amounts=purse.limits)
