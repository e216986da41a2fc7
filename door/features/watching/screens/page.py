"""The page of tables in play and rounds lately finished."""

from door.base.text import FitName, ago, counted, few_figures, listed, room_for
from door.call.characters import CHARACTERS
from door.features.watching.screens.names import as_many_as_fit, names_at
from door.features.watching.service.listing import Finished, InPlay
from door.features.watching.store.rounds import Facts
from door.ui.colours import BLACK, FELT, GREEN, GREY, LIME, WHITE, YELLOW
from door.ui.drawing.boxes import INNER_HEIGHT, INNER_WIDTH, LEFT, TOP
from door.ui.drawing.dice import HIDDEN
from door.ui.page import Scene
from door.ui.parts.dice import Hand
from door.ui.parts.lists import Column, Listing, Row
from door.ui.parts.part import Panel, Part
from door.ui.parts.pictures import Portrait
from door.ui.parts.text import Heading, Notes, Text
from door.ui.spans import Span, Spans, dim, money
from engine.games import GAMES

_X, _NAME, _LISTS_ROW, _BOTTOM = 3, 13, TOP + 5, TOP + INNER_HEIGHT
_FACE_ROWS = 5
_WHO = 2 * _NAME + 6
_PRIVATE = "Private: "
_COLUMNS = (
    Column(_WHO, gap=1, name="Players"),
    Column(18, gap=1, name="Game"),
    Column(7, align="right", name="Stake"),
    Column(13, gap=2, name="State"),
)
_PROMISE = "You see what all the players know.", "A playback shows every die."


def tables_scene(
    live: dict[str, InPlay],
    results: dict[str, Finished],
    in_all: int,
    now: float,
    fit_name: FitName,
) -> Scene:
    headline = f"{counted(in_all, 'table')} in play" if in_all else "No table is in play just now"
    parts, y = _lists(
        {
            "In play": [_live_row(key, table, fit_name) for key, table in live.items()],
            "Lately finished": _result_rows(results, now, fit_name),
        }
    )
    return Scene("Watch a table", GREEN, [*_banner(headline, *_PROMISE), *parts, *_house(y)])


def results_scene(results: dict[str, Finished], now: float, fit_name: FitName) -> Scene:
    parts, _ = _lists({"Lately finished": _result_rows(results, now, fit_name)})
    return Scene("Play back", GREEN, [*_banner("Rounds against callers", _PROMISE[-1]), *parts])


def _banner(headline: str, *more: str) -> list[Part]:
    lines: tuple[Spans, ...] = ((headline, YELLOW),), *((line,) for line in more)
    say = " ".join((f"{headline}.", *more))
    return [
        Hand((_X, TOP), (6, 5), "small", ornament=True),
        Notes((22, TOP + 1), "", lines, say, on=FELT, centre_in=35, entries=lines),
        Hand((59, TOP), (HIDDEN, HIDDEN), "small", ornament=True),
    ]


def _lists(lists: dict[str, list[Row]]) -> tuple[list[Part], int]:
    """With the first row that they leave free."""
    parts: list[Part] = [Panel((LEFT, _LISTS_ROW), (INNER_WIDTH, _BOTTOM - _LISTS_ROW))]
    y, is_full = _LISTS_ROW, sum(map(len, lists.values())) > 9
    for title, rows in lists.items():
        if rows:
            parts.append(Heading((_X, y), title, on=BLACK))
            parts.append(Listing((_X, y + 1), _COLUMNS, tuple(rows), key_width=1, on=BLACK))
            y += len(rows) + (1 if is_full else 2)
    return parts, y


def _house(y: int) -> list[Part]:
    """In whatever room the lists leave: the invitation, and with more room the house's players."""
    if y >= _BOTTOM:
        return []
    has_names = _BOTTOM - y > _FACE_ROWS + 1
    faces = _FACE_ROWS + has_names if _BOTTOM - y > _FACE_ROWS else 0
    gap = int(0 < faces < _BOTTOM - y - 1)
    y += (_BOTTOM - y - faces - gap - 1) // 2
    invitation = ("The house is always playing, and you may watch.",)
    parts: list[Part] = [Text((LEFT, y), invitation, on=BLACK, centre_in=INNER_WIDTH)]
    for column, character in enumerate(CHARACTERS if faces else ()):
        name = character.name if has_names else ""
        parts.append(Portrait((7 + 22 * column, y + 1 + gap), character.face, name))
    return parts


