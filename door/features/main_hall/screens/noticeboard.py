"""The noticeboard at the foot of the main hall: who is on, and beside them the news."""

from collections.abc import Iterator, Sequence

from door.base.text import ago, counted, lines_for_any_terminal, room_for, short_name
from door.call.characters import CHARACTERS
from door.features.main_hall.service import Company, Notices
from door.ui.canvas import Canvas
from door.ui.colours import BLACK, BROWN, GREY, LIME, WHITE
from door.ui.drawing.boxes import INNER_WIDTH, LEFT
from door.ui.parts.lists import Column, Listing, Row
from door.ui.parts.part import Panel, Part, Scenery
from door.ui.parts.text import Notes
from door.ui.spans import Span, Spans, dim, with_money

_WHO_AT, _NEWS_AT, _NEWS_WIDTH = 2, 30, 47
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
        Panel((LEFT, top), (INNER_WIDTH, 1), region="side"),
        _Rule(top),
        Notes((_WHO_AT - 1, top), heading, (), entries=tuple((a, " ", b) for a, b in who)),
        Listing((_WHO_AT, top + 1), _WHO_COLUMNS, tuple(map(Row, who)), terminal_only=True),
        Notes((_NEWS_AT - 1, top), f" {title} ", lines, entries=tuple(each for each, _ in shown)),
    ]


def in_words(company: Company) -> str:
    """For plain mode."""
    named = [f"{name} ({room})" for name, room in company.players[:3]]
    if rest := company.size - 1 - len(named):
        named.append(f"{rest:,} more" if named else counted(rest, "guest"))
    if named:
        return f"Also here: {', '.join(named)}."
    return "".join(f"Last caller: {name}, {ago(age)}." for name, age in company.last_callers[:1])


def sentence(text: str) -> Item:
    return with_money(text), tuple(map(with_money, _hanging(text)))


def latest(notices: Notices, now: float) -> list[Item]:
    """The last headline and the wall's last line, the newer first; then older headlines."""
    items = [_dated(text, WHITE, now - at) for at, text in notices.news]
    for post in notices.wall[:1]:
        index = int(any(at > post.at for at, _ in notices.news))
        items.insert(index, _dated(f'{short_name(post.name)}: "{post.text}"', GREY, now - post.at))
    return items


def _dated(text: str, colour: int, age: float) -> Item:
    """On a terminal its age is left out, if that would take another line."""
    *lines, last = _hanging(text)
    when = (f" ({ago(age)})", BROWN)
    has_room = room_for(last + when[0]) <= _NEWS_WIDTH
    rows = [with_money(line, colour) for line in lines]
    rows.append((*with_money(last, colour), when) if has_room else with_money(last, colour))
    return (*with_money(text, colour), dim(when[0])), tuple(rows)


def _hanging(text: str) -> list[str]:
    if room_for(text) <= _NEWS_WIDTH:
        return [text]
    first, *rest = lines_for_any_terminal(text, _NEWS_WIDTH - 2)
    return [first, *(f"  {line}" for line in rest)]


def _fitting(items: Sequence[Item], height: int) -> Iterator[Item]:
    for item in items:
        if len(item[1]) <= height:
            height -= len(item[1])
            yield item


def _who(company: Company, height: int) -> list[tuple[Span, Span]]:
    """Those who are on; then who called last; then the house's own, who never go home."""
    rows: list[tuple[Span, Span]] = [(name, (room, LIME)) for name, room in company.players]
    sizes = [1] * len(rows)
    for room, count in company.guests:
        rows.append((counted(count, "guest"), (room, LIME)))
        sizes.append(count)
    if company.size - 1 > sum(sizes[:height]):
        rest = company.size - 1 - sum(sizes[: height - 1])
        return [*rows[: height - 1], (dim(f"{rest:,} {'more' if height > 1 else 'others'}"), "")]
    rows += [(dim(name), dim(ago(age))) for name, age in company.last_callers[: height - 1]]
    for character, pastimes in reversed(list(zip(CHARACTERS, _PASTIMES, strict=True))):
        rows.append(((character.name, BROWN), (pastimes[company.day % len(pastimes)], BROWN)))
    return rows[:height]
