"""The page of the high scores that has the news."""

from door.base.text import lines_for_any_terminal
from door.call.reading import END, LINE_WIDTH, MARGIN, word_from
from door.features.scores.screens.pages import UNDER_MASTHEAD, masthead
from door.ui.colours import FELT, LIME
from door.ui.parts.part import Part
from door.ui.parts.text import Notes, Text
from door.ui.spans import with_money

_DAY_WIDTH = 8
_MAKING_NEWS = (
    "Take the season's biggest win, fill its best card, earn a badge or climb the ladder, and "
    "the whole hall will hear of it."
)


def news_page(news: list[tuple[str, str]]) -> list[Part]:
    parts = masthead("News from the floor", "What the dice have been up to.")
    y = UNDER_MASTHEAD + 1
    stories = [
        (day, text, lines_for_any_terminal(text, LINE_WIDTH - _DAY_WIDTH))
        for day, text in news or [("", "Nothing has happened yet.")]
    ]
    for day, text, lines in stories:
        if y + len(lines) > END:
            break
        say = f"{day}: {text}" if day else text
        shown = tuple(map(with_money, lines))
        parts += [
            Text((MARGIN, y), ((day, LIME),), say=""),
            Notes((MARGIN + _DAY_WIDTH, y), "", shown, say, on=FELT, entries=(with_money(text),)),
        ]
        y += len(lines)
    return parts + word_from("frog", "Puddle hears everything", _MAKING_NEWS, free_from=y)
