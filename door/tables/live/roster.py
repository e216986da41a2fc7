"""A party on one page: its terms, who is at the table, the night's tally, and its code."""

from textwrap import wrap

from door.base.names import house_name
from door.base.text import counted, dollars, few_figures, signed_dollars
from door.call.call import Call
from door.core.play.party_news import PartyNews
from door.core.round_state import Seat
from door.core.rounds import parties
from door.core.rounds.scoreboard import Standing
from door.core.rounds.seating import Seating
from door.tables.games import APPEARANCES
from door.tables.layouts.duel import FELT_WIDTH, PANEL_X
from door.tables.live.prompts import terms_of
from door.tables.live.sitters import sitters_at
from door.ui.colours import BLACK, BLUE, CYAN, GREY, LIME, TEAL, WHITE, YELLOW
from door.ui.drawing.boxes import INNER_HEIGHT, INNER_WIDTH, LEFT, TOP
from door.ui.page import Scene
from door.ui.parts.codes import JoinCode
from door.ui.parts.dice import Hand
from door.ui.parts.lists import Column, Listing, Row
from door.ui.parts.part import Panel, Part
from door.ui.parts.pictures import PORTRAIT_WIDTH
from door.ui.parts.text import Notes, Plaque, Say, Text
from door.ui.spans import Span, dim, money, with_money

_X = LEFT + 1
_LIST_ROW, _NOTES_ROW = TOP + 2, TOP + 10
UNDER_SEATS = _NOTES_ROW - 1
_LINK_ROWS = 2
_MOST_STANDINGS = 12
_SEATS = Column(2, name="Seat", gap=1), Column(26, "Player"), Column(17, name="State", gap=1)
_WINS = Column(5, "Won", "right")
_TALLY = (
    Column(3, name="Place", gap=1),
    Column(26, "Player"),
    Column(6, "Won", "right"),
    Column(8, "Played", "right"),
)
_MONEY = Column(10, "Money", "right")


def seats_scene(call: Call, news: PartyNews) -> Scene:
    """Before a round begins, or for one who has no seat in it."""
    seating = news.current
    sat = sum(seat.has_sat for seat in seating.row.seats)
    count = f"{sat} of {len(seating.row.seats)} seats taken"
    rows = tuple(_seat_rows(seating, news.standings))
    parts: list[Part] = [
        _heading(terms_of(seating)),
        Listing(
            (_X, _LIST_ROW),
            (*_SEATS, _WINS) if news.standings else _SEATS,
            rows,
            on=BLACK,
            is_tight=True,
        ),
        _notes([*news.notes, *_table_rules(call, seating)]),
        Plaque(((count, YELLOW),)),
    ]
    panel = Panel((_X, _LIST_ROW), (FELT_WIDTH + 1, len(rows) + 1))
    return Scene("Table of friends", BLUE, [panel, *parts, *_code_and_link(call, seating)])


def tally_scene(call: Call, news: PartyNews) -> Scene:
    standings = news.standings[:_MOST_STANDINGS]
    has_money = any(each.net for each in standings)
    rows = tuple(_tally_row(call, each, standings, has_money) for each in standings)
    columns = (*_TALLY, _MONEY) if has_money else _TALLY
    parts: list[Part] = [
        Panel((_X, _LIST_ROW), (FELT_WIDTH + 1, len(rows) + 1)),
        _heading(leader_line(call, news.standings) or "No round has ended yet."),
        Listing((_X, _LIST_ROW), columns, rows, on=BLACK, is_tight=True),
    ]
    return Scene("Scoreboard", BLUE, [*parts, *_code_and_link(call, news.current)])


def leader_line(call: Call, standings: list[Standing]) -> str:
    if not standings or not standings[0].wins:
        return ""
    first = standings[0]
    wins, level = counted(first.wins, "win"), sum(each.wins == first.wins for each in standings)
    if level > 1:
        return f"The lead is shared by {level}, with {wins} each."
    if first.player == call.player.id:
        return f"You lead the table, with {wins}."
    return f"{call.fit_name(_name_of(first))} leads the table, with {wins}."


def _heading(line: str) -> Text:
    return Text((_X, TOP), with_money(line, WHITE), centre_in=FELT_WIDTH + 1, is_loud=True)


