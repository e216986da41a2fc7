"""A full hall for ten minutes, with a fifth of its callers at tables of friends. Linux only.

python -m benchmarks.soak [--callers 3000] [--minutes 10]

Those who play the house press a key every two seconds, and in each minute a tenth of them hang
up and new ones call. The tables are live and staked, and play round after round of Dudo, Poker
Dice or Yahtsee: at each, somebody types a move and then its Enter, every three seconds.
"""

import asyncio
import random
from collections import deque
from contextlib import closing
from itertools import count, cycle

import click
import uvloop
from msgspec import Struct, json

from benchmarks.parties import SEATS, Sitter, Table, by_rlogin, seat_all
from benchmarks.players import MIX, Player, Tally, arrive, send_home
from benchmarks.rig import (
    DICEHALL,
    compiled,
    cpu_seconds,
    describe_machine,
    percentile,
    report,
    resident_kb,
    scratch,
    serving,
)
from benchmarks.server import make_room_for_callers
from door.base.config_file import load_config
from door.core.store import Store
from door.db.tx import Tx
from engine.scorecard import BOXES

TARGET = 25  # ms, at p99
_KEY_SECONDS, _MOVE_SECONDS, _TYPING = 2, 3, 0.5
_SETTLING = 36  # seconds before the first minute, which is a round of Poker Dice
_GAMES = ("dudo", "poker", "yahtsee")
_SETTINGS = "tables.live_turn_seconds = 600"  # or the first would be missed while callers arrive
_FRIENDS_FROM = 10**6  # the numbers in their names
_HEADS = "Minute     Keys  Dropped  Median     p99   Worst  CPU a key      MB"


class Minute(Struct):
    tally: Tally
    moves: int = 0  # that the hall has stored
    rounds: int = 0


class Friends:
    """One table, which reads whose move it is from the database."""

    def __init__(self, store: Store, table: Table) -> None:
        self._store, self._table = store, table
        self._by_name = {sitter.name: sitter for sitter in table.seats}
        self.minute = Minute(Tally())

    def count_in(self, minute: Minute) -> None:
        self.minute = minute
        for sitter in self._table.seats:
            sitter.tally = minute.tally

    async def play(self) -> None:
        await asyncio.sleep(random.uniform(0, _SETTLING))  # or their rounds would end together
        last: list[str] = []
        while True:
            mover, moves = await self._store.read(_to_move, self._table.code)
            self.minute.moves += moves != last
            last = moves
            if mover:
                await self._move(self._by_name[mover], _keys(self._table.game, moves))
            else:
                await self._play_again()

    async def _move(self, mover: Sitter, keys: str) -> None:
        mover.press("y" if b"Take it" in mover.reply else keys, is_move=False)
        await asyncio.sleep(_TYPING)
        mover.press("\r", is_move=True)
        await asyncio.sleep(_MOVE_SECONDS - _TYPING + random.uniform(-0.1, 0.1))

    async def _play_again(self) -> None:
        self.minute.rounds += 1
        await asyncio.sleep(_MOVE_SECONDS)
        for sitter in self._table.seats:
            sitter.press("\r", is_move=True)
            await asyncio.sleep(_TYPING)
        await asyncio.sleep(_MOVE_SECONDS)


def _to_move(tx: Tx, code: str) -> tuple[str | None, list[str]]:
    name, record = tx.row(
        """SELECT name, record FROM rounds
               LEFT JOIN seats ON round = rounds.id AND seat = turn AND rounds.state = 'open'
               LEFT JOIN players ON players.id = player
           WHERE party = (SELECT id FROM parties WHERE code = ?) ORDER BY rounds.id DESC LIMIT 1""",
        code,
    )
    return name, json.decode(record)["moves"]


def _keys(game: str, moves: list[str]) -> str:
    if game == "poker":
        return "24"
    if game == "dudo":  # three bids, and then a call
        return "l" if all(move.startswith("bid") for move in moves[-3:]) else "+"
    rolls = ("score" not in moves[-1] and "bet" not in moves[-1]) + (moves[-1] == "reroll 24")
    turn = sum("score" in move for move in moves) // SEATS
    return (" 135", "24", BOXES[turn % len(BOXES)])[rolls]


