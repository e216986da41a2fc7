"""Teaching a newcomer at the table. No lesson takes a key: each goes when the play moves on."""

from typing import Any, Literal

from door.call.call import Call
from door.call.help import Wording, worded
from door.tables.guide import Lesson, guide_for
from door.tables.screen import Box, Boxes, GameScreen, last_roll
from door.ui.parts.text import Tip
from engine.game import View

_AIM = "aim"
_STRIP = 2  # rows, in which there is no room for a title


def tip(
    box: Box, title: str, paragraphs: tuple[str, ...], region: Literal["rail", "news", "over"]
) -> Tip:
    x, y, width, height = box
    return Tip((x + 1, y), width - 2, paragraphs, height, title, region)


def tutor_for(call: Call, screen: GameScreen[Any]) -> "Tutor | None":
    """Whoever has played a game without ever being taught it is a regular."""
    game = screen.game.key
    is_regular = game in call.player.arrival.games_played and game not in call.options.chosen.taught
    return None if is_regular else Tutor(call, screen)


class Tutor:
    def __init__(self, call: Call, screen: GameScreen[Any]) -> None:
        self._call, self._game = call, screen.game.key
        self._guide = guide_for(screen)
        self._seen: set[str] = set()  # the lessons shown in this position
        self._lesson: Lesson | None = None

    @property
    def _taught(self) -> tuple[str, ...]:
        return self._call.options.chosen.taught.get(self._game, ())

    def tips(self, view: View[Any], boxes: Boxes, is_rolling: bool) -> list[Tip]:
        """For a page that is being painted, so they count as seen. A result has none beside it."""
        if view.over:
            return []
        tips = []
        if _AIM not in self._taught and not is_rolling:
            self._seen.add(_AIM)
            if last_roll(view):  # they have come to a round that is under way
                return [self._card(boxes.lesson, self._guide.aim)]
            tips.append(tip(boxes.aim, "", (self._guide.aim,), "rail"))
        place = self._call.places.top
        if place.prompt and place.name == "table":  # and not some question on top of it
            due = self._guide.lessons(view, place.prompt.entry)
            self._lesson = next((each for each in due if each.key not in self._taught), None)
        if lesson := self._lesson:
            self._seen.add(lesson.key)
            tips.append(self._card(boxes.lesson, lesson.text))
        return tips

    def move_on(self, view: View[Any]) -> None:
        """The aim stays until dice are thrown."""
        learnt = self._seen if last_roll(view) else self._seen - {_AIM}
        self._seen, self._lesson = self._seen - learnt, None
        taught = self._call.options.chosen.taught
        if learnt or self._game not in taught:
            self._call.options.change(
                taught={**taught, self._game: (*self._taught, *sorted(learnt))}
            )

    def _card(self, box: Box, text: Wording) -> Tip:
        has_title = self._call.console.is_terminal and box[-1] > _STRIP
        return tip(box, "How to play" if has_title else "", worded(self._call, text), "news")
