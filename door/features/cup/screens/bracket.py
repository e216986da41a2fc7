"""A section of the cup as a part to draw: the hall's screen and the bulletin show the same."""

from door.features.cup.store.bracket import Entrant, Section
from door.ui.parts.bracket import Bracket, Slot
from door.ui.parts.part import At
from engine.cup import CHAMPION, round_name

TIE_BREAKS = {"choices": "on choices", "time": "by finishing first"}


def bracket_of(section: Section, at: At) -> Bracket:
    titles = [round_name(column[0].slot // 2).capitalize() for column in section.columns[:-1]]
    is_last = section.top == CHAMPION
    titles.append("Champion" if is_last else round_name(section.top // 2).capitalize())
    columns = tuple(tuple(map(_slot, column)) for column in section.columns)
    return Bracket(at, tuple(titles), columns, is_last, _lines(section))


def _slot(entrant: Entrant) -> Slot:
    return Slot(entrant.name, _mark(entrant), entrant.state, entrant.is_house, entrant.is_you)


def _mark(entrant: Entrant) -> str:
    if entrant.score is not None:
        return str(entrant.score)
    return {"sealed": "in", "lost": "out"}.get(entrant.state, "")


def _lines(section: Section) -> tuple[str, ...]:
    """A line a round, with only the pairs that have a caller in them, and the final."""
    lines = []
    for column in section.columns[:-1]:
        told = [
            _pair_in_words(one, other)
            for one, other in zip(column[::2], column[1::2], strict=True)
            if any(each.name and (len(column) == 2 or not each.is_house) for each in (one, other))
        ]
        if told:
            lines.append(f"{round_name(column[0].slot // 2).capitalize()}: {'; '.join(told)}.")
    return tuple(lines)


def _pair_in_words(one: Entrant, other: Entrant) -> str:
    if one.won_by is None:
        first, second = sorted((one.name, other.name), key=lambda name: not name)
        return f"{first} plays {second}" if second else f"{first} awaits an opponent"
    winner, loser = (other, one) if other.state == "won" else (one, other)
    if winner.state != "won":
        return f"{one.name} and {other.name} are both out"
    if winner.won_by == "forfeit":
        return f"{winner.name} beat {loser.name} by forfeit"
    if winner.won_by in TIE_BREAKS:
        return f"{winner.name} beat {loser.name} {TIE_BREAKS[winner.won_by]}"
    scores = "" if None in (winner.score, loser.score) else f", {winner.score} to {loser.score}"
    return f"{winner.name} beat {loser.name}{scores}"
