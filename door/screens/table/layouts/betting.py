"""Asking for a bet."""

import re

from door.screens.table.question import Purse, Question
from door.text import dollars
from door.ui.input.keys import ENTER
from door.ui.prompt import Choice, Prompt
from engine.moves import IllegalMove, read_amount

_WITH_COMMAS = re.compile(r"[0-9]{1,3}(,[0-9]{3})+")


def figures(typed: str) -> str:
    """An amount as people write it, such as $1,000, as bare figures."""
    word = typed.removeprefix("$").strip()
    return word.replace(",", "") if _WITH_COMMAS.fullmatch(word) else word


def read_stake(purse: Purse, typed: str) -> int:
    amount = read_amount(figures(typed), purse.limits, may_be_free=purse.may_be_free)
    if amount > purse.bankroll:
        raise IllegalMove(f"You have only {dollars(purse.bankroll)}.")
    return amount


def split_bet(typed: str) -> tuple[str, str]:
    """The amount, and the words after it."""
    amount, _, rest = re.sub(r"^\$ +", "$", typed).partition(" ")
    return amount, rest.strip().lower()


def amount_of(bet: str) -> int:
    return int(bet.split()[1])


def bet_label(purse: Purse) -> str:
    least, most = purse.limits
    span = dollars(least) if least == most else f"{dollars(least)} to {dollars(most)}"
    if purse.may_be_free:
        span = f"$0 to {dollars(most)}" if least == 1 else f"$0, or {span}"
    return f"Your bet, {span}:"


def again(what: str) -> Choice:
    return Choice(ENTER, f"{what} again", careful=True)


def stake_question(purse: Purse) -> Question:
    """The one even-money stake of a game against an opponent."""

    def read(typed: str) -> str:
        return f"bet {read_stake(purse, typed)}" if typed else purse.last_bets[0]

    offered = tuple(again(dollars(amount_of(bet))) for bet in purse.last_bets[:1])
    return Question(Prompt(bet_label(purse), offered, entry="amount"), read)
