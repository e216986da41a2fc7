"""The Yahtsee card: Ones to Sixes on the left, the rest on the right, and each key in cyan."""

from functools import cache, lru_cache

from door.ui.canvas import BLACK, GREY, LIME, SLATE, TEAL, WHITE, YELLOW
from door.ui.widgets import Box, Group, Say, Span, Text, Widget, key
from engine.scorecard import BONUS_AT, BOX_NAMES, LEFT, RIGHT, Card, Entry

TOP, HEIGHT = 2, 10
_LEFT_X, _RIGHT_X = 3, 29
_NUMBERS_AT = {_LEFT_X: 16, _RIGHT_X: 46}
_COLUMN = 5
_PLACES = {box: (_LEFT_X, TOP + 1 + row) for row, box in enumerate(LEFT)}
_PLACES |= {box: (_RIGHT_X, TOP + 1 + row) for row, box in enumerate(RIGHT)}
_SUBTOTAL, _BONUS = (_LEFT_X, TOP + 7), (_LEFT_X, TOP + 8)
_EXTRA, _TOTAL = (_RIGHT_X, TOP + 8), (_RIGHT_X, TOP + 9)


@cache
def blank_card(match: bool) -> Group:
    widgets: list[Widget] = [Box(2, TOP, 55, HEIGHT, on=BLACK)]
    widgets += [
        Text(x, y, (key(box.upper()), (f" {BOX_NAMES[box]}", GREY)), "", BLACK)
        for box, (x, y) in _PLACES.items()
    ]
    sums = {_SUBTOTAL: "Subtotal", _BONUS: f"Bonus at {BONUS_AT}", _EXTRA: "Extra Yahtsees"}
    widgets += [Text(x + 2, y, ((name, TEAL),), "", BLACK) for (x, y), name in sums.items()]
    widgets.append(Text(_TOTAL[0] + 2, _TOTAL[1], ("TOTAL",), "", BLACK))
    widgets += [Text(27, TOP + row, (("│", SLATE),), "", BLACK) for row in range(1, HEIGHT)]
    if match:
        widgets += [Text(x, TOP, (("  you them", TEAL),), "", BLACK) for x in _NUMBERS_AT.values()]
    return Group(tuple(widgets))


@lru_cache(maxsize=4096)
def _figure(place: tuple[int, int], column: int, text: str, colour: int) -> Text:
    span: Span = (text.rjust(_COLUMN), colour)
    return Text(_NUMBERS_AT[place[0]] + column * _COLUMN, place[1], (span,), "", BLACK)


def figures(card: Card, column: int, offers: dict[str, Entry]) -> list[Widget]:
    """What is written in each box. What an open one would score has a plus in front."""
    widgets: list[Widget] = []
    for box, place in _PLACES.items():
        if entry := offers.get(box):
            points = entry.points + entry.extra
            widgets.append(_figure(place, column, f"+{points}", LIME if points else SLATE))
        elif box in card.boxes:
            widgets.append(_figure(place, column, str(card.boxes[box]), WHITE))
    for place, points in ((_SUBTOTAL, card.left), (_BONUS, card.bonus), (_EXTRA, card.extra)):
        widgets.append(_figure(place, column, str(points), GREY))
    return [*widgets, _figure(_TOTAL, column, str(card.total), YELLOW)]


def spoken_card(card: Card, whose: str) -> Say:
    filled = ", ".join(f"{BOX_NAMES[box]} {points}" for box, points in card.boxes.items())
    towards = f"{card.left} of {BONUS_AT} towards the bonus" if not card.bonus else "bonus won"
    return Say(f"{whose} card: {filled or 'empty'}. Total {card.total}; {towards}.")


def spoken_offers(offers: dict[str, Entry]) -> Say:
    worth = {box: entry.points + entry.extra for box, entry in offers.items()}
    scoring = [f"{b.upper()} for {BOX_NAMES[b]}, {points}" for b, points in worth.items() if points]
    zeros = ", ".join(
        f"{b.upper()} for {BOX_NAMES[b]}" for b, points in worth.items() if not points
    )
    return Say(
        f"Would score: {'; '.join(scoring) or 'nothing'}." + f" Zero: {zeros}." * bool(zeros)
    )
