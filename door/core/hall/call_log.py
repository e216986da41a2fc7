"""The line that each call leaves in the log."""

import logging
import time

from door.base.log import SPARINGLY
from door.base.text import counted, dollars, shortened, signed_dollars
from door.base.ticket import Ticket
from door.core.hall.player import Player

log = logging.getLogger(__name__)

_LONGEST_NAME = 60  # as a board sent it, so that it cannot crowd out the rest


class CallLog:
    """It is given nothing that was typed at the front desk, where a password may be any line."""

    def __init__(self, ticket: Ticket) -> None:
        self._ending = ""
        self._ticket = ticket
        self._began = time.monotonic()
        self._is_refused = False
        self._name = ""

    def end(self, how: str) -> None:
        """The first that is given holds: one who quits and then hangs up has quit."""
        self._ending = self._ending or how

    def refuse(self, who: str) -> None:
        self._name, self._is_refused = who, True

    def write(self, player: Player | None) -> None:
        """Each form of words has its own allowance, so a flood of one kind hides no other."""
        way, ending = self._way_in(), self._ending.removesuffix(".") or "cut off"
        if player is None and self._is_refused:
            log.info("Call refused: %s; %s; %s", self._caller(), way, ending, extra=SPARINGLY)
            return
        facts = f"{way}; {_length(time.monotonic() - self._began)}; {ending}"
        if player is None:
            log.info("Call ended: %s; %s; never came in", self._caller(), facts, extra=SPARINGLY)
        elif player.is_guest and not player.has_played:
            log.info("Call ended: %s; %s; %s", player.name, facts, _result(player), extra=SPARINGLY)
        else:
            log.info("Call ended: %s; %s; %s", player.name, facts, _result(player))

    def _caller(self) -> str:
        known = self._ticket.identity
        sent = known and (known.user or known.alias or known.name)
        return self._name or shortened(sent or "unnamed", _LONGEST_NAME)

    def _way_in(self) -> str:
        ticket = self._ticket
        facts: list[str] = [ticket.way]
        if ticket.address:
            facts.append(f"from {ticket.address}")
        if ticket.identity:
            facts.append(f"board {shortened(ticket.identity.board, _LONGEST_NAME)}")
        if ticket.node is not None:
            facts.append(f"node {ticket.node}")
        return ", ".join(facts)


def _length(seconds: float) -> str:
    return "{}m {:02}s".format(*divmod(round(seconds), 60))


def _result(player: Player) -> str:
    rounds = counted(player.rounds, "round")
    return f"{rounds}, {signed_dollars(player.net)}, bankroll {dollars(player.bankroll)}"
