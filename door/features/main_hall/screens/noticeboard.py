"""Who is on, and the news: a line of each on a terminal, and lists in a browser."""

from collections.abc import Sequence

from door.base.text import (
    FitName,
    ago,
    counted,
    lines_for_any_terminal,
    room_for,
    short_name,
    shortened,
)
from door.call.characters import CHARACTERS
from door.features.main_hall.service import Company, Notices
from door.ui.cells import WIDTH
from door.ui.colours import BLACK, BROWN, GREY, LIME
from door.ui.drawing.boxes import INNER_WIDTH, LEFT, PLAQUE_ROW
from door.ui.parts.part import Panel, Part
from door.ui.parts.text import Notes, Text
from door.ui.spans import Span, Spans, dim, text_of, with_money

_WIDTH = INNER_WIDTH - 4
_LISTED = 5  # of each, in a browser
# What each of the house's players is up to, by the day.
_PASTIMES = (
    ("wants a game", "counts pips", "is all ears", "drops a die"),
    ("is dozing", "eyes the pot", "sits on felt", "feigns sleep"),
    ("works odds", "sees all", "is reading", "waits for you"),
)


def latest(notices: Notices, now: float, fit_name: FitName) -> list[Spans]:
    """The last headline and the wall's last line, the newer first; then older headlines."""
    items = list(notices.news)
    if notices.wall:
        post = notices.wall[0]
        index = 1 if items and items[0][0] > post.at else 0
        items.insert(index, (post.at, f'{fit_name(post.name)}: "{post.text}"'))
    return [(dim(text), (f" ({ago(now - at)})", BROWN)) for at, text in items]


def rows(top: int, lines: Sequence[Spans]) -> list[Part]:
    """As many as fit between the row `top` and the plaque, which they sit on."""
    shown = lines[: max(0, PLAQUE_ROW - top)]
    return [
        Text((0, y), _fitted(line), on=BLACK, centre_in=WIDTH)
        for y, line in enumerate(shown, PLAQUE_ROW - len(shown))
    ]


def _fitted(line: Spans) -> Spans:
    """News loses its age before any of its words."""
    if room_for(text_of(line)) <= _WIDTH:
        return line
    return (dim(shortened(text_of(line[:1]), _WIDTH)),)


def changes_in_lines(changes: Sequence[str], height: int) -> list[Spans]:
    """As many whole sentences as fit."""
    for count in range(len(changes), 0, -1):
        lines = lines_for_any_terminal(f"Since your last call: {' '.join(changes[:count])}", _WIDTH)
        if len(lines) <= height:
            break
    return list(map(with_money, lines))


def in_one_line(company: Company) -> Spans:
    if company.size == 1:
        name, doing = _who(company)[0]
        return (dim("Last caller: " if company.last_callers else ""), name, " ", doing)
    everyone = _present(company)
    for count in range(len(everyone), -1, -1):
        line: Spans = ((f"{company.size:,} in the hall", LIME),)
        for index, (name, room, _) in enumerate(everyone[:count]):
            line += (dim(", " if index else ": "), short_name(name), dim(f" ({room})"))
        if count and (rest := company.size - 1 - sum(size for *_, size in everyone[:count])):
            line += (dim(f", {rest:,} more"),)
        if room_for(text_of(line)) <= _WIDTH:
            break
    return line


def in_words(company: Company) -> str:
    """For plain mode."""
    named = [f"{name} ({room})" for name, room in company.players[:3]]
    if rest := company.size - 1 - len(named):
        named.append(f"{rest:,} more" if named else counted(rest, "guest"))
    if named:
        return f"Also here: {', '.join(named)}."
    return "".join(f"Last caller: {name}, {ago(age)}." for name, age in company.last_callers[:1])


def beside(company: Company, title: str, news: Sequence[Spans]) -> list[Part]:
    heading = f"{company.size:,} in the hall" if company.size > 1 else "In the hall"
    who = tuple((name, " ", doing) for name, doing in _who(company))
    parts: list[Part] = [
        Panel((LEFT, PLAQUE_ROW), (INNER_WIDTH, 2), region="side"),
        Notes((LEFT, PLAQUE_ROW), heading, (), entries=who),
    ]
    if news:
        parts.append(Notes((LEFT, PLAQUE_ROW + 1), title, (), entries=tuple(news[:_LISTED])))
    return parts


def _present(company: Company) -> list[tuple[str, str, int]]:
    """Who, where, and how many they are."""
    guests = ((counted(count, "guest"), room, count) for room, count in company.guests)
    return [*((name, room, 1) for name, room in company.players), *guests]


def _who(company: Company) -> list[tuple[Span, Span]]:
    """Those who are on; then who called last; then the house's own, who never go home."""
    shown = _present(company)[:_LISTED]
    found: list[tuple[Span, Span]] = [(name, (room, LIME)) for name, room, _ in shown]
    if rest := company.size - 1 - sum(size for *_, size in shown):
        return [*found, (dim(f"{rest:,} more"), "")]
    found += [(name, dim(ago(age))) for name, age in company.last_callers[: _LISTED - 1]]
    for character, pastimes in reversed(list(zip(CHARACTERS, _PASTIMES, strict=True))):
        found.append(((character.name, GREY), dim(pastimes[company.day % len(pastimes)])))
    return found[:_LISTED]
