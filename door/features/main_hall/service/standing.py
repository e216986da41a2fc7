"""What waits for a player in the hall, for the menu to show."""

from datetime import date

from msgspec import Struct

from door.core import ledger, seasons
from door.core.hall.player import Player
from door.core.rounds import challenges, house, rows
from door.db.tx import Tx
from door.features.cup.store import summary
from door.features.daily.store import daily
from door.features.ladder.store import matches
from door.features.puzzles import store as puzzles


class Challenger(Struct, frozen=True):
    name: str
    game: str
    stake: int
    at: float


class Standing(Struct, frozen=True):
    bankroll: int
    open_games: frozenset[str]  # with a round left unfinished
    daily: str  # the state of today's attempt, if there is one
    has_match: bool  # left unfinished on the ladder
    cup_card: str  # such as "semi-final by Saturday", if they have one to play
    may_enter_cup: bool  # and have a card at once
    my_moves: int  # at tables in the lobby
    their_moves: int
    challengers: tuple[Challenger, ...]  # whose challenges are among `my_moves`
    puzzles_left: int
    is_newcomer: bool  # they have never begun a round
    resets_on: date | None  # when every bankroll starts afresh, if it ever does


async def standing_of(player: Player) -> Standing:
    standing = await player.store.read(_standing, player.id, player.is_guest)
    player.note_bankroll(standing.bankroll)
    return standing


def _standing(tx: Tx, player: int, is_guest: bool) -> Standing:
    attempt = daily.attempt(tx, player, daily.for_player(tx, player).day)
    tables = challenges.tables_of(tx, player)
    mine = [table.my_move for table in tables]
    return Standing(
        bankroll=ledger.bankroll(tx, player),
        open_games=frozenset(house.open_games(tx, player)),
        daily=attempt.state if attempt else "",
        has_match=matches.has_open(tx, player),
        cup_card=summary.waiting_for(tx, player),
        may_enter_cup=not is_guest and summary.invites(tx, player),
        my_moves=mine.count(True),
        their_moves=mine.count(False),
        challengers=tuple(
            Challenger(table.other, table.row.game, table.row.held, table.row.moved)
            for table in tables
            if table.my_move and table.row.state == "offered"
        ),
        puzzles_left=puzzles.left_to_answer(tx, player, days_ago=int(is_guest)),
        is_newcomer=not rows.has_any(tx, player),
        resets_on=seasons.season_ends(tx) if tx.config.money.reset_each_season else None,
    )
