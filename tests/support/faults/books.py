"""Holding a hall's books to what its callers saw, without relying on the hall's own audit."""

import json
import re
from collections import Counter
from itertools import accumulate

from engine.games import GAMES
from engine.record import parse_record
from engine.round import restore

_GAMES = {game.title: key for key, game in GAMES.items()} | {"Daily Yahtsee": "yahtsee"}
_SIGHTS = re.compile(
    rf"^(?P<place>{'|'.join(_GAMES)})\.\r$"
    r"|You (?P<verb>win|lose) \$(?P<amount>[\d,]+)\."
    r"|^Final score: (?P<score>\d+)\."
    rf"|^(?P<title>{'|'.join(_GAMES)}) with .* ended: (?P<sign>[-+])\$(?P<ended>[\d,]+)\."
    r"|^Bankroll \$(?P<bankroll>[\d,]+)\."
    r"|(?P<apology>Sorry, .*|The hall could not save.*)",
    re.MULTILINE,
)


def sights(transcript):
    """Each thing that was shown, as (what, figure): a game and its result, or the bankroll."""
    game = None
    for seen in _SIGHTS.finditer(transcript):
        if seen["place"]:
            game = _GAMES[seen["place"]]
        elif seen["verb"]:
            yield game, _number(seen["amount"], seen["verb"] == "lose")
        elif seen["score"]:
            yield "score", int(seen["score"])
        elif seen["title"]:
            yield _GAMES[seen["title"]], _number(seen["ended"], seen["sign"] == "-")
        elif seen["bankroll"]:
            yield "bankroll", _number(seen["bankroll"])
        else:
            yield "apology", seen["apology"].strip()


def _number(figures, negative=False):
    return int(figures.replace(",", "")) * (-1 if negative else 1)


async def check_books(installed, callers, start, resets):
    """The faults found, and counts of what was looked at. Nothing may be running."""
    status, out, err = await installed.run("sysop", "check")
    faults = [f"sysop check: {out}{err}"] * (status != 0)
    faults += [f"The log says: {line}" for line in re.findall(".* ERROR .*", installed.log)]
    rounds = [json.loads(line) for line in installed.sysop("rounds").splitlines()]
    players = json.loads(installed.sysop("players", "--json"))
    counts = Counter(rounds=len(rounds), live=sum("live" in each for each in rounds))
    for caller in callers:
        seen, kept = set(sights(caller.transcript)), _kept(installed, rounds, caller.name)
        faults += [f"{caller.name} saw {each}, which is not in the books." for each in seen - kept]
        counts["bankrolls"] += sum(what == "bankroll" for what, _ in seen)
        counts["results"] += sum(what != "bankroll" for what, _ in seen)
        counts["unseen"] += sum(what in GAMES and net != 0 for what, net in kept - seen)
    earned = _earned(installed, rounds, resets)
    for player in players:
        worth, due = player["bankroll"] + player["staked"], start + earned[player["name"]]
        if worth != due:
            faults.append(f"{player['name']} is worth {worth}, but the rounds give {due}.")
    return faults, counts


def _nets(each):
    yield each["player"], each.get("net", 0)
    if each.get("live"):
        yield each["opponent"], -each["net"]


def _kept(installed, rounds, name):
    """Every result of this player's, and every bankroll that they have had."""
    amounts = installed.query(
        """SELECT amount FROM ledger JOIN players ON players.id = player
           WHERE name = ? ORDER BY ledger.id""",
        name,
    )
    return {
        *((each["game"], net) for each in rounds for who, net in _nets(each) if who == name),
        *(("score", each.get("score")) for each in rounds if each["player"] == name),
        *(("bankroll", held) for held in accumulate(amount for (amount,) in amounts)),
    }


def _earned(installed, rounds, resets):
    """What each has won since their bankroll was last set, from the rounds' records alone."""
    this_season = installed.query("SELECT id FROM rounds JOIN hall USING (season)")
    counted = {round_id for (round_id,) in this_season}
    earned = Counter()
    for each in rounds:
        if each["id"] in counted or not resets:
            for who, net in _nets(each):
                earned[who] += net
    # Craps settles some bets while its round is still open.
    for name, record in installed.query(
        """SELECT name, record FROM rounds JOIN players ON players.id = player0
           WHERE game = 'craps' AND state = 'open'"""
    ):
        game = restore(parse_record(record)).game
        earned[name] += game.returned + game.on_table() - game.staked
    return earned
