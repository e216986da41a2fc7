"""How soon a move at a table of six reaches the other five, with 200 such tables. Linux only.

python -m benchmarks.parties [--tables 200] [--period 3] [--only server|workers|doors]

The tables are live and staked. Half play a round of Poker Dice, and half a turn of Yahtsee in the
middle of their cards. Every caller has an ANSI screen and the usual animation. A turn clock is
redrawn only ten seconds after a move, so with a shorter period its ticks are not taken for moves.
"""

import asyncio
import random
import time
from collections.abc import Iterable
from contextlib import AsyncExitStack, closing
from itertools import cycle
from pathlib import Path

import click
import uvloop
from msgspec import Struct

from benchmarks.doors import open_door
from benchmarks.players import Player, send_home, typist
from benchmarks.rig import (
    DICEHALL,
    compiled,
    cpu_seconds,
    describe_machine,
    family,
    percentile,
    report,
    scratch,
    serving,
)
from benchmarks.server import make_room_for_callers
from door.base.config_file import load_config
from door.core.accounts.calls import ActiveCall
from door.core.chance import Chance
from door.core.round_state import Step
from door.core.rounds import offers, parties, rows, settlement, sitting
from door.core.store import Store
from door.db.tx import Tx
from engine.record import parse_record
from engine.round import restore

SEATS, STAKE, DOOR_TABLES = 6, 5, 3
TARGETS = {"server": 100, "workers": 100, "doors": 250}  # ms
_MOVES = 12  # at each table. The first is not timed, and at Poker Dice the last pays the pot
_KEYS = {"poker": (b"24", b"15"), "yahtsee": (b" 135", b"24", b"c")}  # of one turn; the space rolls
_TURNS_PLAYED = 6  # by each seat at Yahtsee, beforehand
_TYPING = 0.5  # seconds from typing a move to its Enter
_LONG_TURNS = "tables.live_turn_seconds = 600"  # or the first would be missed while callers arrive


class Sitter(Player):
    def __init__(self, name: str) -> None:
        super().__init__(typist())
        self.name = name
        self.redrawn: float | None = None  # first, since that was last cleared

    def data_received(self, data: bytes) -> None:
        if self.redrawn is None:
            self.redrawn = time.perf_counter()
        super().data_received(data)


class Timings(Struct):
    waits: list[float] = []
    unshown: int = 0  # by a seat, before the next move was typed
    busy: int = 0  # a seat was still drawing the last move, and so was not timed


class Table(Struct):
    round: int
    game: str
    code: str
    seats: list[Sitter]

    async def play(self, store: Store, period: float, timings: Timings) -> None:
        await asyncio.sleep(random.uniform(0, period))
        for number, keys in zip(range(_MOVES), cycle(_KEYS[self.game])):
            mover = self.seats[await store.read(_turn, self.round)]
            others = [seat for seat in self.seats if seat is not mover]
            mover.transport.write(keys)
            self._listen()
            await asyncio.sleep(_TYPING)
            quiet = [seat for seat in others if seat.redrawn is None]
            self._listen()
            pressed = time.perf_counter()
            mover.transport.write(b"\r")
            await asyncio.sleep(period - _TYPING + random.uniform(-0.1, 0.1))
            if number:
                timings.waits += [seat.redrawn - pressed for seat in quiet if seat.redrawn]
                timings.unshown += sum(seat.redrawn is None for seat in quiet)
                timings.busy += len(others) - len(quiet)

    def _listen(self) -> None:
        for seat in self.seats:
            seat.redrawn, seat.reply = None, b""


def _turn(tx: Tx, round_id: int) -> int:
    return tx.value("SELECT turn FROM rounds WHERE id = ?", round_id)


def _begin(tx: Tx, game: str, sitters: list[Sitter]) -> Table:
    """As if each had come by its code."""
    sql = "SELECT player, calls.id FROM calls JOIN players ON players.id = player WHERE name = ?"
    by_call = {ActiveCall(*tx.row(sql, sitter.name)): sitter for sitter in sitters}
    host, *friends = by_call
    terms = offers.Terms(game, SEATS, STAKE, is_public=False, is_live=True)
    round_id = offers.open_table(tx, host, terms)
    party = parties.get(tx, rows.get(tx, round_id).party)
    for friend in friends:
        parties.admit(tx, party.id, friend.player)
        sitting.sit(tx, friend, round_id, Chance())
    if game == "yahtsee":
        _fill_cards(tx, round_id)
    by_player = {call.player: sitter for call, sitter in by_call.items()}
    seated = [by_player[player] for player in rows.get(tx, round_id).players]
    return Table(round_id, game, party.code, seated)


