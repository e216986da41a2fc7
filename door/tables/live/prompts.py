"""What a caller is asked at a live table, when it is not for a move."""

from door.base.text import dollars
from door.core.play.live import LiveTable
from door.ui.input.keys import ENTER
from door.ui.prompt import Choice, Prompt

REMATCH = Choice("r", "rematch", deliberate=True, binding=True)
REVIEW, PLAY_BACK = Choice("v", "review"), Choice("p", "play back")
DECLINE, LEAVE = Choice("d", "decline", binding=True), Choice("q", "lobby")
_NEXT_ROUND = Choice(ENTER, "next round"), Choice("n", "next round")


def own_offer(table: LiveTable) -> Prompt:
    label = f"Your challenge to {table.seating.other or 'anyone'} stands for seven days."
    return _prompt(label, Choice("w", "withdraw", binding=True))


def their_offer(table: LiveTable, opponent: str) -> Prompt:
    offered = [Choice("a", "accept", binding=True)]
    if table.has_both_players:
        offered.append(DECLINE)
    length = f", best of {table.seating.best_of}" if table.seating.in_series else ""
    label = f"{opponent} will play you for {dollars(table.view().staked)}{length}."
    return _prompt(label, *offered)


def waiting(table: LiveTable, opponent: str) -> Prompt:
    if table.seating.other_is_on:
        return _prompt(f"Waiting for {opponent}.")
    if table.seating.is_on_clock:
        return _prompt(f"Waiting for {opponent} to call back.")
    return _prompt(f"Waiting for {opponent}, who is not on.")


def after_round(table: LiveTable) -> Prompt:
    in_series = table.seating.in_series
    if in_series is None:
        return _prompt("The round is over.", REMATCH, REVIEW, PLAY_BACK)
    if table.next_round:
        return _prompt(f"Ready for round {in_series.before.played + 2}?", *_NEXT_ROUND, REVIEW)
    return _prompt("That ends the match.", Choice(ENTER, "result"), REMATCH, REVIEW)


def after_match() -> Prompt:
    return _prompt("The match is over.", REMATCH, PLAY_BACK)


def _prompt(label: str, *offered: Choice) -> Prompt:
    return Prompt(label, (*offered, LEAVE), escape=LEAVE.key)
