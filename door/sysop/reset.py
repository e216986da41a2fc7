"""Starting the whole game afresh."""

import json

from door.core import arrivals, ledger, seasons
from door.db.tx import Tx
from door.sysop import events, removal, voiding

_CLEARED = (
    *("ledger", "allowances", "carried_seats", "chat", "calls", "seasons"),
    *("live_match_rounds", "seats", "party_members", "parties", "refusals"),
    *("turn_clocks", "stopped_clocks", "unseen_results"),
)
_ENDED = "The sysop has started the whole game afresh. Call again, and begin anew."


def reset_hall(tx: Tx, *, forget_players: bool) -> None:
    for (player,) in tx.rows("SELECT player FROM calls"):
        arrivals.end_for(tx, player, _ENDED)
    kept = [round_id for each in events.outlasting_reset(tx) for round_id in each]
    tx.run("DELETE FROM rounds WHERE id NOT IN (SELECT value FROM json_each(?))", json.dumps(kept))
    tx.clear(*_CLEARED)
    sql = "INSERT INTO seasons (month, began) VALUES (?, ?)"
    season = tx.insert(sql, seasons.hall_day(tx)[:7], tx.now)
    tx.run("UPDATE hall SET season = ?, secret = randomblob(32)", season)
    tx.run("UPDATE rounds SET season = ?", season)
    for round_id in kept:
        voiding.mark_void(tx, round_id)
    events.hall_reset(tx)
    if forget_players:
        removal.forget_all(tx)
    tx.run("UPDATE sessions SET visit = NULL")
    tx.run("UPDATE players SET bankroll = 0, guest_bytes = 0")
    for (player,) in tx.rows("SELECT id FROM players"):
        ledger.pay(tx, player, tx.config.money.start, "start")
