"""A full hall for ten minutes, with a fifth of its callers at tables of friends. Linux only.

python -m benchmarks.soak [--callers 3000] [--minutes 10]

Those who play the house press a key every two seconds, and between minutes a tenth of them hang
up and new ones call. The tables are live and staked, and play round after round of Dudo, Poker
Dice or Yahtsee: at each, somebody types a move and then its Enter, every three seconds.
"""

import asyncio
import random
import time
from contextlib import closing
from itertools import cycle

import click
import uvloop
from msgspec import Struct, json

from benchmarks.parties import SEATS, Sitter, Table, by_rlogin, seat_all
from benchmarks.players import WARM_UP, Tally, crowd, play_for, send_home
from benchmarks.rig import (
    DICEHALL,
    compiled,
    cpu_seconds,
    describe_machine,
    percentile,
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
_GAMES = ("dudo", "poker", "yahtsee")
_SETTINGS = "tables.live_turn_seconds = 600"  # or the first would be missed while callers arrive
_FRIENDS_FROM = 10**6  # the numbers in their names
_HEADS = "Minute     Keys  Dropped  Median     p99   Worst  Seen by others, p99  CPU a key      MB"


class Minute(Struct):
    tally: Tally
    seen: list[float] = []  # from a move's Enter to each other seat's first byte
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
        await asyncio.sleep(random.uniform(0, _MOVE_SECONDS))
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
        others = [each for each in self._table.seats if each is not mover]
        mover.press(keys, is_move=False)
        self._table.listen()
        await asyncio.sleep(_TYPING)
        quiet = [each for each in others if each.redrawn is None]
        self._table.listen()
        pressed = time.perf_counter()
        mover.press("\r", is_move=True)
        await asyncio.sleep(_MOVE_SECONDS - _TYPING + random.uniform(-0.1, 0.1))
        self.minute.seen += [each.redrawn - pressed for each in quiet if each.redrawn]

    async def _play_again(self) -> None:
        self.minute.rounds += 1
        await asyncio.sleep(_MOVE_SECONDS)
        for sitter in self._table.seats:
            sitter.press("y", is_move=True)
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


async def soak(callers: int, minutes: int) -> bool:
    at_tables = callers // 5 // SEATS * SEATS
    alone, worst = callers - at_tables, 0.0
    with (
        scratch() as folder,
        serving(folder, settings=_SETTINGS) as server,
        closing(Store(load_config(None, folder))) as store,
    ):
        stayers, sitters = [], []
        for part in range(SEATS):  # in turn, so that the workers share both kinds
            first, count = _FRIENDS_FROM + len(sitters), at_tables // SEATS
            sitters += await by_rlogin(server.rlogin, range(first, first + count))
            more = alone * (part + 1) // SEATS - len(stayers)
            stayers += await crowd(server.rlogin, more, first=len(stayers))
        tables = [Friends(store, each) for each in await seat_all(store, sitters, cycle(_GAMES))]
        playing = [asyncio.create_task(table.play()) for table in tables]
        await play_for(stayers, _KEY_SECONDS, WARM_UP * _KEY_SECONDS)
        print(_HEADS)
        for number in range(1, minutes + 1):
            minute, before = Minute(Tally()), cpu_seconds(server.pid)
            for table in tables:
                table.count_in(minute)
            await play_for(stayers, _KEY_SECONDS, 60, minute.tally)
            _report(number, minute, cpu_seconds(server.pid) - before, resident_kb(server.pid))
            worst = max(worst, percentile(minute.tally.waits, 0.99) * 1e3)
            send_home(stayers[: (tenth := alone // 10)])
            await asyncio.sleep(1)
            stayers = stayers[tenth:] + await crowd(server.rlogin, tenth, first=callers * number)
        lost = sum(each.transport.is_closing() for each in (*stayers, *sitters))
        for task in playing:
            assert task.cancel(), task.exception()
        send_home([*stayers, *sitters])
    print(f"Worst minute's p99: {worst:.1f} ms, target {TARGET}. Lines found closed: {lost}.")
    return worst < TARGET and not lost


def _report(number: int, minute: Minute, cpu: float, kilobytes: int) -> None:
    tally = minute.tally
    waits = "".join(f"{percentile(tally.waits, share) * 1e3:>8.1f}" for share in (0.5, 0.99, 1))
    print(
        f"{number:>6}{tally.keys:>9,}{tally.dropped:>9}{waits}"
        f"{percentile(minute.seen, 0.99) * 1e3:>21.1f}{cpu / tally.keys * 1e6:>11.0f}"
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
