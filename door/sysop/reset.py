"""Starting the whole game afresh. Every table is either cleared or kept, and a test holds to it."""

from door.core import calendar, ledger
from door.core.accounts import calls
from door.core.rounds import rows
from door.db.tx import Tx
from door.features.daily.store import daily
from door.features.news import store as news
from door.sysop import idle, voiding

CLEARED = (
    *("rounds", "ledger", "allowances", "carried_seats", "chat", "posts", "calls"),
    "audiences",
    *("seasons", "stats", "bests", "fame", "dailies", "news"),
    *("tallies", "daily_spread", "latest_ratings", "rank_marks"),
    *("puzzles", "puzzle_answers", "way_back"),
    *("ungraded", "grades", "slips", "ratings", "results", "rivals"),
    *("live_match_rounds", "forfeits", "turn_clocks", "stopped_clocks"),
    *("cup_places", "cups", "cup_entries"),
    *("badges", "victories", "match_rounds", "matches", "prize_money"),
)
KEPT = {
    "players": "names, options, bans and mutes; each bankroll starts again",
    "accounts": "so that nobody can take another's name",
    "identities": "as accounts",
    "ssh_keys": "as accounts",
    "sessions": "browsers stay signed in, but at no table",
    "sysops": "who has the sysop's menu",
    "address_bans": "a ban outlasts the game",
    "switches": "what is open, and the message of the day",
    "closed_places": "as switches",
    "notices": "as signals",
    "hall": "the day; it gets a new season and a new secret",
    "clocks_tended": "a time, which matters only while a turn clock runs",
    "last_turn": "the calendar",
    "time_zone": "the calendar",
    "days_called": "the calendar",
    "file_mark": "by which a running server knows its file",
    "signals": "they tell callers why their calls have ended",
    "guests_on": "guests play on, in stores of their own",
    "call_totals": "every call so far",
    "league_boards": "other boards' word",
    "league_scores": "other boards' word",
    "league_sent": "other boards would ignore an earlier stamp",
    "sqlite_sequence": "a number must never come to mean another round, player or call",
}

_ENDED = "The sysop has started the whole game afresh. Call again, and begin anew."


def start_afresh(tx: Tx, *, forget_players: bool) -> None:
    for (player,) in tx.rows("SELECT player FROM calls"):
        calls.end_for(tx, player, _ENDED)
    spent = _attempts_to_remember(tx)
    for table in CLEARED:
        if table == "rounds" and spent:
            tx.run("DELETE FROM rounds WHERE day IS NOT ?", daily.current(tx).day)
        elif table == "dailies" and spent:
            tx.run("DELETE FROM dailies WHERE day != ?", daily.current(tx).day)
        else:
            tx.run(f"DELETE FROM {table}")
    sql = "INSERT INTO seasons (month, began) VALUES (?, ?)"
    season = tx.insert(sql, calendar.hall_day(tx)[:7], tx.now)
    tx.run("UPDATE hall SET season = ?, secret = randomblob(32)", season)  # so, new Daily dice
    tx.run("UPDATE rounds SET season = ?", season)
    for round_id in spent:
        voiding.mark_void(tx, round_id)
    if forget_players:
        idle.forget_all(tx)
    tx.run("UPDATE sessions SET at_table = NULL")
    tx.run("UPDATE players SET bankroll = 0")
    for (player,) in tx.rows("SELECT id FROM players"):
        ledger.pay(tx, player, tx.config.money.start, "start")
    daily.turn(tx)
    news.report(tx, None, "The whole game has started afresh.")


def _attempts_to_remember(tx: Tx) -> list[int]:
    """A league's dice cannot change, so whoever has seen today's must not play them again."""
    if not tx.config.in_league:
        return []
    where = "WHERE kind = 'daily' AND day = ?"
    return [row.id for row in rows.select(tx, where, daily.current(tx).day)]
