"""The prize for a first victory: paid once, within the day's limit, and never passed on."""

from msgspec import Struct

from door.base.errors import Refused
from door.base.names import HOUSE_NAMES
from door.base.text import dollars
from door.core import ledger
from door.db.tx import Tx
from engine.games import GAMES


class Victory(Struct, frozen=True):
    game: str
    level: int
    prize: int
    entry: int | None  # in the ledger

    @property
    def owed(self) -> int:
        return self.prize if self.entry is None else 0


def victories(tx: Tx, player: int) -> list[Victory]:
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
    """The house bears what has been spent, or wiped out by a new season."""
    if victory.entry is None:
        return
    is_wiped = tx.value(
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


def forget_spent(tx: Tx, player: int) -> None:
    """Prize money is the last to be lost, but nobody has more of it than they are worth."""
    worth = ledger.bankroll(tx, player) + ledger.staked(tx, player)
    tx.run("UPDATE prize_money SET amount = ?2 WHERE player = ?1 AND amount > ?2", player, worth)


def require_own_money(tx: Tx, player: int, stake: int) -> None:
    """Or second accounts could climb the ladder, and lose their prizes to the first."""
    free = max(0, ledger.bankroll(tx, player) - _prize_money(tx, player))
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
