"""The noticeboard at the foot of the main hall: who is on, and beside them the news."""

from collections.abc import Iterator, Sequence

from door.play.main_hall.company import Company
from door.play.main_hall.noticeboard import Notices
from door.screens.table.characters import CHARACTERS
from door.text import ago, counted, lines_for_any_terminal, shortened
from door.ui.canvas import Canvas
from door.ui.colours import BLACK, BROWN, GREY, LIME, WHITE
from door.ui.drawing.boxes import INNER_WIDTH, LEFT
from door.ui.parts.lists import Column, Listing, Row
from door.ui.parts.part import Panel, Part, Scenery
from door.ui.parts.text import Notes
from door.ui.spans import Span, Spans, dim, with_money

_WHO_AT, _NEWS_AT, _NEWS_WIDTH = 2, 29, 49
_WHO_COLUMNS = (Column(12), Column(13, gap=1))
# What each of the house's players is up to, by the day.
_PASTIMES = (
    ("wants a game", "counts pips", "is all ears", "drops a die"),
    ("is dozing", "eyes the pot", "sits on felt", "feigns sleep"),
    ("works odds", "sees all", "is reading", "waits for you"),
)

Item = tuple[Spans, tuple[Spans, ...]]  # a piece of news whole, and in lines


class _Rule(Scenery, frozen=True):
    y: int

    def draw(self, canvas: Canvas) -> None:
        canvas.put(LEFT, self.y, "─" * INNER_WIDTH, BROWN, BLACK)


def parts(top: int, height: int, company: Company, title: str, items: Sequence[Item]) -> list[Part]:
    """The headings are on the row `top`. It takes as many of `items` as fit under them."""
    who = _who(company, height)
    shown = list(_fitting(items, height))
    lines = tuple((" ", *line) for _, lines in shown for line in lines)
    heading = f" {company.size:,} in the hall " if company.size > 1 else " In the hall "
    return [
        Panel((LEFT, top), (INNER_WIDTH, 1), place="side"),
        _Rule(top),
        Notes((_WHO_AT - 1, top), heading, (), entries=tuple((a, " ", b) for a, b in who)),
        Listing((_WHO_AT, top + 1), _WHO_COLUMNS, tuple(map(Row, who)), terminal_only=True),
        Notes((_NEWS_AT - 1, top), f" {title} ", lines, entries=tuple(each for each, _ in shown)),
    ]


def in_words(company: Company) -> str:
    """For plain mode."""
    named = [f"{name} ({place})" for name, place in company.players[:3]]
    if rest := company.size - 1 - len(named):
        named.append(f"{rest:,} more" if named else counted(rest, "guest"))
    if named:
        return f"Also here: {', '.join(named)}."
    return "".join(f"Last caller: {name}, {ago(age)}." for name, age in company.last_callers[:1])


def sentence(text: str) -> Item:
    first, *rest = lines_for_any_terminal(text, _NEWS_WIDTH - 1)
    return with_money(text), (with_money(first), *(with_money(f" {line}") for line in rest))


def latest(notices: Notices, now: float) -> list[Item]:
    """The last headline and the wall's last line, and then older headlines."""
    items = [_dated(text, WHITE, now - at) for at, text in notices.news]
    for post in notices.wall[:1]:
        items.insert(1, _dated(f'{shortened(post.name, 14)}: "{post.text}"', GREY, now - post.at))
    return items


def _dated(text: str, colour: int, age: float) -> Item:
    """A terminal has room only for the likes of "3d"."""
    number, unit, *_ = ago(age).split()
    margin = f"{number}{unit[0]}" if number.isdigit() else "now"
    lines = tuple(
        ((f"{'' if row else margin:<4}", BROWN), *with_money(line, colour))
        for row, line in enumerate(lines_for_any_terminal(text, _NEWS_WIDTH - 4))
    )
    return (*with_money(text, colour), dim(f" ({ago(age)})")), lines


def _fitting(items: Sequence[Item], height: int) -> Iterator[Item]:
    for item in items:
        if len(item[1]) <= height:
            height -= len(item[1])
            yield item


def _who(company: Company, height: int) -> list[tuple[Span, Span]]:
    """Those who are on; then who called last; then the house's own, who never go home."""
    rows: list[tuple[Span, Span]] = [(name, (place, LIME)) for name, place in company.players]
    sizes = [1] * len(rows)
    for place, count in company.guests:
        rows.append((counted(count, "guest"), (place, LIME)))
        sizes.append(count)
    if company.size - 1 > sum(sizes[:height]):
        rest = company.size - 1 - sum(sizes[: height - 1])
        return [*rows[: height - 1], (dim(f"{rest:,} {'more' if height > 1 else 'others'}"), "")]
    rows += [(dim(name), dim(ago(age))) for name, age in company.last_callers[: height - 1]]
    for character, pastimes in reversed(list(zip(CHARACTERS, _PASTIMES, strict=True))):
        rows.append(((character.name, BROWN), (pastimes[company.day % len(pastimes)], BROWN)))
    return rows[:height]
