"""Holding each caller to a share of the processor, whatever they ask for and however often.

Every step of a call is timed, and so is the work that it hands to the store or to a thread. A call
that is over its share rests before its next step. Nothing is refused, and no key is lost.
"""

import asyncio
import types
from collections import OrderedDict
from collections.abc import Callable, Coroutine, Generator
from functools import partial
from time import monotonic, perf_counter, thread_time
from typing import Any, ClassVar, TypeVar, TypeVarTuple

from door.base.allowance import Allowance

Ts = TypeVarTuple("Ts")
T = TypeVar("T")

# In seconds of the processor's time. The share is well under the quarter of a core that is
# promised, since the event loop's own work for a call, and its syncs, cannot be timed.
BURST, SHARE = 0.5, 0.1
# Even a burst leaves gaps: a loop that never sleeps keeps the thread that syncs from its turn.
_SPRINT, _SPRINT_SHARE = 0.02, 0.5
_SMALL_CHANGE = 0.001  # is added up before it is counted, which keeps an ordinary key cheap
_DEAREST = 0.1  # that is counted at once: for any more, the process was probably stopped
_CONNECTING = 0.0005  # what a connection or a request costs outside its own steps
_MOST_LEFT_OWING = BURST + SHARE  # so a newcomer waits a second, at most, for its neighbours
_OVERLAP = 2.0  # seconds by which a connection may come before the last is seen to end
_MOST_ADDRESSES = 4096


class Share:
    __slots__ = ("_allowance", "_sprint", "_uncounted", "clock", "pass_on", "rests_until")

    running: ClassVar["Share | None"] = None  # whose step this is

    def __init__(self) -> None:
        self._allowance = Allowance(BURST, SHARE)
        self._sprint = Allowance(_SPRINT, _SPRINT_SHARE)
        self._uncounted = 0.0
        self.rests_until = 0.0  # by the monotonic clock
        self.clock = perf_counter  # which times its work
        self.pass_on: Callable[[float], None] | None = None  # what is charged once it has ended

    @property
    def owed(self) -> float:
        """What has been spent, and not yet earned back."""
        return BURST - self._allowance.left() + self._uncounted

    def charge(self, seconds: float) -> None:
        if self.pass_on:
            self.pass_on(seconds)
            return
        self._uncounted += seconds
        if self._uncounted > _SMALL_CHANGE:
            spent, self._uncounted = min(self._uncounted, _DEAREST), 0.0
            self._rest_for(max(self._allowance.spend(spent), self._sprint.spend(spent)))
            # The exact clock, which leaves out other processes' turns, is twenty times as dear.
            self.clock = thread_time if self.owed > _SPRINT else perf_counter

    def take_over(self, owed: float) -> None:
        self._rest_for(self._allowance.spend(owed))

    def _rest_for(self, seconds: float) -> None:
        self.rests_until = monotonic() + seconds if seconds else 0.0


class Shares:
    """What a connection leaves owing passes to its address's next, so redialling gains nothing."""

    def __init__(self) -> None:
        self._addresses: OrderedDict[str, Share] = OrderedDict()
        self._newest: dict[str, tuple[Share, float]] = {}  # still connected, and since when

    async def run(self, address: str, work: Coroutine[Any, Any, T]) -> T:
        share, began = Share(), monotonic()
        if inherited := self._addresses[address].owed if address in self._addresses else 0.0:
            share.take_over(inherited)
        share.charge(_CONNECTING)
        newest = self._newest[address] = share, began
        try:
            return await _metered(work, share, may_rest=True)
        finally:
            if self._newest.get(address) is newest:
                del self._newest[address]
            still_inherited = max(0.0, inherited - (monotonic() - began) * SHARE)
            self._leave_owing(address, share.owed - still_inherited)
            share.pass_on = partial(self._leave_owing, address)

    def _leave_owing(self, address: str, owed: float) -> None:
        account = self._addresses.setdefault(address, Share())
        self._addresses.move_to_end(address)
        account.take_over(max(0.0, min(owed, _MOST_LEFT_OWING - account.owed)))
        successor, began = self._newest.get(address, (None, 0.0))
        if successor and monotonic() - began < _OVERLAP:
            successor.take_over(max(0.0, min(owed, _MOST_LEFT_OWING - successor.owed)))
        if len(self._addresses) > _MOST_ADDRESSES:
            self._addresses.popitem(last=False)


def charged(work: Callable[[*Ts], T]) -> Callable[[*Ts], T]:
    """For work that a call has done elsewhere: its time is that call's, whenever it runs."""
    if (share := Share.running) is None:
        return work

    def timed(*arguments: *Ts) -> T:
        clock = share.clock
        began = clock()
        try:
            return work(*arguments)
        finally:
            share.charge(clock() - began)

    return timed


async def on_account(share: Share | None, work: Coroutine[Any, Any, T]) -> T:
    """For a chore that a call has caused. The call rests for it, and the chore never does."""
    return await (_metered(work, share, may_rest=False) if share else work)


async def pay_ahead(seconds: float) -> None:
    """For work that a library is about to do, where it can be neither timed nor made to rest."""
    if share := Share.running:
        share.charge(seconds)
        await asyncio.sleep(0)


@types.coroutine
def _metered(
    work: Coroutine[Any, Any, T], share: Share, *, may_rest: bool
) -> Generator[Any, None, T]:
    """Stands between `work` and its task. An error, such as a cancellation, waits for no rest."""
    error: BaseException | None = None
    while True:
        Share.running, clock = share, share.clock
        began = clock()
        try:
            awaited = work.send(None) if error is None else work.throw(error)
        except StopIteration as done:
            result: T = done.value
            return result
        finally:
            Share.running = error = None
            share.charge(clock() - began)
        try:
            yield awaited
            if may_rest and share.rests_until and (rest := share.rests_until - monotonic()) > 0:
                yield from asyncio.sleep(rest).__await__()
        except BaseException as raised:
            error = raised
