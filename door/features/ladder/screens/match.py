"""Playing a match on the ladder, and its result."""

from door.base.errors import Refused, Stale
from door.base.text import dollars
from door.call.asking import Actions, ask, forgiving, wait_for_key
from door.call.call import Call
from door.call.characters import CHARACTERS
from door.call.talk.talker import Score
from door.features.ladder.service import LadderTable, ladder_of, sit_at_match
from door.features.ladder.store import Match, Victory
from door.tables.display import TableDisplay
from door.tables.layouts.duel import DICE_X, FELT_WIDTH, PANEL_X, SIDE_PANEL
from door.tables.review.show import show_review
from door.tables.seats import facing_house
from door.tables.turn import announce_awards, commit_and_show, seated_at, take_turn, without_hints
from door.ui.colours import BLUE, GREEN, YELLOW
from door.ui.drawing.boxes import TOP
from door.ui.input.keys import ENTER
from door.ui.page import Scene
from door.ui.parts.part import Part
from door.ui.parts.pictures import Portrait
from door.ui.parts.results import Outcome, Result
from door.ui.parts.text import Plaque, Prose
from door.ui.prompt import Choice, Prompt
from engine.levels import BEGINNER, STRONGEST

_REVIEW, _LEAVE = Choice("v", "review"), Choice("q", "ladder")
_DEAL = Choice(ENTER, "deal", id="deal"), Choice("y", "deal", id="deal")
_OVER = Prompt(
    "The match is over. Press Enter.",
    (Choice(ENTER, "result"),),
    any_key=True,
    touch_label="The match is over.",
)


async def play_match(call: Call, game: str) -> None:
    await _MatchTurns(call, await sit_at_match(call.player, game)).run()


class _MatchDisplay(TableDisplay):
    """The plaque has the score, which changes only once the caller has seen the round end."""

    before: Score  # as it stood before the round that is shown

    def match_score(self) -> Score:
        return self.before.after(self.shown)

    def plaque(self) -> list[Part]:
        score, name = self.match_score(), self.screen.seats.name(1)
        line = f"You {score.caller}, {name} {score.house}: first to {score.goal}"
        if self.shown.over:
            return [self._result_plaque(f"{score.caller}-{score.house}", say=f"{line}.")]
        return [Plaque(((line, YELLOW),), say=f"{line}.")]


class _MatchTurns:
    def __init__(self, call: Call, table: LadderTable) -> None:
        self.call = call
        self.table = table
        self.opponent = CHARACTERS[table.match.level]
        self._badges: list[str] = []  # the last round's
        seats = facing_house(table.match.level)
        self.display = _MatchDisplay(call, table, seats, f"{table.rules.title} match")

    async def run(self) -> None:
        call, table = self.call, self.table
        rung = table.game, table.match.level
        had_won = rung in (await ladder_of(call.player)).victories
        with seated_at(table), call.at("table", self.display.scene, game=table.game):
            self._take_seat()
            if not (ended := await self._play_rounds()):
                return
            await ask(call, _OVER, {_REVIEW: self._review})
        victory = None if had_won else (await ladder_of(call.player)).victories.get(rung)
        with call.at("result", self._result(ended, victory), game=table.game):
            await wait_for_key(call)

    async def _play_rounds(self) -> Match | None:
        """The match once it is over, or None if the caller leaves between two rounds."""
        table = self.table
        while True:
            try:
                with forgiving(self.call):
                    if table.between_rounds:
                        if not await self._deal():
                            return None
                    elif not table.is_over:  # a round whose end was missed opens already over
                        await take_turn(self.display, table, without_hints(self.call, table.hint))
            except Stale:
                raise Refused("The sysop has voided a round of that match.") from None
            if table.is_over:
                self._badges = announce_awards(self.call, table)
                if (match := await table.match_now()).state != "open":
                    table.last_round = table.record()
                    return match
                await table.reload()

    async def _deal(self) -> bool:
        table = self.table
        label = "Ready for the next round?" if table.match.id else "Ready to begin the match?"
        actions: Actions = {_REVIEW: self._review} if table.last_round else {}
        if await ask(self.call, Prompt(label, (*_DEAL, _LEAVE), escape="q"), actions) == "q":
            return False
        if self.display.shown.over:
            self._take_seat()
        await commit_and_show(self.display, table, table.deal())
        return True

    def _take_seat(self) -> None:
        match = self.table.match
        self.display.before = Score(match.won, match.lost, goal=match.goal)
        self.display.take_seat()

    async def _review(self) -> None:
        assert self.table.last_round is not None
        with forgiving(self.call):
            await show_review(self.display, self.table.last_round)

    def _result(self, match: Match, first: Victory | None) -> Scene:
        is_won, opponent = match.state == "won", self.opponent
        talk = self.call.talker.closing_words(opponent, caller_won=is_won)
        outcome: Outcome = "won" if is_won else "lost"
        score = f"{match.won}-{match.lost}"
        lines = (
            f"You beat {opponent.name}, {score}."
            if is_won
            else f"You lose to {opponent.name}, {score}.",
            *([_prize_words(first)] if first else []),
            " ".join((_what_next(match), *self._badges)),
        )
        parts: list[Part] = [
            SIDE_PANEL,
            Portrait(
                (PANEL_X, TOP), opponent.face, opponent.name, talk, f'{opponent.name}: "{talk}"'
            ),
            Result((2, TOP + 1), FELT_WIDTH + 1, "VICTORY" if is_won else "DEFEAT", outcome),
            Prose((DICE_X + 1, TOP + 9), FELT_WIDTH - 2, lines),
            Plaque(((f"Match {score}", YELLOW),), outcome=outcome),
        ]
        return Scene(f"{self.table.rules.title} match over", GREEN if is_won else BLUE, parts)


def _prize_words(victory: Victory) -> str:
    if victory.owed:
        return f"Its prize of {dollars(victory.owed)} waits at the ladder for another day."
    return (
        f"A first victory, and a prize of {dollars(victory.prize)}."
        if victory.prize
        else "A first victory."
    )


def _what_next(match: Match) -> str:
    name = CHARACTERS[match.next_level].name
    if match.state == "won":
        return "You are top of this ladder." if match.level == STRONGEST else f"Next up: {name}."
    return "Try again when you like." if match.level == BEGINNER else f"Beat {name} to climb back."
