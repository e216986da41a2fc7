"""Holding a hall's books to what its callers saw, without relying on the hall's own audit."""

import re
from collections import Counter, defaultdict
from itertools import accumulate

from engine.record import parse_record
from engine.round import restore
from tests.support.kills.sights import sights

START, TOP_UP, FOR_A_CARD, PRIZES = 1_000_000, 100, 25, (101, 303, 707)
MONEY = f"""
[money]
start = {START}
top_up = {TOP_UP}
way_back = {TOP_UP}
way_back_card = {FOR_A_CARD}
max_bet = {START}
rounds_per_day = 0
reset_each_season = %s
[ladder]
puddle = {PRIZES[0]}
marmalade = {PRIZES[1]}
old_hoot = {PRIZES[2]}
prizes_per_day = {START}
"""
POTS_OF_SIX = "seats WHERE seat = 5 AND stake AND payout IS NOT NULL"
_SHOWN_ONCE = ("prize", "way-back", "apology")  # the others may be shown again
_KILLED_WORKER = "A worker process ended with status -9"
_LOCKED_OUT = "dicehall.db is locked"  # for ten seconds, as it can be on a starved machine
_DAY = "date(%s, 'unixepoch', 'localtime')"


async def check_books(launcher, hall, callers, resets, tally):
    """Adds to the tally's faults, and to what it has found. Nothing may be running."""
    status, said = await launcher.run(hall, "sysop", "check")
    if status:
        tally.faults.append(f"sysop check: {said}")
    errors = [line for line in re.findall(".* ERROR .*", hall.log) if _KILLED_WORKER not in line]
    tally.faults += [f"The log says: {line}" for line in errors if _LOCKED_OUT not in line]
    locked_out = sum(_LOCKED_OUT in line for line in errors)
    tally.found["waits for the lock that were given up"] += locked_out
    books = _Books(hall, resets)
    books.public["apology",] = locked_out
    for caller in callers:
        seen, kept = Counter(sights(caller.transcript)), books.kept[caller.name]
        for sight, times in seen.items():
            times = times if sight[0] in _SHOWN_ONCE else 1
            tally.found[f"shown, and in the books: {sight[0]}"] += times
            if kept[sight] + books.public[sight] < times:
                tally.faults.append(f"{caller.name} saw {sight}, which is not in the books.")
    tally.faults += [*books.worth_faults(), *books.gift_faults()]
    tally.found += books.sizes()


