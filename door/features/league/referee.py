"""Believing another board's scores only as far as they can be checked."""

import asyncio
import hashlib

import msgspec

from door.base.config import League
from door.features.daily.store.daily import Daily, league_daily
from door.features.league.message import Game, Message
from door.features.league.standings import harmless
from door.features.league.store import LEAGUE_GAME, Report, Score, Word, utc_day
from engine.daily import replay_daily
from engine.record import MalformedRecord, Record
from engine.round import IllegalRecord, restore

# The sender's midnight may come a little before ours. The lists wait for ours.
_EARLY_SECONDS = 600


async def check(
    league: League, board: str, word: Word, message: Message, proven: set[bytes]
) -> tuple[Report, int]:
    """What can be listed, and how many games cannot. Games in `proven` are not replayed again."""
    said = message.standings
    games: list[tuple[Game, Daily | None]] = [(game, None) for game in said.yahtsee]
    offered = len(games) + len(said.daily)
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
            scores.append(Score(LEAGUE_GAME, said.month, name, game.score, proof))
    failed = offered - len(scores)
    scores += [Score("richest", "", harmless(each.name), each.bankroll) for each in said.richest]
    scores += [Score("rating", "", harmless(each.name), each.rating) for each in said.ratings]
    if today := said.today:
        day_of = today.day.isoformat()
        scores += [Score("today", day_of, harmless(each.name), each.score) for each in today.cards]
    return Report(board, word, harmless(said.hall), said.month, scores), failed


def replays(game: Game, daily: Daily | None) -> bool:
    """Whether the game is legal, finished and worth its score; a Daily, on that day's dice."""
    record = Record(LEAGUE_GAME, game.faces, game.moves, rules=game.rules)
    try:
        played = replay_daily(record, daily.seed, daily.rules) if daily else restore(record)
    except (MalformedRecord, IllegalRecord):
        return False
    return played is not None and played.result().get("score") == game.score


def _digest(game: Game, daily: Daily | None) -> bytes:
    return hashlib.sha256(msgspec.json.encode((game, daily))).digest()[:16]
