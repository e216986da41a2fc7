"""Keeping in step with the league: once for `league sync`, or for ever in the server."""

import asyncio
import logging
import random
from collections.abc import Callable

from msgspec import Struct

from door.base.errors import Problem
from door.base.text import counted
from door.core.store import Store
from door.features.league import store as league
from door.features.league.broker import (
    Address,
    BrokerDown,
    Connection,
    SubscriptionRefused,
    connected,
)
from door.features.league.inbox import Inbox
from door.features.league.message import seal
from door.features.league.standings import check, own_standings

log = logging.getLogger(__name__)

STEP_SECONDS = 2.0  # also the most often that one board's flood is looked at
_STEPS_AN_EXCHANGE = 1800  # hourly: shows that this board lives, and makes up for anything missed
_FIRST_RETRY, _LONGEST_RETRY = 1.0, 30.0
_SYNC_SECONDS = 120
_BOARDS_A_WRITE = 20  # few enough that no caller's move waits long behind them


class Outcome(Struct, frozen=True):
    boards: int  # other boards now listed
    updated: int
    complaints: list[str]


class _Session:
    """What is done over one connection. After any failure the next starts over."""

    def __init__(self, store: Store, changed: Callable[[], None]) -> None:
        self.inbox = Inbox(store.config, store.clock)
        self.updated = 0
        self.retention_fault = ""
        self._store = store
        self._changed = changed

    async def exchange(self, broker: Connection) -> None:
        await self._take_in()
        self.inbox.known = await self._store.write(league.prune)
        try:
            await broker.fetch()
        except SubscriptionRefused:
            await broker.send(await self._sealed())  # the others may still hear this board
            raise
        await self._take_in()
        await broker.publish(await self._sealed())
        self.retention_fault = await broker.find_retention_fault()
        await self._take_in()

    async def step(self, broker: Connection) -> None:
        await self._take_in()
        standings, sent = await self._store.read(
            lambda tx: (own_standings(tx), league.last_stamp(tx))
        )
        held = self.inbox.own
        if held and held.stamp > sent and held.standings != standings:
            self.inbox.complain(self._store.config.league.board, "another hall is using this name")
        if not held or held.stamp < sent or held.standings != standings:
            await broker.publish(await self._sealed())

    def complaints(self) -> list[str]:
        return [f"Board {board}: {why}." for board, why in self.inbox.complaints.items()]

    async def _sealed(self) -> bytes:
        # A restored or re-installed board learns from the broker how far its stamps had got.
        at_broker = self.inbox.own.stamp if self.inbox.own else 0
        stamp, standings = await self._store.write(
            lambda tx: (league.next_stamp(tx, at_broker), own_standings(tx))
        )
        return seal(self._store.config.league, stamp, standings)

    async def _take_in(self) -> None:
        """Only as many as are waiting now, or a flood would never let this end."""
        for _ in range(0, len(self.inbox.waiting), _BOARDS_A_WRITE):
            batch = self.inbox.take(_BOARDS_A_WRITE)
            proven = await self._store.read(league.proofs, [board for board, _, _ in batch])
            reports = []
            for board, timing, message in batch:
                settings = self._store.config.league
                report, failed = await check(settings, board, timing, message, proven)
                reports.append(report)
                if failed:
                    self.inbox.complain(board, f"{counted(failed, 'game')} failed the replay")
            if saved := await self._store.write(league.save, reports):
                self.updated += saved
                self._changed()


async def sync_once(store: Store, changed: Callable[[], None]) -> Outcome:
    """One exchange, bounded in time. What was taken in before a `Problem` is kept."""
    session, settings = _Session(store, changed), store.config.league
    try:
        async with asyncio.timeout(_SYNC_SECONDS):
            await connected(settings, session.inbox, session.exchange)
    except TimeoutError:
        slow = f"The broker at {Address.of(settings)} took more than {_SYNC_SECONDS} seconds."
        raise BrokerDown(slow) from None
    if session.retention_fault:
        raise Problem(session.retention_fault)
    boards, _ = await store.read(league.others)
    return Outcome(boards, min(session.updated, boards), session.complaints())


async def keep_in_step(store: Store, changed: Callable[[], None]) -> None:
    """Never ends. `changed` is called whenever another board's news has been stored."""
    await _Keeper(store, changed).run()


class _Keeper:
    def __init__(self, store: Store, changed: Callable[[], None]) -> None:
        self._store = store
        self._changed = changed
        self._retry = _FIRST_RETRY
        self._trouble: object = "not yet connected"
        self._logged: set[str] = set()

    async def run(self) -> None:
        while True:
            try:
                await self._connect()
            except Problem as problem:
                if self._is_new(BrokerDown if isinstance(problem, BrokerDown) else str(problem)):
                    log.warning("League: %s Play goes on, and the hall keeps trying.", problem)
            except Exception as error:
                if self._is_new(type(error)):
                    log.exception("League: a fault. Play goes on, and the hall keeps trying.")
            # Spread out, or every board would return to a restarted broker at once.
            await asyncio.sleep(self._retry * random.uniform(0.5, 1))
            self._retry = min(2 * self._retry, _LONGEST_RETRY)

    async def _connect(self) -> None:
        session, settings = _Session(self._store, self._changed), self._store.config.league

        async def stay(broker: Connection) -> None:
            while True:
                await session.exchange(broker)
                # A server stays even so, since it hears whatever is published meanwhile.
                if fault := session.retention_fault:
                    if self._is_new(fault):
                        log.warning("League: %s", fault)
                elif self._is_new(None):
                    log.info("League: in step with %s at %s", settings.name, Address.of(settings))
                for _ in range(_STEPS_AN_EXCHANGE):
                    self._log(session.complaints())
                    await asyncio.sleep(STEP_SECONDS)
                    await session.step(broker)
                    self._retry = _FIRST_RETRY
                self._logged = set(session.complaints())
                session.inbox.complaints.clear()

        await connected(settings, session.inbox, stay)

    def _is_new(self, trouble: object) -> bool:
        """So that each kind of trouble is logged as it starts, and not at every try."""
        before, self._trouble = self._trouble, trouble
        return trouble != before

    def _log(self, complaints: list[str]) -> None:
        for complaint in complaints:
            if complaint not in self._logged:
                self._logged.add(complaint)
                log.warning("League: %s", complaint)
