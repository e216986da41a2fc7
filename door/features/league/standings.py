"""This board's standings, as it publishes them."""

from datetime import date
from functools import lru_cache

from door.base.text import NAME_WIDTH, inert, start_of, tidy
from door.core import seasons
from door.core.rounds import rows
from door.db.tx import Tx
from door.features.league import store as league
from door.features.league.message import (
    MOST_DOLLARS,
    MOST_FACES,
    MOST_MOVES,
    Card,
    Game,
    Purse,
    Rated,
    SoFar,
    Standings,
)
from door.features.league.store import LEAGUE_GAME, TEAM
from door.features.ratings.store.standings import most_skilled
from door.features.scores.store import high_scores
from door.features.scores.store.high_scores import Best
from engine.record import Record, parse_record
from engine.round import Round, restore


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
    if record.cards == 1:
        return record
    movers: dict[int, int | None] = {}

    def watch(played: Round) -> None:
        movers[len(played.moves)] = played.turn

    faces = restore(record, watch).rolled[0]
    _stake, *moves = (move for index, move in enumerate(record.moves) if movers[index] == 0)
    return Record(LEAGUE_GAME, faces, tuple(moves), rules=record.rules)
