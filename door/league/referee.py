"""Believing another board's scores only as far as they can be checked."""

import asyncio
import hashlib
from functools import cache, lru_cache

import msgspec

from door.config import League
from door.league.message import Game, Message
from door.league.standings import harmless
from door.store.daily import Daily, league_daily
from door.store.league import Report, Score, Word, utc_day
from engine.daily import daily_dice
from engine.dice import digits
from engine.game import Roll
from engine.record import MalformedRecord, Record
from engine.round import DiceSource, IllegalRecord, Round, restore

# The sender's midnight may come a little before ours. The lists wait for ours.
_EARLY_SECONDS = 600


async def check(
    league: League, board: str, word: Word, message: Message, proven: set[bytes]
) -> tuple[Report, int]:
    """What can be listed, and how many games cannot. Games in `proven` are not replayed again."""
    said = message.standings
    games: list[tuple[Game, Daily | None]] = [(game, None) for game in said.yahtsee]
    if said.day and said.day < utc_day(word.heard + _EARLY_SECONDS):
        today = league_daily(league, said.day.isoformat())
        games += [(game, today) for game in said.daily]
    scores = []
    for game, daily in games:
        proof = _digest(game, daily)
        if proof not in proven:
            await asyncio.sleep(0)  # callers go first
            if not replays(game, daily):
                continue
        name = harmless(game.name)
        if daily:
            scores.append(Score("daily", daily.day, name, game.score, proof))
        else:
            scores.append(Score("yahtsee", said.month, name, game.score, proof))
    failed = len(said.yahtsee) + len(said.daily) - len(scores)
    scores += [Score("richest", "", harmless(each.name), each.bankroll) for each in said.richest]
    return Report(board, word, harmless(said.hall), said.month, scores), failed


def replays(game: Game, daily: Daily | None) -> bool:
    """Whether the game is legal, finished and worth its score; a Daily, on that day's dice."""
    due: list[str] = []

    def watch(played: Round) -> None:
        if daily and isinstance(played.pending, Roll):
            due.append(digits(_dice(daily.seed)(played.pending)))

    record = Record("yahtsee", game.faces, game.moves, rules=game.rules)
    try:
        played = restore(record, watch if daily else None)
    except (MalformedRecord, IllegalRecord):
        return False
    if daily and (game.rules != daily.rules or game.faces != "".join(due)):
        return False
    return played.result().get("score") == game.score


@lru_cache(maxsize=2)
def _dice(seed: bytes) -> DiceSource:
    """Every board's players roll the same dice, and each die costs a hash."""
    return cache(daily_dice(seed))


def _digest(game: Game, daily: Daily | None) -> bytes:
    return hashlib.sha256(msgspec.json.encode((game, daily))).digest()[:16]
