"""Matches on the ladder, and their prizes.

A win climbs to the next opponent at that game, and a loss drops one. A first victory's prize is
paid once, within the day's limit, and never passed on.
"""

from msgspec import Struct

from door.base.errors import Refused
from door.base.names import HOUSE_NAMES
from door.base.text import dollars
from door.core import ledger
from door.core.round_state import RoundRow
from door.core.rounds import rows
from door.db.tx import Tx
from door.features.ladder.headlines import FirstVictory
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


def round_totals(tx: Tx, player: int) -> tuple[int, int, int]:
    """The rounds that they have finished, won and lost."""
    rounds, won, lost = tx.rows(
        """SELECT count(*), count(*) FILTER (WHERE winner = 0), count(*) FILTER (WHERE winner = 1)
           FROM matches JOIN match_rounds ON match = matches.id JOIN rounds ON rounds.id = round
           WHERE player = ? AND rounds.state = 'done'""",
        player,
    )[0]
    return rounds, won, lost


def add_round(tx: Tx, match: Match, row: RoundRow) -> None:
    match_id = match.id or tx.insert(
        "INSERT INTO matches (player, game, level, goal, state) VALUES (?, ?, ?, ?, 'open')",
        *(row.owner, match.game, match.level, match.goal),
    )
    tx.run("INSERT INTO match_rounds (round, match) VALUES (?, ?)", row.id, match_id)


def count_round(tx: Tx, player: int, round_id: int, winner: int | None) -> None:
    tx.run("UPDATE match_rounds SET winner = ? WHERE round = ?", winner, round_id)
    match = of_round(tx, round_id)
    tx.run("UPDATE matches SET state = ? WHERE id = ?", match.due_state, match.id)
    if match.due_state == "won" and note_victory(tx, player, match.game, match.level):
        news.report(tx, FirstVictory(match.game, match.level), player)


class Victory(Struct, frozen=True):
    game: str
    level: int
    prize: int
    entry: int | None  # in the ledger

    @property
    def owed(self) -> int:
        return self.prize if self.entry is None else 0


def victories(tx: Tx, player: int | None) -> list[Victory]:
    sql = "SELECT game, level, prize, entry FROM victories WHERE player = ? ORDER BY level, game"
    return [Victory(*row) for row in tx.rows(sql, player)]


def note_victory(tx: Tx, player: int, game: str, level: int) -> bool:
    """Whether it is the first."""
    sql = "INSERT OR IGNORE INTO victories (player, game, level, prize) VALUES (?, ?, ?, ?)"
    is_first = bool(tx.run(sql, player, game, level, tx.config.ladder.prize(level)))
    pay_owed(tx, player)
    return is_first


def payable(tx: Tx, player: int) -> list[tuple[Victory, int]]:
    """The waiting prizes that today has room for. The sysop may have lowered the limit since."""
    limit = tx.config.ladder.prizes_per_day
    waiting = [victory for victory in victories(tx, player) if victory.owed]
    if not (waiting and limit):
        return []
    room = limit - tx.value(
        """SELECT coalesce(sum(amount), 0) FROM ledger
           WHERE player = ? AND kind = 'prize' AND amount > 0 AND at >= ?""",
        *(player, tx.midnight),
    )
    found = []
    for victory in waiting:
        if (amount := min(victory.owed, limit)) <= room:
            found.append((victory, amount))
            room -= amount
    return found


def pay_owed(tx: Tx, player: int) -> int:
    due = payable(tx, player)
    for victory, amount in due:
        note = f"beat {HOUSE_NAMES[victory.level]} at {GAMES[victory.game].title}"
        ledger.pay(tx, player, amount, "prize", note=note)
        tx.run(
            """UPDATE victories SET prize = ?, entry = (SELECT max(id) FROM ledger)
               WHERE player = ? AND game = ? AND level = ?""",
            *(amount, player, victory.game, victory.level),
        )
        _add_prize_money(tx, player, amount)
    return sum(amount for _, amount in due)


def revoke(tx: Tx, player: int, game: str, level: int, reason: str) -> None:
    for row in tx.rows(
        """DELETE FROM victories WHERE player = ? AND game = ? AND level = ?
           RETURNING game, level, prize, entry""",
        *(player, game, level),
    ):
        take_back(tx, player, Victory(*row), reason)


def take_back(tx: Tx, player: int, victory: Victory, reason: str) -> None:
    """The house bears what has been spent, or wiped out by a new season or by signing up."""
    if victory.entry is None:
        return
    is_wiped = victory.entry < ledger.signed_up_at(tx, player) or tx.value(
        "SELECT note IS NULL FROM ledger WHERE kind = 'season' AND id > ? ORDER BY id DESC LIMIT 1",
        victory.entry,
    )
    found = 0 if is_wiped else min(victory.prize, ledger.bankroll(tx, player))
    ledger.pay(tx, player, victory.prize - found, "sysop", note="a prize that was not recovered")
    ledger.pay(tx, player, -victory.prize, "prize", note=reason)
    _add_prize_money(tx, player, -found)


def merge(tx: Tx, old: int, kept: int) -> list[Victory]:
    """Returns the victories that both had, whose second prizes are to be taken back."""
    tx.run("UPDATE OR IGNORE victories SET player = ? WHERE player = ?", kept, old)
    _add_prize_money(tx, kept, _prize_money(tx, old))
    return victories(tx, old)


def forgo_prizes(tx: Tx, player: int) -> None:
    """Their victories stand, but none that is won or under way will pay any more."""
    for match in select(tx, "WHERE player = ? AND state = 'open'", player):
        if (row := last_round(tx, match)) and row.state == "open":
            rows.close_unplayed(tx, row.id, "withdrawn")
        tx.run("UPDATE matches SET state = 'void' WHERE id = ?", match.id)
    tx.run("UPDATE victories SET prize = 0 WHERE player = ? AND entry IS NULL", player)
    tx.run("DELETE FROM prize_money WHERE player = ?", player)


def forget_spent(tx: Tx, player: int) -> None:
    """Prize money is the last to be lost, but nobody has more of it than they are worth."""
    worth = ledger.bankroll(tx, player) + ledger.staked(tx, player)
    tx.run("UPDATE prize_money SET amount = ?2 WHERE player = ?1 AND amount > ?2", player, worth)


def require_own_money(tx: Tx, player: int, stake: int) -> None:
    """Or second accounts could climb the ladder, and lose their prizes to the first."""
    free = max(0, ledger.bankroll(tx, player) - _prize_money(tx, player))
    if stake and not free:
        raise Refused("Prize money is for the house's tables, and you have no other. Play for $0.")
    if stake > free:
        raise Refused(f"Prize money is for the house's tables. You can stake {dollars(free)} here.")


def _prize_money(tx: Tx, player: int) -> int:
    return tx.value("SELECT amount FROM prize_money WHERE player = ?", player) or 0


def _add_prize_money(tx: Tx, player: int, amount: int) -> None:
    tx.run(
        """INSERT INTO prize_money VALUES (?1, max(0, ?2))
           ON CONFLICT DO UPDATE SET amount = max(0, amount + ?2)""",
        *(player, amount),
    )
