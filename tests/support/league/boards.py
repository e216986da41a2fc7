"""Halls for the league's tests, and made-up messages from other boards."""

import asyncio
import json
from datetime import UTC, datetime

from msgspec.structs import replace

from door.base.config import League
from door.base.ticket import Ticket
from door.core import arrivals, ledger
from door.core.accounts import naming, players
from door.core.round_state import Step
from door.core.rounds import house
from door.features.daily.store import daily
from door.features.league.message import Game, Purse, Standings, seal
from door.features.league.service import sync_once
from door.features.scores import catalogue
from engine.daily import daily_dice
from engine.record import new_record
from engine.round import Round
from tests.support.hall import InProcessHall
from tests.support.random_play import random_dice, random_move

LEAGUE = League(name="north", secret="a long shared phrase")
NOON = datetime(2027, 1, 15, 12, tzinfo=UTC).timestamp()


def write_config(folder, board, limits="", **league):
    league = {"name": LEAGUE.name, "board": board, "secret": LEAGUE.secret, **league}
    folder.mkdir(exist_ok=True)
    file = folder / "config.toml"
    file.write_text(
        f'[hall]\ndata = "data"\ntimezone = "UTC"\n[limits]\n{limits}\n[league]\n'
        + "".join(f"{key} = {json.dumps(value)}\n" for key, value in league.items())
    )
    return file


def play(rng, dice=None, **terms):
    """A whole game of Yahtsee, by random moves."""
    played, dice = Round(new_record("yahtsee", **terms)), dice or random_dice(rng)
    played.roll_on(dice)
    while not played.over:
        played.move(random_move(played, rng))
        played.roll_on(dice)
    return played


def as_game(name, played):
    record = played.record()
    rules = record.rules or "classic"
    return Game(name, played.result()["score"], rules, record.faces, record.moves)


def dice_of(day):
    return daily_dice(daily.league_daily(LEAGUE, day).seed)


def sealed(board, at=NOON, bankroll=5000, league=LEAGUE, **fields):
    empty = Standings(board, (Purse("Zed", bankroll),), "2027-01", (), None, ())
    return seal(replace(league, board=board), int(at * 1000), replace(empty, **fields))


async def until(condition):
    async with asyncio.timeout(30):
        while not await condition():
            await asyncio.sleep(0.02)


class Board(InProcessHall):
    """A hall that is in a league."""

    async def sync(self):
        return await sync_once(self.store, lambda: None)

    async def lists(self):
        return {each.key: each for each in (await self.store.read(catalogue.gather)).lists}

    async def listed(self, key):
        lines = (await self.lists())[f"league-{key}"].lines
        return [(line.name, line.value, line.detail) for line in lines]

    async def pay(self, name, amount):
        await self.store.write(
            lambda tx: ledger.pay(tx, _player(tx, name), amount, "sysop", note="a test")
        )

    async def yahtsee(self, name, rng, **terms):
        played = play(rng, **terms)
        await self.store.write(_record, name, Step.of(played), None)
        return played.result()["score"]

    async def daily(self, name, rng):
        today = await self.store.write(daily.current)
        played = play(rng, daily_dice(today.seed), rules=today.rules)
        await self.store.write(_record, name, Step.of(played), today.day)
        return played.result()["score"]

    async def hinted_yahtsee(self, name, rng):
        step = Step.of(play(rng))

        def record(tx):
            caller = _caller(tx, name)
            row = house.begin(tx, caller, replace(step, turn=0, score=None), 0).row
            hinted = house.note_hint(tx, caller, row, 0)
            house.advance(tx, caller, hinted, step, house.Money(0, 0))

        await self.store.write(record)


def _player(tx, name):
    return naming.find(tx, name) or players.create(tx, name, "")


def _caller(tx, name):
    return arrivals.begin(tx, _player(tx, name), "test", Ticket("local")).caller


def _record(tx, name, step, day):
    if day:
        daily.begin(tx, _caller(tx, name), step, 0, day)
    else:
        house.begin(tx, _caller(tx, name), step, 0)