class Room:
    """Those who play the house. One by one they leave, and newcomers take their games."""

    def __init__(self, port: int) -> None:
        self.players: deque[Player] = deque()
        self._port, self._numbers, self._tally = port, count(), Tally()

    async def admit(self) -> None:
        number = next(self._numbers)
        self.players.append(player := await arrive(self._port, number, MIX))
        player.start(_KEY_SECONDS, self._tally)

    def count_in(self, tally: Tally) -> None:
        self._tally = tally
        for player in self.players:
            player.tally = tally

    async def turn_over(self) -> None:
        gap = 60 / (len(self.players) // 10)
        async with asyncio.TaskGroup() as arriving:
            while True:
                await asyncio.sleep(gap)
                (leaver := self.players.popleft()).stop()
                send_home([leaver])
                arriving.create_task(self.admit())


async def _fill(room: Room, port: int, callers: int) -> list[Sitter]:
    """A table's worth at a time, so that the workers share both kinds. Returns the friends."""
    sitters: list[Sitter] = []
    for first in range(0, callers // 5 // SEATS * SEATS, SEATS):
        sitters += await by_rlogin(
            port, range(_FRIENDS_FROM + first, _FRIENDS_FROM + first + SEATS)
        )
        await asyncio.gather(*(room.admit() for _ in range(4 * SEATS)))
    await asyncio.gather(*(room.admit() for _ in range(callers - 5 * len(sitters))))
    return sitters


async def soak(callers: int, minutes: int) -> bool:
    with (
        scratch() as folder,
        serving(folder, settings=_SETTINGS) as server,
        closing(Store(load_config(None, folder))) as store,
    ):
        sitters = await _fill(room := Room(server.rlogin), server.rlogin, callers)
        tables = [Friends(store, each) for each in await seat_all(store, sitters, cycle(_GAMES))]
        work = (room.turn_over(), *(table.play() for table in tables))
        tasks, timed = [*map(asyncio.create_task, work)], []
        await asyncio.sleep(_SETTLING)
        print(_HEADS)
        for number in range(1, minutes + 1):
            minute, before = Minute(Tally()), cpu_seconds(server.pid)
            room.count_in(minute.tally)
            for table in tables:
                table.count_in(minute)
            await asyncio.sleep(60)
            _report(number, minute, cpu_seconds(server.pid) - before, resident_kb(server.pid))
            timed.append(minute.tally)
        for task in tasks:
            assert task.cancel(), task.exception()
        for player in room.players:
            player.stop()
        send_home([*room.players, *sitters])
    worst = max(percentile(tally.waits, 0.99) for tally in timed) * 1e3
    report("The worst minute's p99", worst, TARGET, "ms")
    report("Dropped", dropped := sum(tally.dropped for tally in timed), 0)
    return worst < TARGET and not dropped


def _report(number: int, minute: Minute, cpu: float, kilobytes: int) -> None:
    tally = minute.tally
    waits = "".join(f"{percentile(tally.waits, share) * 1e3:>8.1f}" for share in (0.5, 0.99, 1))
    print(
        f"{number:>6}{tally.keys:>9,}{tally.dropped:>9}{waits}"
        f"{cpu / tally.keys * 1e6:>11.0f}"
        f"{kilobytes / 1024:>8.0f}   Tables: {minute.moves:,} moves, {minute.rounds} rounds ended."
        f" No reply: {tally.unanswered}",
        flush=True,
    )


@click.command()
@click.option("--callers", default=3000)
@click.option("--minutes", default=10)
def main(callers: int, minutes: int) -> None:
    make_room_for_callers()
    describe_machine()
    with compiled([DICEHALL]):
        raise SystemExit(0 if uvloop.run(soak(callers, minutes)) else 1)


if __name__ == "__main__":
    main()