def _seat_rows(seating: Seating, standings: list[Standing]) -> list[Row]:
    host, rows = parties.host_at(seating.party, seating.row), []
    wins = {(each.player, each.level, each.nth): each.wins for each in standings}
    for number, (seat, sitter) in enumerate(
        zip(seating.row.seats, sitters_at(seating), strict=True)
    ):
        is_mine = seating.own is not None and number == seating.seat
        state = _state(seat, is_host=seat.player == host, is_mine=is_mine, is_away=sitter.is_away)
        name = (
            dim(sitter.name)
            if seat.state == "open"
            else (sitter.name, YELLOW if is_mine else WHITE)
        )
        won = wins.get((seat.player, seat.level, seat.nth))
        cells = [dim(str(number + 1)), name, state, *([str(won or "")] if standings else [])]
        facts = sitter.name, state[0], counted(won, "win") if won else ""
        say = (
            "" if seat.state == "open" else f"Seat {number + 1}: {', '.join(filter(None, facts))}."
        )
        rows.append(Row(tuple(cells), say, is_yours=is_mine))
    return rows


def _state(seat: Seat, *, is_host: bool, is_mine: bool, is_away: bool) -> tuple[str, int]:
    if seat.state in ("open", "left"):
        return "has left" if seat.state == "left" else "", GREY
    if seat.level is not None:
        return "of the house", TEAL
    if seat.state == "reserved":
        return (
            "kept for you" if is_mine else "not on" if is_away else "not in yet",
            GREY,
        )
    words = "host" if is_host else "seated"
    return (f"{words}, not on", GREY) if is_away else (words, LIME)


def _table_rules(call: Call, seating: Seating) -> list[str]:
    """What anyone who sits down should know."""
    row, seconds = seating.row, call.hall.config.tables.live_turn_seconds
    who = (
        "Public: anyone may sit down." if seating.party.is_public else "Private: only by its code."
    )
    pace = "At leisure: a move may take seven days."
    if seating.party.is_live:
        pace = "Live: play it through now."
    if seating.party.is_live and len(row.seats) > 2:
        pace = f"Live: after {seconds} seconds, a turn is played for you."
    pot = (
        [f"Each puts {dollars(row.held)} in the pot, and the winner takes it."] if row.held else []
    )
    return [*pot, who, pace]


def _notes(sentences: list[str]) -> Notes:
    lines = [line for sentence in sentences for line in wrap(sentence, FELT_WIDTH - 1)]
    shown = tuple((line,) for line in lines[: TOP + INNER_HEIGHT - _LINK_ROWS - _NOTES_ROW])
    entries = tuple((sentence,) for sentence in sentences)
    return Notes((_X + 1, _NOTES_ROW), "", shown, " ".join(sentences), BLUE, entries=entries)


def _code_and_link(call: Call, seating: Seating) -> list[Part]:
    code = seating.party.code
    assert code is not None
    link = call.hall.config.link_to(f"join/{code}")
    lines = wrap(link, INNER_WIDTH - 2, break_on_hyphens=False) if call.console.is_terminal else []
    lines = lines[:_LINK_ROWS]
    height = INNER_HEIGHT - len(lines)
    parts: list[Part] = [
        Panel((PANEL_X - 1, TOP), (PORTRAIT_WIDTH + 1, height), region="side"),
        JoinCode((PANEL_X - 1, TOP + 1), code, link),
    ]
    if call.console.is_terminal:
        dice = APPEARANCES[seating.row.game].emblem[:2]
        parts.append(Hand((PANEL_X + 1, TOP + 9), dice, "small", on=BLACK, ornament=True))
    if lines:
        parts += [
            Panel((LEFT, TOP + height), (INNER_WIDTH, len(lines))),
            Notes((_X, TOP + height), "", tuple(((line, CYAN),) for line in lines)),
            Say(f"Its link: {link}"),
        ]
    return parts


def _tally_row(call: Call, each: Standing, standings: list[Standing], has_money: bool) -> Row:
    place, name = 1 + sum(other.wins > each.wins for other in standings), _name_of(each)
    is_mine = each.player == call.player.id
    cells: list[Span] = [
        dim(f"{place}."),
        (name, YELLOW if is_mine else WHITE),
        (str(each.wins), LIME),
        str(each.rounds),
    ]
    say = f"{place}. {name}: won {each.wins} of {each.rounds}"
    if has_money:
        cells.append(money(("+" if each.net > 0 else "") + few_figures(each.net)))
        say += f", {signed_dollars(each.net)}"
    return Row(tuple(cells), f"{say}.", is_yours=is_mine)


def _name_of(standing: Standing) -> str:
    return standing.name if standing.level is None else house_name(standing.level, standing.nth)
