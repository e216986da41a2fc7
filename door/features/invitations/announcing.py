"""Telling a caller, over any screen, that they are wanted at a table."""

from contextlib import suppress

from door.base.errors import StoreFailure
from door.call.addresses import number_in
from door.call.call import Call
from door.core.hall.recent_counts import RecentCounts
from door.core.rounds import rows
from door.db.tx import Tx
from door.features.invitations import service, store
from door.features.invitations.service import Request

_MOST_FROM_ONE, _WITHIN_SECONDS = 3, 600  # since a challenge may be withdrawn and made again


class Announcer:
    """What was waiting when the call began is the main hall's to tell."""

    def __init__(self, call: Call, waiting: set[int]) -> None:
        self._call = call
        self._addresses = dict.fromkeys(waiting, "")  # by round, of those that were announced
        self._senders = RecentCounts(_WITHIN_SECONDS)

    def hear(self) -> None:
        self._call.errands.start("requests", self._catch_up)

    async def _catch_up(self) -> None:
        call = self._call
        with suppress(StoreFailure):
            known, here = set(self._addresses), call.addresses.here
            waiting, new = await call.player.store.read(_read, call.player.id, known, here)
            for gone in known - waiting:
                if address := self._addresses[gone]:
                    call.waiter.announcements.drop_address(address)
            self._addresses = {each: self._addresses.get(each, "") for each in waiting}
            for request in new:
                self._announce(request)

    def _announce(self, request: Request) -> None:
        call, sender = self._call, str(request.sender)
        if self._senders.count(sender) >= _MOST_FROM_ONE:
            return
        self._senders.add(sender)
        how = "Type /join to see it." if call.console.is_terminal else ""
        quote = request.quote(call.fit_name) if call.options.chosen.chat else ""
        line = " ".join(filter(None, (request.sentence(call.fit_name), how, quote)))
        self._addresses[request.table.round] = request.address
        call.waiter.announcements.add(line, address=request.address)
        call.options.play("alert")


def _read(tx: Tx, player: int, known: set[int], here: str) -> tuple[set[int], list[Request]]:
    """A table tells those who are at it of its own next round."""
    waiting = store.rounds_awaiting(tx, player)
    if waiting <= known:
        return waiting, []
    in_view = rows.get(tx, number_in(here.partition("#")[0].removeprefix("rounds/")))
    new = filter(None, (service.request_at(tx, player, each) for each in sorted(waiting - known)))
    return waiting, [each for each in new if not in_view or each.table.party != in_view.party]
