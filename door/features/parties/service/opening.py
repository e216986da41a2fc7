"""The terms that a caller may set for a table."""

from door.base.errors import Refused
from door.base.text import dollars
from door.core.hall.player import Player
from door.core.rounds import offers, stakes


def read_stake(player: Player, game: str, figures: str) -> int:
    stake = offers.opening_bet(player.hall.config, game, figures).game.staked
    if stake and player.is_guest:
        raise Refused(stakes.GUESTS_PLAY_FREE)
    if stake > player.bankroll:
        raise Refused(f"You have only {dollars(player.bankroll)}.")
    return stake
