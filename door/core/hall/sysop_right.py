"""Who may use the sysop's menu."""

from door.core.accounts import sysops
from door.core.hall.player import Player
from door.db.tx import Tx


def has_right(tx: Tx, player: Player) -> bool:
    """An account's right needs its password: a board's word for a name is not enough."""
    return _has_level(player) or (player.account is not None and player.id in sysops.holders(tx))


def _has_level(player: Player) -> bool:
    ticket = player.ticket
    if ticket.way not in ("door", "node") or ticket.identity is None or ticket.level is None:
        return False
    return any(
        board.casefold() == ticket.identity.board.casefold() and ticket.level >= least
        for board, least in player.hall.config.sysop_menu.levels.items()
    )
