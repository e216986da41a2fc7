"""A series between two callers: the best of three or five rounds, for one stake each.

Every round is played for that stake. One that leaves the series open pays nothing: the stakes go
on to the next. So the open round always holds the money, and the last is paid as a lone round is.
"""

from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from door.core.round_state import RoundRow, Step
from door.core.rounds import rows
from door.db.tx import Tx
from engine.game import View

MOST_DRAWS = 10  # and then the series itself is drawn, or two callers could go on for ever
# For a query on `rounds`: the round is a lone one, or the last so far of its series.
IS_LAST = """NOT EXISTS (SELECT 1 FROM live_match_rounds
                         WHERE round = rounds.id AND next_round IS NOT NULL)"""
_WAS_GIVEN_UP = """iif(winner IS NULL OR next_round NOT NULL, 0, (
    SELECT record ->> '$.moves[#-1]' IN ('quit', 'forfeit 0', 'forfeit 1')
    FROM rounds WHERE rounds.id = live_match_rounds.round AND json_valid(record)))"""


class Tally(Struct, frozen=True):
    best_of: int
    won: tuple[int, int] = (0, 0)  # by seat
    drawn: int = 0

    @property
    def goal(self) -> int:
        return self.best_of // 2 + 1

    @property
    def played(self) -> int:
        return sum(self.won) + self.drawn

    def after(self, winner: int | None) -> "Tally":
        if winner is None:
            return replace(self, drawn=self.drawn + 1)
        return replace(self, won=(self.won[0] + (winner == 0), self.won[1] + (winner == 1)))

    def goes_on_after(self, step: Step) -> bool:
        """Whoever gives up a round gives up the series."""
        if not step.over or step.given_up:
            return False
        tally = self.after(step.winner)
        return max(tally.won) < self.goal and tally.drawn < MOST_DRAWS


class SeriesRound(Struct, frozen=True):
    """A round's position in its series."""

    round: int
    first_round: int
    before: Tally
    winner: int | None
    next_round: int | None
    was_given_up: bool  # and with it the series

    def tally(self, row: RoundRow) -> Tally:
        return self.after if row.state == "done" else self.before

    @property
    def after(self) -> Tally:
        """Once it is done. A series that is given up keeps the score at which it stood."""
        return self.before if self.was_given_up else self.before.after(self.winner)


def select(tx: Tx, where: str, *values: object) -> list[SeriesRound]:
    columns = "round, match, best_of, won0, won1, drawn, winner, next_round"
    return [
        SeriesRound(round_id, first, Tally(best_of, (won0, won1), drawn), winner, after, bool(left))
        for round_id, first, best_of, won0, won1, drawn, winner, after, left in tx.rows(
            f"SELECT {columns}, {_WAS_GIVEN_UP} FROM live_match_rounds {where}", *values
        )
    ]


def of_round(tx: Tx, round_id: int) -> SeriesRound | None:
    return next(iter(select(tx, "WHERE round = ?", round_id)), None)


def chain(tx: Tx, round_id: int) -> list[SeriesRound]:
    """All of the series that this round is in, in order; nothing for a lone round."""
    where = "WHERE match = (SELECT match FROM live_match_rounds WHERE round = ?) ORDER BY round"
    return select(tx, where, round_id)


def first_round(tx: Tx, round_id: int) -> int:
    return int(
        tx.value("SELECT match FROM live_match_rounds WHERE round = ?", round_id) or round_id
    )


def last_round(tx: Tx, round_id: int) -> int:
    return max((each.round for each in chain(tx, round_id)), default=round_id)


def first_unseen(tx: Tx, player: int, round_id: int) -> int:
    """Where a player takes up a series, so that no round of it ends without their seeing how."""
    found = tx.value(
        """SELECT min(round) FROM live_match_rounds JOIN seats USING (round)
           WHERE match = ? AND player = ? AND NOT seen >> seat & 1""",
        *(first_round(tx, round_id), player),
    )
    return int(found or round_id)


def note_seen(tx: Tx, round_id: int, seat: int) -> None:
    tx.run("UPDATE live_match_rounds SET seen = seen | 1 << ? WHERE round = ?", seat, round_id)


def winners(tx: Tx, round_id: int) -> list[int | None]:
    return [each.winner for each in chain(tx, round_id)]


def rounds_with(tx: Tx, row: RoundRow) -> list[RoundRow]:
    """The round and all the rest of its series, in order."""
    found = (rows.get(tx, each.round) for each in chain(tx, row.id))
    return [each for each in found if each] or [row]


def add_round(tx: Tx, round_id: int, first: int, before: Tally) -> None:
    tx.run(
        """INSERT INTO live_match_rounds (round, match, best_of, won0, won1, drawn)
           VALUES (?, ?, ?, ?, ?, ?)""",
        *(round_id, first, before.best_of, *before.won, before.drawn),
    )


def note_result(tx: Tx, round_id: int, winner: int | None, next_round: int | None) -> None:
    sql = "UPDATE live_match_rounds SET winner = ?, next_round = ? WHERE round = ?"
    tx.run(sql, winner, next_round, round_id)


def unpaid(step: Step) -> Step:
    """The end of a round whose stakes go on to the next."""
    return replace(step, returned=step.staked, payouts=(step.staked,) * len(step.payouts))


def unpaid_view(view: View[Any]) -> View[Any]:
    """The same end, as a seat or a watcher is shown it."""
    return replace(view, net=0, nets=(0,) * len(view.nets))


def as_paid(tx: Tx, row: RoundRow, step: Step) -> Step:
    """What a stored round's record gives, put as its money really went."""
    in_series = of_round(tx, row.id) if row.kind == "live" else None
    return unpaid(step) if in_series and in_series.next_round else step
