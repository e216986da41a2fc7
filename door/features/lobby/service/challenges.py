"""Who wants a game, and who may challenge whom."""

from typing import Literal

from msgspec import Struct

from door.base.errors import Refused
from door.core.accounts import naming
from door.core.hall.player import Player
from door.core.play.live import challenge, opening_bet
from door.core.rounds.challenges import Seating
from engine.games import GAMES

State = Literal["my move", "their move", "offered", "challenged", "open to all", "done"]


class Listed(Struct, frozen=True):
    """A round or a challenge, as one of its players sees it."""

    round: int
    game: str
    other: str  # empty while anyone may accept
    state: State
    stake: int
    net: int  # once it is done
    best_of: int
    score: tuple[int, int]  # in a match: the rounds won by this player, and by the other


async def enter(player: Player) -> None:
    if player.is_guest:
        raise Refused("Playing other callers needs an account.")
    await player.store.catch_up()


def games_for_two(player: Player) -> list[str]:
    return [
        key for key, game in GAMES.items() if game.has_opponent and player.hall.config.offers(key)
    ]


def read_stake(player: Player, game: str, figures: str) -> int:
    return opening_bet(player.store, game, figures).game.staked


async def find_opponent(player: Player, name: str) -> int:
    found = await player.store.read(naming.find_by_start, name)
    if found is None:
        raise Refused("No one player has that name. Type it as the score lists show it.")
    return found


async def offer_round(
    player: Player, game: str, stake: int, opponent: int | None, best_of: int = 1
) -> int:
    """To one opponent, or to anyone. Returns the round."""
    return await challenge(player.store, player.call, game, stake, opponent, best_of)


def urgency(table: Seating) -> tuple[int, int]:
    """Rounds that wait for the player, challenges to them from the largest down, then the rest."""
    if _state(table) == "challenged":
        return 1, -table.row.held
    return (0 if table.my_move else 2), 0


def listed(table: Seating) -> Listed:
    row, net = table.row, table.row.net or 0
    return Listed(
        round=row.id,
        game=row.game,
        other=table.other,
        state=_state(table),
        stake=row.held,
        net=-net if table.seat else net,
        best_of=table.best_of,
        score=table.score,
    )


def _state(table: Seating) -> State:
    if table.row.state == "open":
        return "my move" if table.my_move else "their move"
    if table.row.state != "offered":
        return "done"
    if table.seat == 0:
        return "offered"
    return "challenged" if table.row.player1 else "open to all"
