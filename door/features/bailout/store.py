"""Money for a player who is broke, earned by the day's puzzles and cards.

It is bounded for each day, and kept from other callers, so a second account has nothing to pass on.
"""

from msgspec import Struct

from door.base.errors import Refused
from door.base.text import dollars
from door.core import ledger, seasons
from door.core.accounts import calls, players
from door.core.accounts.calls import ActiveCall
from door.core.round_state import NO_SEASON
from door.core.rounds import rows
from door.db.tx import Tx
from door.features.puzzles import store as puzzles
from engine.games import GAMES

KIND = "way-back"
_CARDS_LOOKED_AT = 200  # of a game's latest, so that the cost does not grow with a history
_OWN = f"way_back.player = ?1 AND entry > {ledger.SIGNED_UP_AT}"  # and not a guest's that they were


class Bailout(Struct, frozen=True):
    due: int = 0  # earned, and to be paid now
    to_earn: int = 0  # after that, today


def card_games() -> list[str]:
    """Those that are played alone for a score, and so need no money."""
    return [key for key, game in GAMES.items() if game.solitaire and game.has_score]


def look(tx: Tx, player: int) -> Bailout:
    """It opens when they are broke, stakes included, and then stays open for the day."""
    money = tx.config.money
    worth = ledger.bankroll(tx, player) + ledger.staked(tx, player)
    if worth >= money.way_back:
        return Bailout()
    paid = _paid_on(tx, player, seasons.hall_day(tx))
    if worth >= money.min_bet and not paid:
        return Bailout()
    # What they lost to a caller may only have been left with a friend.
    room = max(0, money.way_back - max(worth, paid + _lost_to_callers(tx, player)))
    due = max(0, min(room, _earned(tx, player) - paid))
    return Bailout(due, room - due)


def collect(tx: Tx, caller: ActiveCall) -> tuple[Bailout, int]:
    """Pays what is due. Returns that, and the bankroll."""
    held, player, day = calls.require(tx, caller), caller.player, seasons.hall_day(tx)
    found = look(tx, player)
    if found.due:
        allowed = min(tx.config.money.way_back, _earned(tx, player))
        first = tx.value(f"SELECT min(first) FROM way_back WHERE {_OWN} AND day = ?2", player, day)
        ledger.pay(tx, player, found.due, KIND)
        entry = tx.value("SELECT max(id) FROM ledger")
        tx.run(
            "INSERT INTO way_back VALUES (?, ?, ?, ?, ?)",
            *(entry, player, day, first or entry, allowed),
        )
    return found, held + found.due


def require_own_money(tx: Tx, player: int, stake: int) -> None:
    """For a stake against a caller. A top-up or a new season makes it money like any other."""
    sql = f"SELECT day, entry FROM way_back WHERE {_OWN} ORDER BY day DESC, entry DESC LIMIT 1"
    latest = tx.row(sql, player)
    if latest is None:
        return
    day, entry = latest
    if day >= seasons.hall_day(tx):  # or it could be changed into winnings first
        raise Refused("The house staked you today, so play callers for $0 until tomorrow.")
    free = max(0, ledger.bankroll(tx, player) - _paid_on(tx, player, day))
    if stake > free and not tx.value(
        "SELECT 1 FROM ledger WHERE player = ? AND id > ? AND kind IN ('top-up', 'season') LIMIT 1",
        *(player, entry),
    ):
        if not free:
            raise Refused("The house staked you all that you have, so play callers for $0.")
        raise Refused(f"The house staked you, so only {dollars(free)} may go against a caller.")


def _paid_on(tx: Tx, player: int, day: str) -> int:
    return int(
        tx.value(
            f"""SELECT coalesce(sum(amount), 0) FROM way_back JOIN ledger ON ledger.id = entry
                WHERE {_OWN} AND day = ?2""",
            *(player, day),
        )
    )


def _earned(tx: Tx, player: int) -> int:
    """Today, whether before they were broke or since. A guest's cards earn an account nothing."""
    solved = puzzles.solved_today(tx, player)
    cards = sum(
        tx.value(
            """SELECT count(*) FROM (SELECT * FROM rounds INDEXED BY rounds_by_player
                   WHERE owner = ? AND game = ? ORDER BY id DESC LIMIT ?)
               WHERE kind != 'live' AND state = 'done' AND score IS NOT NULL AND moved >= ?
                   AND (season = ?) = ?""",
            *(player, game, _CARDS_LOOKED_AT, tx.midnight, NO_SEASON, players.is_guest(tx, player)),
        )
        for game in card_games()
    )
    return int(solved * tx.config.money.way_back_puzzle + cards * tx.config.money.way_back_card)


def _lost_to_callers(tx: Tx, player: int) -> int:
    """Today, less what they won."""
    sql = f"SELECT sum(stake - payout) FROM {rows.OWN_RESULTS} AND ended >= ?2"
    lost = tx.value(sql, player, tx.midnight)
    return max(0, int(lost or 0))
