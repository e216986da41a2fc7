"""How the hall is doing, and who is in it."""

from msgspec import Struct

from door.core import seasons
from door.core.accounts import call_totals, calls
from door.db.tx import Tx
from door.features.league import store as league
from door.sysop import totals
from door.sysop.totals import GameTotals
from engine.games import GAMES

_TITLES = {totals.LIVE: "Between callers", totals.DAILY: "The Daily", totals.LADDER: "The ladder"}


class LeagueState(Struct, frozen=True):
    name: str
    board: str
    other_boards: int
    last_heard: float | None  # when the latest of those spoke
    last_sent: float | None  # when this board last made a message


class Figures(Struct, frozen=True):
    calls: int
    guest_calls: int
    minutes: int
    on_now: int
    players: int
    money: int  # in their hands
    season: str
    rounds: int
    open_rounds: int
    house_take: int
    games: list[GameTotals]
    league: LeagueState | None


def gather(tx: Tx) -> Figures:
    called, games = call_totals.read(tx), totals.by_game(tx)
    players, money = totals.players(tx)
    return Figures(
        calls=called.calls,
        guest_calls=called.guest_calls,
        minutes=called.minutes,
        on_now=len(calls.present(tx)),
        players=players,
        money=money,
        season=seasons.season(tx)[1],
        rounds=sum(game.rounds for game in games),
        open_rounds=totals.open_rounds(tx),
        house_take=sum(game.house_take for game in games),
        games=games,
        league=_league(tx) if tx.config.in_league else None,
    )


def title_of(game: str) -> str:
    return GAMES[game].title if game in GAMES else _TITLES.get(game, game)


def _league(tx: Tx) -> LeagueState:
    boards, heard = league.others(tx)
    settings, stamp = tx.config.league, league.last_stamp(tx)
    return LeagueState(settings.name, settings.board, boards, heard, stamp / 1000 or None)
