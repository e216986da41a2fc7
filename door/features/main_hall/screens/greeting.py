"""What a caller is told on arriving: what has changed, or else where to start."""

from collections.abc import Sequence

from door.base.text import ago, counted, dollars, shortened, signed_dollars
from door.core.hall.player import Player
from door.features.main_hall.service.noticeboard import WALL_LINES, noticeboard_of
from door.features.main_hall.service.since import CupResult, EndedRound, Passing, Since
from door.features.main_hall.service.standing import Challenger, Standing
from door.tables.games import screen_for
from engine.games import GAMES

_NAME_WIDTH = 14
_STAYS = 3  # at the menu that show the changes: a regular may not look up the first time


class Greeting:
    def __init__(self, player: Player, since: Since) -> None:
        self._player = player
        self._since = since
        self._last_call = player.arrival.last_call
        self._came_at = player.hall.store.clock()
        self._wall_read_at = self._last_call or self._came_at
        self._stays = 0
        self._has_spoken = self._has_told_changes = False

    def leave_menu(self) -> None:
        self._stays += 1

    def wall_read(self) -> None:
        self._wall_read_at = self._player.hall.store.clock()

    def take_turn_to_speak(self) -> bool:
        """True only once."""
        had_spoken, self._has_spoken = self._has_spoken, True
        return not had_spoken

    def title(self) -> str:
        return f"Since your last call, {ago(self._came_at - (self._last_call or 0))}"

    def changes(self, standing: Standing) -> list[str]:
        """Short sentences, the most pressing first: a screen may have room for only a few."""
        if self._last_call is None or self._stays >= _STAYS:
            return []
        new = [each for each in standing.challengers if each.at > self._last_call]
        passed = [_passed(passing) for passing in self._since.passings]
        if len(passed) > 2:
            passed[1:] = [f"You were passed on {len(passed) - 1} more lists."]
        lines_new = self.new_on_the_wall()
        wall = lines_new and f"The wall has {lines_new} new line{'' if lines_new == '1' else 's'}."
        cup = _cup(self._since.cup, standing.cup_card)
        lines = [_challenges(new), cup, _results(self._since), *passed[:1], wall, *passed[1:]]
        return [line for line in lines if line]

    def untold_changes(self, standing: Standing) -> list[str]:
        had_told, self._has_told_changes = self._has_told_changes, True
        return [] if had_told else self.changes(standing)

    def new_on_the_wall(self) -> str:
        """How many lines, as far as the noticeboard knows; nothing if none."""
        player = self._player
        wall = noticeboard_of(player.hall).notices.wall
        count = sum(post.at > self._wall_read_at and post.name != player.name for post in wall)
        return f"{count}+" if count == WALL_LINES else str(count or "")

    def first_steps(self, games: dict[str, str]) -> list[str]:
        """For someone who has yet to play, with {keys} in braces."""
        steps = []
        for key, game in games.items():
            if (why := screen_for(game).why_begin_here) and self._player.hall.config.offers(game):
                steps.append(f"Press {{{key.upper()}}} for {GAMES[game].title}: {why}.")
        steps.append("At a table, {F5} has the rules and {?} a hint.")
        if self._player.is_guest and self._player.hall.orders.switches.sign_ups:
            steps.append("Sign up under {O} for a new, lasting bankroll.")
        return steps


def in_one_line(lines: Sequence[str], width: int) -> str:
    """As many as fit, and how many do not."""
    for count in range(len(lines), 1, -1):
        if len(line := _with_rest(lines, count)) <= width:
            return line
    return _with_rest(lines, 1)


def _with_rest(lines: Sequence[str], count: int) -> str:
    rest = [f"({len(lines) - count} more at the menu.)"] if count < len(lines) else []
    return " ".join([*lines[:count], *rest])


def _challenges(challengers: Sequence[Challenger]) -> str:
    if len(challengers) != 1:
        return f"{len(challengers)} challenges wait in the lobby." if challengers else ""
    name, game, stake = challengers[0].name, challengers[0].game, challengers[0].stake
    terms = f", {dollars(stake)}" if stake else ""
    return f"{_short(name)} challenges you: {GAMES[game].title}{terms}."


def _results(since: Since) -> str:
    if since.rounds_ended == 1 and since.outcomes:
        return _result(since.outcomes[0])
    if not since.rounds_ended:
        return ""
    ended = f"{counted(since.rounds_ended, 'game')} in the lobby ended"
    if since.rounds_ended > len(since.outcomes):
        return f"{ended}."
    return f"{ended}: {signed_dollars(sum(outcome.net for outcome in since.outcomes))}."


def _result(outcome: EndedRound) -> str:
    other, game = _short(outcome.other or "someone"), GAMES[outcome.game].title
    if not outcome.net:
        return f"Your {game} with {other} is over."
    verb = "beat" if outcome.net > 0 else "lost to"
    return f"You {verb} {other} at {game}: {signed_dollars(outcome.net)}."


def _cup(result: CupResult | None, card: str) -> str:
    if result is None:
        return f"In the cup, play your {card}." if card else ""
    how = "by forfeit" if result.scores is None else "{} to {}".format(*result.scores)
    if not result.won:
        return f"You lost the cup {result.stage} to {_short(result.other)}, {how}."
    if result.is_final:
        return f"You won the cup, {how}!"
    return f"You won your cup {result.stage}, {how}."


def _passed(passing: Passing) -> str:
    names = [_short(name) for name in passing.names[:2]]
    if not names:
        who = counted(passing.count, "player")
    elif passing.count > len(names):
        who = f"{names[0]} and {passing.count - 1:,} more"
    else:
        who = " and ".join(names)
    return f"{who} passed you on {passing.title}."


def _short(name: str) -> str:
    return shortened(name, _NAME_WIDTH)
