"""Two minutes a move, and three more to call back. Pip is to move, with $100 down each."""

import asyncio
from contextlib import ExitStack

import pytest

from door.base.errors import Refused
from door.base.ticket import Ticket
from door.core import arrivals, calendar, ledger
from door.core.rounds import clock_agreement, clock_tending
from door.db import locks
from tests.support.clock import MARCH_10_2027, Clock
from tests.support.live import DEAL, ask_for_clock, pass_time, play_dice21, reached

OPEN, FORFEIT = (900, 100), (900, 0)


@pytest.fixture
def clock():
    return Clock(MARCH_10_2027, stopped=True)


class Game:
    """Each caller has a process of their own, which can be killed."""

    def __init__(self, hall):
        self.hall, self.callers, self.processes = hall, {}, {}

    async def begin(self, way="door", best_of=1, askers=("Pip", "Zed")):
        for name in ("Pip", "Zed"):
            await self.hall.tables.hang_up(await self.hall.tables.caller(name))
            await self.call(name, way)
        self.hall.dice.line_up(DEAL)
        self.round = await self.hall.tables.sit_down(*self.pair, "dice21", 100, best_of)
        for name in askers:
            await self.ask(name)

    @property
    def pair(self):
        return self.callers["Pip"], self.callers["Zed"]

    async def call(self, name, way="door"):
        self.processes[name] = stack = ExitStack()
        process = stack.enter_context(locks.running(self.hall.config))
        player = await self.hall.player(name)
        arrival = await self.hall.store.write(arrivals.begin, player, process, Ticket(way))
        self.callers[name] = arrival.caller
        return arrival

    async def ask(self, name):
        await ask_for_clock(self.hall, self.callers[name], self.round)

    def kill(self, name):
        self.processes.pop(name).close()

    async def hang_up(self, name):
        await self.hall.tables.hang_up(self.callers[name])
        self.kill(name)

    async def table(self, name="Pip"):
        return await reached(self.hall, self.callers[name], self.round)

    async def after(self, seconds):
        await pass_time(self.hall, seconds)
        return await self.hall.tables.worth(self.callers["Pip"])

    async def lasts(self, seconds):
        """Pip forfeits after so long, and the leeway, and no sooner."""
        return (await self.after(seconds), await self.after(10)) == (OPEN, FORFEIT)

    async def is_off(self):
        return await self.after(600) == OPEN and (await self.table()).seating.clock is None


@pytest.fixture
def game(hall):
    yield (game := Game(hall))
    for name in list(game.processes):
        game.kill(name)


async def test_running_out_forfeits_once_whoever_notices(hall, game):
    await game.begin()
    assert await game.after(124) == OPEN
    hall.clock.advance(seconds=2)
    stores = hall.store, hall.reopen(), hall.reopen()
    await asyncio.gather(*(store.write(clock_tending.tend) for store in stores))
    assert await game.after(20) == FORFEIT
    assert await hall.bankroll("Zed") == 1100
    assert [seat.left_by for seat in (await game.table()).row.seats] == ["clock", ""]
    hall.sysop.ok("check")


async def test_each_move_winds_the_clock_for_whoever_is_next(hall, game):
    await game.begin()
    await game.after(100)
    hall.dice.line_up("1")
    await (await game.table()).play("stand")
    assert (await game.after(120), await game.after(10)) == (OPEN, (1100, 0))


@pytest.mark.parametrize("askers", [(), ("Zed",), ("Zed", "Zed")])
async def test_one_caller_cannot_start_a_clock(game, askers):
    await game.begin(askers=askers)
    assert await game.after(600) == OPEN


async def test_asking_again_does_not_wind_it(game):
    await game.begin()
    await game.after(100)
    await game.ask("Pip")
    await game.ask("Zed")
    assert await game.lasts(20)


async def test_a_proposal_ends_when_its_maker_gets_up_or_hangs_up(hall, game):
    await game.begin(askers=("Pip",))
    await hall.store.write(clock_agreement.withdraw, game.callers["Pip"])
    await game.ask("Zed")
    await game.hang_up("Zed")
    await game.call("Zed")
    await game.ask("Pip")
    assert await game.after(600) == OPEN


async def test_both_must_be_on(game):
    await game.begin(askers=("Pip",))
    game.kill("Pip")
    with pytest.raises(Refused, match="both of you"):
        await game.ask("Zed")


