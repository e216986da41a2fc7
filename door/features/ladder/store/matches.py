"""Matches on the ladder. A win climbs to the next opponent at that game, and a loss drops one."""

from msgspec import Struct

from door.core.round_state import RoundRow
from door.core.rounds import rows
from door.db.tx import Tx
from door.features.ladder.headlines import FirstVictory
from door.features.ladder.store import prizes
from door.features.news import store as news
from engine.games import GAMES
from engine.levels import BEGINNER, STRONGEST

TABLE = "the ladder at "  # and then a game's key, as a browser's session stores it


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
        news.report(tx, FirstVictory(match.game, match.level), player)
