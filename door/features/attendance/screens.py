"""The sysop's page of calls by day."""

from datetime import datetime, tzinfo

from door.base.text import lines_for_any_terminal
from door.call.call import Call
from door.call.reading import read_pages
from door.features.attendance import service
from door.features.attendance.service import Attendance, Returns
from door.features.attendance.store import LastCaller
from door.sysop.desk import Desk
from door.ui.colours import BLACK, GREY
from door.ui.drawing.boxes import TOP
from door.ui.parts.graphs import CallsByDay
from door.ui.parts.lists import Column, Listing, Row
from door.ui.parts.part import Panel, Part
from door.ui.parts.text import Heading, Notes

_SIDE, _SIDE_WIDTH = 50, 27
_CALLERS_ROW = TOP + 10
_COLUMNS = Column(14, name="Name"), Column(12, align="right", gap=1, name="When")


async def show_attendance(call: Call, desk: Desk) -> None:
    found, zone = await desk.read(service.read_with_zone)
    page = [
        _graph(found),
        Panel((_SIDE - 1, TOP), (_SIDE_WIDTH + 2, service.DAYS_SHOWN + 3)),
        *_returns(found.returns),
        *_last_callers(found.last_callers, zone),
    ]
    await read_pages(call, "Is anyone playing?", [page])


def _graph(found: Attendance) -> Part:
    days = tuple((service.label_of(day), day.calls, day.players) for day in found.days)
    return CallsByDay((2, TOP), service.DAYS_SHOWN, days)


def _returns(returns: Returns) -> list[Part]:
    week, month = said = returns.sentences()
    lines = [*lines_for_any_terminal(week, _SIDE_WIDTH), ""]
    lines += lines_for_any_terminal(month, _SIDE_WIDTH)
    spans, entries = tuple((line,) for line in lines), tuple((each,) for each in said)
    return [
        Heading((_SIDE, TOP), "Coming back", on=BLACK),
        Notes((_SIDE, TOP + 1), "", spans, " ".join(said), on=BLACK, entries=entries),
    ]


def _last_callers(callers: list[LastCaller], zone: tzinfo | None) -> list[Part]:
    rows = []
    for caller in callers:
        when = f"{datetime.fromtimestamp(caller.at, zone):%d %b %H:%M}"
        rows.append(Row((caller.name, (when, GREY)), f"{caller.name}, {when}."))
    return [
        Heading((_SIDE, _CALLERS_ROW), "Last callers", on=BLACK),
        Listing((_SIDE, _CALLERS_ROW + 1), _COLUMNS, tuple(rows), on=BLACK),
    ]
