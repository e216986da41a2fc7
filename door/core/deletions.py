"""Players who have asked to be deleted, and when that falls due."""

from datetime import date, datetime, timedelta
from typing import Literal

from msgspec import Struct

from door.base.errors import Refused
from door.core import days_called, seasons
from door.core.accounts import calls, sysops
from door.db.tx import Tx

WAIT = 7 * 86400  # seconds
_LONG_OVERDUE = 31 * 86400

# What puts a deletion off, for as long as it lasts. To sign up again must not shed a ban or a mute.
Hold = Literal["", "ban", "mute", "sysop"]


class Deletion(Struct, frozen=True):
    due: datetime
    seconds_left: float
    hold: Hold

    @property
    def when(self) -> str:
        if self.seconds_left > 0:
            return f"on {self.due:%B} {self.due.day}"
        return "when it can be" if self.hold else "when you leave"

    @property
    def reminder(self) -> str:
        return f"Your account is to be deleted {self.when}. Options lets you keep it."


def of_player(tx: Tx, player: int) -> Deletion | None:
    asked = tx.value("SELECT asked FROM deletions WHERE player = ?", player)
    return None if asked is None else _deletion(tx, player, asked)


def foresee(tx: Tx, player: int) -> Deletion:
    """What asking now would come to. A clock that has been set back cuts no wait short."""
    asked = max(tx.now, tx.start_of(date.fromisoformat(seasons.hall_day(tx))))
    deletion = _deletion(tx, player, asked)
    if deletion.hold == "sysop":
        raise Refused("This account has the sysop's menu. Take it out of the config first.")
    return deletion


def ask(tx: Tx, player: int) -> Deletion:
    deletion = foresee(tx, player)
    tx.run(
        "INSERT OR REPLACE INTO deletions VALUES (?, ?)", player, deletion.due.timestamp() - WAIT
    )
    return deletion


def call_off(tx: Tx, player: int) -> None:
    tx.run("DELETE FROM deletions WHERE player = ?", player)


def due(tx: Tx) -> list[int]:
    """Nobody is deleted during their call, nor while the sysop keeps them from calling it off."""
    found = tx.rows(
        """SELECT player, asked FROM deletions
           WHERE asked <= ? AND (SELECT closed_at FROM switches) IS NULL""",
        tx.now - WAIT,
    )
    free = [
        player
        for player, asked in found
        if not (_hold(tx, player) or _may_be_fast_clock(tx, asked + WAIT))
    ]
    on = {each.player for each in calls.present(tx)} if free else set()
    return [player for player in free if player not in on]


def _deletion(tx: Tx, player: int, asked: float) -> Deletion:
    moment = datetime.fromtimestamp(asked + WAIT).astimezone(tx.zone)
    return Deletion(moment, asked + WAIT - tx.now, _hold(tx, player))


def _hold(tx: Tx, player: int) -> Hold:
    if player in sysops.holders(tx):
        return "sysop"
    is_banned, is_muted = tx.rows("SELECT banned, muted FROM players WHERE id = ?", player)[0]
    return "ban" if is_banned else "mute" if is_muted else ""


def _may_be_fast_clock(tx: Tx, due_at: float) -> bool:
    """After so long a leap, the sysop has until the day after the first call to mend the clock."""
    if tx.now - due_at < _LONG_OVERDUE:
        return False
    after = datetime.fromtimestamp(due_at, tx.zone).date() + timedelta(1)
    return not days_called.any_between(tx, after, date.fromisoformat(tx.today) - timedelta(1))