@pytest.mark.parametrize("killed", [False, True])
async def test_a_dropped_line_has_time_to_call_back_once_a_round(game, killed):
    await game.begin()
    game.kill("Pip") if killed else await game.hang_up("Pip")
    assert await game.after(280) == OPEN
    assert (await game.call("Pip")).on_clock == game.round
    await game.hang_up("Pip")
    assert await game.lasts(20)


async def test_a_line_that_drops_out_of_turn_has_that_time_when_its_turn_comes(hall, game):
    await game.begin()
    await game.hang_up("Zed")
    await game.after(100)
    hall.dice.line_up("1")
    await (await game.table()).play("stand")
    assert (await game.after(300), await game.after(10)) == (OPEN, (1100, 0))


async def test_the_clock_lasts_the_match_and_each_round_has_its_own_call_back(hall, game):
    await game.begin(best_of=3)
    await game.hang_up("Pip")
    await game.after(10)
    await game.call("Pip")
    await play_dice21(hall, game.pair, game.round, 0)
    await game.hang_up("Pip")
    assert await game.lasts(20 + 120 + 180)
    hall.sysop.ok("check")


@pytest.mark.parametrize(("seconds", "worth"), [(290, OPEN), (310, FORFEIT), (86400, FORFEIT)])
async def test_it_runs_with_nobody_on_and_no_process_alive(hall, game, seconds, worth):
    await game.begin()
    await game.hang_up("Pip")
    await game.after(10)
    await game.hang_up("Zed")
    hall.clock.advance(seconds=seconds - 10)
    await game.call("Pip")
    assert await game.after(0) == worth


@pytest.mark.parametrize("jump", [6, 119, 3600, 8 * 86400, -3600])
async def test_after_a_lock_or_a_jump_of_the_clock_the_move_is_timed_afresh(hall, game, jump):
    await game.begin()
    await game.after(118)
    hall.clock.advance(seconds=jump)
    await hall.store.write(calendar.catch_up)
    assert await game.lasts(120)


async def test_fix_clock_undoes_a_forfeit_that_a_jump_caused_with_nobody_on(hall, game):
    await game.begin(best_of=3)
    for name in ("Pip", "Zed"):
        await game.after(10)
        await game.hang_up(name)
    await hall.pass_days(3)
    assert await game.after(0) == FORFEIT
    hall.clock.now = MARCH_10_2027 + 60
    hall.sysop.ok("fix-clock", "--yes")
    assert await game.is_off()
    hall.sysop.ok("check")


async def test_a_jump_does_not_eat_the_time_to_call_back(hall, game):
    await game.begin()
    await game.hang_up("Pip")
    await game.after(10)
    hall.clock.advance(seconds=3600)
    assert await game.lasts(300)


@pytest.mark.parametrize("had_hung_up", [False, True])
async def test_a_server_that_stops_takes_the_clock_with_it(hall, game, had_hung_up):
    await game.begin("telnet")
    if had_hung_up:
        await hall.tables.hang_up(game.callers["Pip"])
        await game.after(10)
    game.kill("Pip")
    assert await game.is_off()


async def test_so_does_a_board_that_closes_both_lines_at_once(hall, game):
    await game.begin()
    await game.hang_up("Pip")
    await game.after(2)
    await game.hang_up("Zed")
    hall.clock.advance(seconds=600)
    assert (await game.call("Pip")).stopped_clocks == ("Zed",)
    assert await game.is_off()


async def test_so_does_a_power_cut(hall, game):
    await game.begin()
    game.kill("Pip")
    game.kill("Zed")
    hall.clock.advance(seconds=3600)
    await game.call("Zed")
    assert await game.is_off()


@pytest.mark.parametrize("order", [("ban", "Pip"), ("close",), ("rename", "Pip", "Pop")])
async def test_so_does_the_sysop_who_sends_a_player_away(hall, game, order):
    await game.begin()
    hall.sysop.ok(*order)
    assert await game.is_off()


async def test_so_does_the_days_limit_on_minutes(hall, game):
    await game.begin()
    await hall.store.write(ledger.use, game.callers["Pip"].player, "seconds", 240 * 60)
    await game.hang_up("Pip")
    assert await game.is_off()
