"""This board's standings as it publishes them, and another's as far as they can be checked."""

import asyncio
import hashlib
from datetime import date
from functools import lru_cache

import msgspec

from door.base.config import League
from door.base.text import NAME_WIDTH, inert, start_of, tidy
from door.core import seasons
from door.core.rounds import rows
from door.db.tx import Tx
from door.features.daily.store.daily import Daily, league_daily
from door.features.league import store as league
from door.features.league.message import (
    MOST_DOLLARS,
    MOST_FACES,
    MOST_MOVES,
    Card,
    Game,
    Message,
    Purse,
    Rated,
    SoFar,
    Standings,
)
from door.features.league.store import LEAGUE_GAME, TEAM, Report, Score, Timing, utc_day
from door.features.ratings.store.standings import most_skilled
from door.features.scores.store import high_scores
from door.features.scores.store.high_scores import Best
from engine.daily import replay_daily
from engine.record import MalformedRecord, Record, parse_record
from engine.round import IllegalRecord, Round, restore

# The sender's midnight may come a little before ours. The lists wait for ours.
_EARLY_SECONDS = 600


def own_standings(tx: Tx) -> Standings:
    dailies = league.own_dailies(tx)
    day = max(dailies, default=None)
    return Standings(
        hall=harmless(league.hall_name(tx.config)),
        richest=tuple(
            Purse(harmless(name), min(held, MOST_DOLLARS))
            for name, held, _ in high_scores.richest(tx, TEAM)
        ),
        month=seasons.season(tx)[1],
        yahtsee=_games(tx, high_scores.bests(tx, LEAGUE_GAME, TEAM)),
        day=date.fromisoformat(day) if day else None,
        daily=_games(tx, dailies[day]) if day else (),
        ratings=tuple(Rated(harmless(name), rating) for name, rating in most_skilled(tx, TEAM)),
        today=_so_far(tx),
    )


def _so_far(tx: Tx) -> SoFar | None:
    cards = tuple(Card(harmless(best.name), best.value) for best in league.own_today(tx))
    return SoFar(league.utc_day(tx.now), cards) if cards else None


def harmless(name: str) -> str:
    return start_of(inert(tidy(name)), NAME_WIDTH) or "?"


def _games(tx: Tx, bests: list[Best]) -> tuple[Game, ...]:
    games = []
    for best in bests:
        row = rows.get(tx, best.round)
        card = _own_card(row.record) if row else None
        if card and len(card.faces) <= MOST_FACES and len(card.moves) <= MOST_MOVES:
            rules = card.rules or "classic"
            games.append(Game(harmless(best.name), best.value, rules, card.faces, card.moves))
    return tuple(games)


@lru_cache(maxsize=4 * TEAM)
def _own_card(text: str) -> Record:
    """The player's dice and moves as a game alone: a match's other card changes no score."""
    record = parse_record(text)
    if Round(record).game.seats == 1:
        return record
    movers: dict[int, int | None] = {}

    def watch(played: Round) -> None:
        movers[len(played.moves)] = played.turn

    faces = restore(record, watch).rolled[0]
    _stake, *moves = (move for index, move in enumerate(record.moves) if movers[index] == 0)
    return Record(LEAGUE_GAME, faces, tuple(moves), rules=record.rules)


async def check(
    league: League, board: str, timing: Timing, message: Message, proven: set[bytes]
) -> tuple[Report, int]:
    """What can be listed, and how many games cannot. Games in `proven` are not replayed again."""
    said = message.standings
    games: list[tuple[Game, Daily | None]] = [(game, None) for game in said.yahtsee]
    offered = len(games) + len(said.daily)
    if said.day and said.day < utc_day(timing.heard + _EARLY_SECONDS):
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
    return Report(board, timing, harmless(said.hall), said.month, scores), failed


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