def _live_row(key: str, table: InPlay, fit_name: FitName) -> Row:
    facts, (state, colour), names = table.facts, _state(table), names_at(table.facts)
    if len(names) == 2:
        one, other = _sharing(_room(facts) - len(" beat "), names, fit_name)
        who, said = f"{one} v {other}", f"{one} against {other}"
    else:
        who, said = as_many_as_fit(names, len(names), _room(facts), fit_name), listed(names)
    title = GAMES[facts.game].title
    if facts.in_series and facts.state == "open":
        won = facts.in_series.before.won
        title += f", {won[0]}-{won[1]}"
    say = f"{key}, {said} at {title}, {_terms(facts, table.stake)}: {state}."
    return Row((_marked(facts, who), title, _stake(table.stake), (state, colour)), say, keys=(key,))


def _state(table: InPlay) -> tuple[str, int]:
    facts, on = table.facts, sum(table.facts.are_on)
    if table.watchers:
        return f"{table.watchers:,} watching", YELLOW
    if facts.state == "done":
        return "just ended", LIME
    if len(facts.people) == 2:
        return (("neither is on", GREY), ("one is on", WHITE), ("both are on", LIME))[on]
    return f"{on} of {len(facts.people)} on", (GREY, WHITE, LIME)[min(on, 2)]


def _result_rows(results: dict[str, Finished], now: float, fit_name: FitName) -> list[Row]:
    return [_result_row(key, result, now, fit_name) for key, result in results.items()]


def _result_row(key: str, result: Finished, now: float, fit_name: FitName) -> Row:
    facts = result.facts
    who = (_result_of_two if len(facts.seats) == 2 else _result_of_several)(result, fit_name)
    title, when = GAMES[facts.game].title, ago(now - result.at)
    if in_series := facts.in_series:
        won, first = in_series.after.won, min(result.winners, default=0)
        title += ", forfeit" if in_series.was_given_up else f", {won[first]}-{won[1 - first]}"
    say = f"{key}, {who} at {title}, {_terms(facts, result.stake)}."
    return Row((_marked(facts, who), title, _stake(result.stake), dim(when)), say, keys=(key,))


def _result_of_two(result: Finished, fit_name: FitName) -> str:
    names = _sharing(_room(result.facts) - len(" beat "), names_at(result.facts), fit_name)
    first = min(result.winners, default=0)
    return f"{names[first]} {'beat' if result.winners else 'tied'} {names[1 - first]}"


def _result_of_several(result: Finished, fit_name: FitName) -> str:
    names, room = names_at(result.facts), _room(result.facts)
    named = [names[seat] for seat in result.winners] or names
    did = f" beat {counted(len(names) - len(named), 'other')}" if result.winners else " all tied"
    if len(named) > 1 and result.winners:
        did = " shared it"
    return as_many_as_fit(named, len(named), room - len(did), fit_name) + did


def _room(facts: Facts) -> int:
    return _WHO - len(_marked(facts, ""))


def _marked(facts: Facts, who: str) -> str:
    return who if facts.is_public else _PRIVATE + who


def _sharing(room: int, names: list[str], fit_name: FitName) -> list[str]:
    """A long name may have the room that a short one leaves."""
    each = max(room // 2, room - min(map(room_for, names)))
    return [fit_name(name, each) for name in names]


def _stake(amount: int) -> Span:
    return money(few_figures(amount)) if amount else dim("free")


def _terms(facts: Facts, stake: int) -> str:
    terms = f"for {few_figures(stake)}" if stake else "for no stake"
    return terms if facts.is_public else f"in private, {terms}"
