"""Whether anyone is playing: the last fortnight, who comes back, and who called last."""

from datetime import date, datetime, timedelta, tzinfo

from msgspec import Struct

from door.base.text import counted
from door.db.tx import Tx
from door.features.attendance import store
from door.features.attendance.store import Day, LastCaller

DAYS_SHOWN, LAST_CALLERS = 14, 5
_WEEK, _MONTH = 7, 30  # days


class Returns(Struct, frozen=True):
    """A player has returned once they begin a call on a later day than they joined."""

    players_this_week: int
    returned_this_week: int  # of those
    newcomers_this_month: int  # but today's, who have had no later day
    newcomers_returned: int

    def sentences(self) -> list[str]:
        players = counted(self.players_this_week, "player")
        return [
            f"{players} called in the last {_WEEK} days, "
            f"and {self.returned_this_week:,} of them had called on an earlier day.",
            f"{self.newcomers_this_month:,} joined in the {_MONTH} days before today, "
            f"and {self.newcomers_returned:,} of them came back.",
        ]


class Attendance(Struct, frozen=True):
    days: list[Day]  # up to today, and none from before the hall began to count
    returns: Returns
    last_callers: list[LastCaller]


def read(tx: Tx, days: int = DAYS_SHOWN) -> Attendance:
    return Attendance(_days(tx, days), _returns(tx), store.last_callers(tx, LAST_CALLERS))


def read_with_zone(tx: Tx) -> tuple[Attendance, tzinfo | None]:
    return read(tx), tx.zone


def _days(tx: Tx, count: int) -> list[Day]:
    first = store.first_day(tx) or tx.today
    wanted = [_days_ago(tx, back) for back in reversed(range(count))]
    found = {each.day: each for each in store.days_from(tx, wanted[0])}
    return [found.get(day, Day(day)) for day in wanted if day >= min(first, tx.today)]


def _returns(tx: Tx) -> Returns:
    week_began, month_began, today = _days_ago(tx, _WEEK - 1), _days_ago(tx, _MONTH), tx.today
    this_week, newcomers = [], []  # whether each has returned
    for joined, last_day in store.joined_and_last_day(tx, month_began):
        first_day = datetime.fromtimestamp(joined, tx.zone).date().isoformat()
        if last_day >= week_began:
            this_week.append(last_day > first_day)
        if month_began <= first_day < today:
            newcomers.append(last_day > first_day)
    return Returns(len(this_week), sum(this_week), len(newcomers), sum(newcomers))


def _days_ago(tx: Tx, count: int) -> str:
    return (date.fromisoformat(tx.today) - timedelta(count)).isoformat()


def label_of(day: Day) -> str:
    return f"{date.fromisoformat(day.day):%a %d %b}"