class _Books:
    def __init__(self, hall, resets):
        self._query = hall.query
        self._season, self._began = self._query("SELECT id, began FROM seasons")[-1]
        if not resets:
            self._season = self._began = 0
        self.kept = defaultdict(Counter)  # by name: all that they can rightly have been shown
        self.public = Counter()  # and that anybody can
        self._worth = defaultdict(lambda: START)  # by name: what the records say it should be
        self._read_rounds()
        self._read_ledger()
        self._read_contests()

    def _read_rounds(self):
        """From their records alone. A match pays by its last round."""
        seated = defaultdict(list)
        for round_id, name in self._query(
            "SELECT round, name FROM seats LEFT JOIN players ON id = player ORDER BY round, seat"
        ):
            seated[round_id].append(name)
        for round_id, owner, record, state, season, goes_on in self._query(
            """SELECT rounds.id, name, record, state, season, next_round FROM rounds
               LEFT JOIN players ON players.id = owner
               LEFT JOIN live_match_rounds ON round = rounds.id"""
        ):
            played = restore(record := parse_record(record))
            game, names, nets = played.game, seated[round_id] or [owner], ()
            self.public["stake", game.staked] += 1
            if state == "done" and not goes_on:
                nets = game.nets
                for name, net in zip(names, nets, strict=False):
                    self.kept[name]["result", record.game, net] += 1
                self.kept[names[0]]["score", played.result().get("score")] += 1
            elif state == "open" and record.game == "craps":  # it settles some bets as it goes
                nets = (game.returned + game.on_table() - game.staked,)
            for name, net in zip(names, nets, strict=False):
                self._worth[name] += net if season >= self._season else 0

    def _read_ledger(self):
        amounts = defaultdict(list)
        for name, amount, kind, at in self._query(
            """SELECT name, amount, kind, at FROM ledger JOIN players ON players.id = player
               ORDER BY ledger.id"""
        ):
            amounts[name].append(amount)
            if kind in ("prize", "way-back", "top-up"):  # which `gift_faults` looks into
                self.kept[name][kind, amount] += 1
                self._worth[name] += amount if at >= self._began else 0
        for name, each in amounts.items():
            self.kept[name].update(("bankroll", held) for held in accumulate(each))

    def _read_contests(self):
        for name, state in self._query(
            "SELECT name, state FROM matches JOIN players ON players.id = player"
        ):
            self.kept[name]["ladder", state] += 1
        for name, score, against, has_won in self._query(
            """SELECT name, own.score, other.score, winner.came_from = own.place
               FROM cup_places own JOIN players ON players.id = own.player
               LEFT JOIN cup_places other ON other.cup = own.cup AND other.place != own.place
                   AND other.place / 2 = own.place / 2
               LEFT JOIN cup_places winner ON (winner.cup, winner.place) = (own.cup, own.place / 2)
            """
        ):
            self.kept[name].update([("score", score), ("cup pair", bool(has_won), score, against)])
        for name, score in self._query(
            """SELECT name, ahead.score FROM cup_cards_ahead AS ahead
               JOIN cup_places AS own ON (own.cup, own.place) = (ahead.cup, standing)
               JOIN players ON players.id = player"""
        ):
            self.kept[name]["score", score] += 1

    def worth_faults(self):
        for name, worth in self._query(
            """SELECT name, bankroll + (SELECT coalesce(sum(held), 0) FROM rounds
                   WHERE owner = players.id OR id IN (SELECT round FROM seats
                       WHERE player = players.id AND state IN ('taken', 'left')))
               FROM players"""
        ):
            if worth != self._worth[name]:
                yield f"{name} is worth {worth}, but the rounds give {self._worth[name]}."

    def gift_faults(self):
        """The money that comes from no round."""
        beaten = self._query("SELECT DISTINCT player, game, level FROM matches WHERE state = 'won'")
        won = Counter((player, PRIZES[level]) for player, _, level in beaten)
        paid = Counter(self._query("SELECT player, amount FROM ledger WHERE kind = 'prize'"))
        if won != paid:
            yield f"Prizes not paid: {[*won - paid]}. Paid and not won: {[*paid - won]}."
        for player, day, kind, times, amount, cards in self._query(
            f"""SELECT player, {_DAY % "at"}, kind, count(*), sum(amount),
                   (SELECT count(*) FROM rounds WHERE owner = player AND game = 'yahtsee'
                        AND state = 'done' AND {_DAY % "moved"} = {_DAY % "at"})
                FROM ledger WHERE kind IN ('top-up', 'way-back') GROUP BY 1, 2, 3"""
        ):
            is_too_much = times > 1 if kind == "top-up" else amount > cards * FOR_A_CARD
            if is_too_much or amount > TOP_UP:
                yield f"Player {player} had {times} of {kind} on {day}, making {amount}."

    def sizes(self):
        counted = {
            "rounds finished": "rounds WHERE state = 'done'",
            "rounds finished between callers": "rounds WHERE state = 'done' AND kind = 'live'",
            "Dailies finished": "rounds WHERE state = 'done' AND kind = 'daily'",
            "matches of three": "live_match_rounds WHERE round = match AND best_of = 3",
            "matches of five": "live_match_rounds WHERE round = match AND best_of = 5",
            "turn clocks run out": "seats WHERE left_by = 'clock'",
            "pots of six paid": POTS_OF_SIX,
            "seats with a turn played for them": "seats WHERE unchosen != '[]'",
            "seats given up by missing turns": "seats WHERE left_by = 'missed'",
            "cups finished": "cups WHERE state = 'done'",
            "callers' cup cards": "cup_places WHERE level IS NULL AND score IS NOT NULL",
            "prizes paid": "ledger WHERE kind = 'prize'",
            "ways back paid": "way_back",
        }
        return Counter(
            {name: self._query(f"SELECT count(*) FROM {of}")[0][0] for name, of in counted.items()}
        )