def _fill_cards(tx: Tx, round_id: int) -> None:
    row = rows.get(tx, round_id)
    played = restore(parse_record(row.record))
    for _ in range(_TURNS_PLAYED * SEATS):
        for move in ("reroll 135", "reroll 24", None):
            played.move(move or next(each for each in played.legal_moves() if "score" in each))
            played.roll_on(Chance().dice)
    settlement.record_step(tx, row, Step.of(played))


async def seat_all(store: Store, sitters: list[Sitter], games: Iterable[str]) -> list[Table]:
    """A table's callers came in far apart, so a server's workers share it."""
    count, tables = len(sitters) // SEATS, []
    for number, game in zip(range(count), games, strict=False):
        tables.append(table := await store.write(_begin, game, sitters[number::count]))
        command = f"/join {table.code}\r".encode()
        await asyncio.gather(*(each.until(b"time", command) for each in table.seats))
    return tables


async def by_rlogin(port: int, numbers: range) -> list[Sitter]:
    loop, turnstile = asyncio.get_running_loop(), asyncio.Semaphore(50)

    async def arrive(sitter: Sitter) -> Sitter:
        async with turnstile:
            await loop.create_connection(lambda: sitter, "127.0.0.1", port)
            await sitter.come_in(b"\0x\0%s\0ansi-bbs\0" % sitter.name.encode())
        return sitter

    return await asyncio.gather(*(arrive(Sitter(f"Caller {number}")) for number in numbers))


async def _worker_has_started(log: Path) -> None:
    async with asyncio.timeout(60):
        while "A worker process has started" not in log.read_text():
            await asyncio.sleep(0.1)


async def _by_doors(stack: AsyncExitStack, folder: Path, count: int) -> list[Sitter]:
    sitters = [Sitter(f"Node{number}") for number in range(count)]
    for sitter in sitters:
        await open_door(stack, folder, sitter.name, sitter)
        await sitter.come_in()
    return sitters


async def measure(way: str, count: int, period: float) -> bool:
    """Between doors, the server's tables play on beside them."""
    half = count * SEATS // 2
    each = half - 1 if way == "workers" else 6000
    settings = f"{_LONG_TURNS}\nserver.processes = 2\nserver.callers_per_process = {each}"
    async with AsyncExitStack() as stack:
        folder = stack.enter_context(scratch())
        server = stack.enter_context(serving(folder / "data", settings=settings))
        (config := folder / "config.toml").write_text(_LONG_TURNS)
        store = stack.enter_context(closing(Store(load_config(config, folder / "data"))))
        callers = await by_rlogin(server.rlogin, range(half))
        stack.callback(send_home, callers)
        if way == "workers":
            callers += await by_rlogin(server.rlogin, range(half, half + 1))
            await _worker_has_started(folder / "data/dicehall.log")
        callers += await by_rlogin(server.rlogin, range(len(callers), 2 * half))
        served, at_doors = await seat_all(store, callers, cycle(_KEYS)), []
        if way == "doors":
            sitters = await _by_doors(stack, folder, DOOR_TABLES * SEATS)
            at_doors = await seat_all(store, sitters, cycle(_KEYS))
        await asyncio.sleep(period)
        timings, began, before = Timings(), time.monotonic(), cpu_seconds(server.pid)
        await asyncio.gather(
            *(table.play(store, period, Timings() if at_doors else timings) for table in served),
            *(table.play(store, period, timings) for table in at_doors),
        )
        share = (cpu_seconds(server.pid) - before) / (time.monotonic() - began)
        processes = len(family(server.pid))
    print(f"{way.capitalize()}: {count} tables in the server, a move every {period:g} s at each")
    report(f"  the server's share of one core, in {processes} process(es)", share * 100, unit="%")
    return _report(timings, TARGETS[way])


def _report(timings: Timings, target: float) -> bool:
    waits = [wait * 1e3 for wait in timings.waits]
    median = percentile(waits, 0.5)
    report(f"  to another seat's first byte: median of {len(waits):,}", median, unit="ms")
    report("  p99", p99 := percentile(waits, 0.99), target, "ms")
    report("  worst", max(waits), unit="ms")
    report("  not shown before the next move", timings.unshown, 0)
    report("  not timed, as the seat was still drawing", timings.busy)
    return p99 <= target and not timings.unshown


@click.command()
@click.option("--tables", default=200, help="In the server.")
@click.option("--period", default=3.0, help="Seconds between a table's moves.")
@click.option("--only", type=click.Choice([*TARGETS]))
def main(tables: int, period: float, only: str | None) -> None:
    make_room_for_callers()
    describe_machine()
    with compiled([DICEHALL]):
        met = [uvloop.run(measure(way, tables, period)) for way in ([only] if only else TARGETS)]
    raise SystemExit(0 if all(met) else 1)


if __name__ == "__main__":
    main()
