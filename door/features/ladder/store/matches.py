"""Matches on the ladder. A win climbs to the next opponent at that game, and a loss drops one."""

from msgspec import Struct

from door.base.names import HOUSE_NAMES
from door.core.rounds import rows
from door.core.rounds.rows import RoundRow
from door.db.tx import Tx
from door.features.ladder.store import prizes
from door.features.news import store as news
from engine.games import GAMES
from engine.levels import BEGINNER, STRONGEST


class Match(Struct, frozen=True):
    id: int | None  # None until its first round begins
    game: str
    level: int
    goal: int
    state: str = "open"
    won: int = 0  # rounds
    lost: int = 0

    @property
    def due_state(self) -> str:
        return "won" if self.won >= self.goal else "lost" if self.lost >= self.goal else "open"

    @property
    def next_level(self) -> int:
        if self.state == "won":
            return min(self.level + 1, STRONGEST)
        return max(self.level - 1, BEGINNER)


def select(tx: Tx, where: str, *values: object) -> list[Match]:
    rounds_won = "(SELECT count(*) FROM match_rounds WHERE match = matches.id AND winner = {})"
    columns = f"id, game, level, goal, state, {rounds_won.format(0)}, {rounds_won.format(1)}"
    return [Match(*row) for row in tx.rows(f"SELECT {columns} FROM matches {where}", *values)]


def of_round(tx: Tx, round_id: int) -> Match:
    return select(tx, "WHERE id = (SELECT match FROM match_rounds WHERE round = ?)", round_id)[0]


def current(tx: Tx, player: int, game: str) -> Match:
    """The one that must be finished, or else the one that comes next."""
    whose = "WHERE player = ? AND game = ?"
    if begun := select(tx, f"{whose} AND state = 'open'", player, game):
        return begun[0]
    last = select(tx, f"{whose} AND state != 'void' ORDER BY id DESC LIMIT 1", player, game)
    return Match(None, game, last[0].next_level if last else BEGINNER, GAMES[game].match_wins)


def last_round(tx: Tx, match: Match) -> RoundRow | None:
    where = """WHERE id IN (SELECT round FROM match_rounds WHERE match = ?)
               AND state IN ('open', 'done') ORDER BY id DESC LIMIT 1"""
    return next(iter(rows.select(tx, where, match.id)), None)


def has_open(tx: Tx, player: int) -> bool:
    return bool(tx.value("SELECT 1 FROM matches WHERE player = ? AND state = 'open'", player))


def add_round(tx: Tx, match: Match, row: RoundRow) -> None:
    match_id = match.id or tx.insert(
        "INSERT INTO matches (player, game, level, goal, state) VALUES (?, ?, ?, ?, 'open')",
        *(row.player0, match.game, match.level, match.goal),
    )
    tx.run("INSERT INTO match_rounds (round, match) VALUES (?, ?)", row.id, match_id)


def count_round(tx: Tx, player: int, round_id: int, winner: int | None) -> None:
    tx.run("UPDATE match_rounds SET winner = ? WHERE round = ?", winner, round_id)
    match = of_round(tx, round_id)
    tx.run("UPDATE matches SET state = ? WHERE id = ?", match.due_state, match.id)
    if match.due_state == "won" and prizes.note_victory(tx, player, match.game, match.level):
        news.report(tx, player, _headline(match))


def leave_out(tx: Tx, row: RoundRow, reason: str) -> None:
    """An open match goes on without the void round. One that it decided is void too."""
    if row.kind != "ladder" or row.player0 is None:
        return
    tx.run("UPDATE match_rounds SET winner = NULL WHERE round = ?", row.id)
    match = of_round(tx, row.id)
    if match.state == match.due_state:
        return
    tx.run("UPDATE matches SET state = 'void' WHERE id = ?", match.id)
    where = "WHERE player = ? AND game = ? AND level = ? AND state = 'won' LIMIT 1"
    if not select(tx, where, row.player0, match.game, match.level):
        prizes.revoke(tx, row.player0, match.game, match.level, reason)
        tx.run("DELETE FROM news WHERE player = ? AND text = ?", row.player0, _headline(match))


def clashing_rounds(tx: Tx, old: int, kept: int) -> list[RoundRow]:
    """The open rounds of the matches that a merge calls off."""
    last = (last_round(tx, match) for match in _clashing(tx, old, kept))
    return [row for row in last if row and row.state == "open"]


def merge(tx: Tx, old: int, kept: int) -> None:
    for match in _clashing(tx, old, kept):
        tx.run("UPDATE matches SET state = 'void' WHERE id = ?", match.id)
    tx.run("UPDATE matches SET player = ? WHERE player = ?", kept, old)


def _clashing(tx: Tx, old: int, kept: int) -> list[Match]:
    where = """WHERE player = ? AND state = 'open'
               AND game IN (SELECT game FROM matches WHERE player = ? AND state = 'open')"""
    return select(tx, where, old, kept)


def _headline(match: Match) -> str:
    return f"beat {HOUSE_NAMES[match.level]} on the {GAMES[match.game].title} ladder."
