"""The rounds that anyone may look at, which are only those between two callers; and who does.

A process writes its own watchers, guests among them.
"""

from msgspec import Struct, json

from door.base.names import PAST_PLAYER
from door.core import signals
from door.core.accounts import calls, players
from door.core.round_state import Cause, RoundRow
from door.core.rounds import rows, seating, series, turn_clock
from door.core.rounds.rows import UNFINISHED
from door.core.rounds.series import SeriesRound
from door.db import locks
from door.db.tx import Tx

MOST_NAMED = 5
_FINISHED = f"{rows.LIVE_RESULT} AND {series.IS_LAST}"
_LATEST = "ORDER BY moved DESC, id DESC LIMIT ?"
_SEATS_ON = "(SELECT count(*) FROM seats JOIN calls USING (player) WHERE round = rounds.id)"
_BOTH_WELCOME = """(SELECT count(*) = 2 AND sum(NOT banned) = 2 FROM seats
                    LEFT JOIN players ON players.id = player WHERE round = rounds.id)
                   AND (SELECT is_public FROM parties WHERE parties.id = party)"""


class Facts(Struct, frozen=True):
    """All that is known of a table apart from its play. It has no die in it."""

    round: int
    game: str
    state: str
    players: tuple[int | None, int | None]  # by seat; None for one who has been removed
    names: tuple[str, str]
    are_on: tuple[bool, bool]
    next_round: int | None  # the same two callers' next at this game, once this one is done
    in_series: SeriesRound | None
    seconds_a_move: int | None  # if they have agreed a turn clock
    due: float | None  # by that clock
    forfeit_cause: Cause


def begun(tx: Tx, round_id: int) -> RoundRow | None:
    where = "WHERE id = ? AND kind = 'live' AND state NOT IN ('offered', 'withdrawn')"
    return next(iter(rows.select(tx, where, round_id)), None)


def public_facts(tx: Tx, round_id: int) -> Facts | None:
    """For one who has only a round's number. A round that no list would show has none."""
    where = f"""WHERE id = ? AND kind = 'live' AND state IN ('open', 'done') AND {_BOTH_WELCOME}"""
    return next((facts(tx, row) for row in rows.select(tx, where, round_id)), None)


def in_play(tx: Tx, count: int) -> list[RoundRow]:
    """Those whose players are on come first."""
    where = f"""WHERE kind = 'live' AND {UNFINISHED} AND state = 'open' AND {_BOTH_WELCOME}
                ORDER BY {_SEATS_ON} DESC, id LIMIT ?"""
    return rows.select(tx, where, count)


def count_live(tx: Tx) -> int:
    """The tables at which both players are on."""
    sql = f"""SELECT count(*) FROM rounds WHERE kind = 'live' AND {UNFINISHED} AND state = 'open'
              AND {_SEATS_ON} = 2"""
    return int(tx.value(sql))


def finished(tx: Tx, count: int) -> list[RoundRow]:
    """The latest first. A series is there once, by its last round."""
    where = f"INDEXED BY live_results WHERE {_FINISHED} AND {_BOTH_WELCOME} {_LATEST}"
    return rows.select(tx, where, count)


def finished_by(tx: Tx, player: int, count: int) -> list[RoundRow]:
    return seating.latest_results(tx, player, count)


def facts(tx: Tx, row: RoundRow) -> Facts:
    one, other = row.players[:2]
    in_series, clock = series.of_round(tx, row.id), turn_clock.of_round(tx, row)
    return Facts(
        round=row.id,
        game=row.game,
        state=row.state,
        players=(one, other),
        names=(players.name_of(tx, one) or PAST_PLAYER, players.name_of(tx, other) or PAST_PLAYER),
        are_on=(calls.is_on(tx, one), calls.is_on(tx, other)),
        next_round=(in_series and in_series.next_round) or _rematch(tx, row),
        in_series=in_series,
        seconds_a_move=clock.terms.seconds if clock and clock.due else None,
        due=clock.due if clock else None,
        forfeit_cause=max(seat.left_by for seat in row.seats),
    )


def round_before(tx: Tx, in_series: SeriesRound) -> int | None:
    earlier = (
        each.round for each in series.chain(tx, in_series.round) if each.round < in_series.round
    )
    return max(earlier, default=None)


def _rematch(tx: Tx, row: RoundRow) -> int | None:
    if row.state != "done":
        return None
    sql = "SELECT min(id) FROM rounds WHERE party = ? AND id > ? AND state IN ('open', 'done')"
    later: int | None = tx.value(sql, row.party, row.id)
    return later


Watched = tuple[int, int, int]  # low, high and round
Watchers = list[int | None]  # in the order that they came; None is a guest


class Audience(Struct, frozen=True):
    names: tuple[str, ...] = ()
    unnamed: int = 0  # the other members
    guests: int = 0

    @property
    def size(self) -> int:
        return len(self.names) + self.unnamed + self.guests


def note_watchers(tx: Tx, process: str, changed: dict[Watched, Watchers]) -> None:
    for table, watchers in changed.items():
        sql = "DELETE FROM audiences WHERE (low, high, round, process) = (?, ?, ?, ?)"
        tx.run(sql, *table, process)
        if watchers:
            members = [player for player in watchers if player is not None]
            tx.run(
                "INSERT INTO audiences VALUES (?, ?, ?, ?, ?, ?, ?)",
                *(*table, process, json.encode(members[-MOST_NAMED:]).decode()),
                *(len(members), len(watchers) - len(members)),
            )
        _tell_players(tx, *table[:2])


def audience_at(tx: Tx, table: Watched) -> Audience:
    """With any who are still at the pair's last round, or have gone ahead to their next."""
    found = tx.rows(
        """SELECT process, named, members, guests FROM audiences JOIN rounds ON id = round
           WHERE low = ?1 AND high = ?2 AND (round = ?3 OR state = 'done' OR round > ?3 AND game = (
               SELECT game FROM rounds WHERE id = ?3 AND state = 'done'))""",
        *table,
    )
    alive = [rest for process, *rest in found if locks.is_running(tx.config, process)]
    named = [player for listed, _, _ in alive for player in json.decode(listed)][:MOST_NAMED]
    names = tuple(filter(None, (players.name_of(tx, player) for player in named)))
    members, guests = sum(row[1] for row in alive), sum(row[2] for row in alive)
    return Audience(names, members - len(names), guests)


def audience_sizes(tx: Tx) -> dict[int, int]:
    """By round."""
    dead = json.encode(dead_processes(tx)).decode()
    sql = """SELECT round, sum(members + guests) FROM audiences
             WHERE process NOT IN (SELECT value FROM json_each(?)) GROUP BY round"""
    return dict(tx.rows(sql, dead))


def processes(tx: Tx) -> list[str]:
    return [name for (name,) in tx.rows("SELECT DISTINCT process FROM audiences")]


def dead_processes(tx: Tx) -> list[str]:
    return [name for name in processes(tx) if not locks.is_running(tx.config, name)]


def forget_the_dead(tx: Tx) -> None:
    for process in dead_processes(tx):
        for pair in tx.rows("DELETE FROM audiences WHERE process = ? RETURNING low, high", process):
            _tell_players(tx, *pair)


def _tell_players(tx: Tx, low: int, high: int) -> None:
    signals.send(tx, low)
    signals.send(tx, high)
