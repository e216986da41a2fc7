"""What a table between callers asks when it is not the caller's move."""

from msgspec.structs import replace

from door.base.text import dollars
from door.core.play.live import LiveTable
from door.core.rounds.seating import Seating
from door.ui.input.keys import ENTER
from door.ui.prompt import Choice, Prompt
from engine.games import GAMES

LEAVE = Choice("q", "lobby", weight="quiet")
REMATCH = Choice("r", "rematch", guarded=True)
REVIEW, PLAY_BACK = Choice("v", "review"), Choice("p", "play back", spare=True)
AGAIN = Choice(ENTER, "play again", id="again", guarded=True)
CHANGE_GAME = Choice(">", "change game", id="change")
TALLY = Choice("#", "scoreboard", id="tally")
_NEXT_ROUND = Choice(ENTER, "next round", id="next"), Choice("y", "next round", id="next")
_AGAIN_BY_LETTER = Choice("r", "", "word", id=AGAIN.id)


def in_company(label: str, *offered: Choice) -> Prompt:
    """Leaving is never the big button, which a second tap on the last one would press."""
    return Prompt(label, (*offered, LEAVE), escape=LEAVE.key, table="company")


def waiting(table: LiveTable, mover: str) -> Prompt:
    seating = table.seating
    assert seating.row.turn is not None
    if not table.is_still_in:
        return in_company(f"You are out of this round. Waiting for {mover}.")
    if seating.are_on[seating.row.turn]:
        return in_company(f"Waiting for {mover}.")
    if seating.is_on_clock:
        return in_company(f"Waiting for {mover} to call back.")
    return in_company(f"Waiting for {mover}, who is not on.")


def after_round(table: LiveTable, following: Seating | None, *, has_result: bool) -> Prompt:
    """`following` is the party's next round, and `has_result` that a series's is on show."""
    in_series = table.seating.in_series
    if in_series and table.next_round:
        return in_company(f"Ready for round {in_series.before.played + 2}?", *_NEXT_ROUND, REVIEW)
    again = [REMATCH] if table.seating.party.is_challenge else []
    if in_series and not has_result:
        return in_company("That ends the match.", Choice(ENTER, "result"), *again, REVIEW)
    label = f"The {'match' if in_series else 'round'} is over."
    looks = [PLAY_BACK] if in_series else [REVIEW, PLAY_BACK]
    if again:
        return in_company(label, *again, *looks)
    if following and following.row.state != "offered":
        label, again = "The others have played on.", [replace(AGAIN, does="go to the table")]
    elif following and following.row.game != table.game:
        label, again = f"Next: {terms_of(following)}.", [replace(AGAIN, does="sit down")]
    else:
        again = [AGAIN, _AGAIN_BY_LETTER, CHANGE_GAME]
    return in_company(label, *again, TALLY, *looks)


def terms_of(seating: Seating) -> str:
    row = seating.row
    length = f", best of {seating.best_of}," if seating.in_series else ""
    return f"{GAMES[row.game].title}{length} for {dollars(row.stake)}"
