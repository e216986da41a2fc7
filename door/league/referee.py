"""Believing another board's scores only as far as they can be checked."""

import asyncio
import hashlib

import msgspec

from door.config import League
from door.league.message import Game, Message
from door.league.replay import replays
from door.league.standings import harmless
from door.store.rounds.daily import Daily, league_daily
from door.store.scores.league import Report, Score, Word, utc_day

# The sender's midnight may come a little before ours. The lists wait for ours.
_EARLY_SECONDS = 600


async def check(
    league: League, board: str, word: Word, message: Message, proven: set[bytes]
) -> tuple[Report, int]:
    """What can be listed, and how many games cannot. Games in `proven` are not replayed again."""
    said = message.standings
    games: list[tuple[Game, Daily | None]] = [(game, None) for game in said.yahtsee]
    if said.day and said.day < utc_day(word.heard + _EARLY_SECONDS):
        day = league_daily(league, said.day.isoformat())
        games += [(game, day) for game in said.daily]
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


def _digest(game: Game, daily: Daily | None) -> bytes:
    return hashlib.sha256(msgspec.json.encode((game, daily))).digest()[:16]
