"""A real hall in a folder, with players who play through the real tables."""

import json
import random
import time
from contextlib import closing

import apsw
from click.testing import CliRunner

from door.cli import dicehall
from door.errors import Problem
from door.play.tables.chance import Chance
from door.play.tables.house import DailyTable, HouseTable
from door.play.tables.live import LiveTable, challenge
from door.store.accounts import calls, identities, players
from door.store.db.connect import database_path
from door.store.rounds import challenges
from door.ticket import Identity, Ticket
from tests.support.random_play import random_move

DAY = 24 * 3600


class Clock:
    def __init__(self):
        self.ahead = 0

    def __call__(self):
        return time.time() + self.ahead


class Outcome:
    def __init__(self, status, out, err):
        self.status, self.out, self.err = status, out, err


def run(*arguments, typed=None):
    """The command, ending as `main` ends it."""
    result = CliRunner().invoke(dicehall, list(map(str, arguments)), input=typed)
    if isinstance(result.exception, Problem):
        return Outcome(2, result.stdout, f"{result.stderr}dicehall: {result.exception}\n")
    if result.exception and not isinstance(result.exception, SystemExit):
        raise result.exception
    return Outcome(result.exit_code, result.stdout, result.stderr)


class Scene:
    def __init__(self, store, process, config_file):
        self.store, self.process, self.config_file = store, process, config_file
        self.config = store.config
        self.path = database_path(self.config)
        self.rng = random.Random(6)
        self.chance = Chance(self.rng)

    def sysop(self, *arguments, typed=None):
        return run("sysop", *arguments, "--config", self.config_file, typed=typed)

    def ok(self, *arguments, typed=None):
        outcome = self.sysop(*arguments, typed=typed)
        assert outcome.status == 0, outcome.out + outcome.err
        return outcome.out

    def money(self):
        listed = json.loads(self.ok("players", "--json"))
        return {each["name"]: (each["bankroll"], each["staked"]) for each in listed}

    def sql(self, statement, *values):
        with closing(apsw.Connection(str(self.path))) as db:
            db.set_busy_timeout(5000)
            return db.execute(statement, values).fetchall()

    def contents(self):
        tables = self.sql("SELECT name FROM sqlite_schema WHERE type = 'table'")
        return {table: self.sql(f"SELECT * FROM {table}") for (table,) in tables}

    async def call(self, name, board=None):
        if board:
            player = await self.store.write(identities.player_for, Identity(board, alias=name))
        elif account := await self.store.read(players.account, name):
            player = account[0]
        else:
            player = await self.store.write(players.sign_up, name, f"hash of {name}")
        ticket = Ticket("telnet", address="192.0.2.7", node=3)
        return (await self.store.write(calls.begin, player, self.process, ticket)).caller

    async def hang_up(self, *callers):
        for caller in callers:
            await self.store.write(calls.end, caller)

    async def table(self, caller, game):
        kind, game = (DailyTable, "yahtsee") if game == "daily" else (HouseTable, game)
        table = kind(game, self.chance, self.store, caller)
        await table.reload()
        return table

    async def begin(self, caller, game, *moves):
        """Leaves a round open; with one move or more, if need be after several tries."""
        while True:
            table = await self.table(caller, game)
            for move in moves or [None]:
                if not table.played.over:
                    await table.play(move)
            if not table.played.over:
                return table

    async def play(self, caller, game):
        table = await self.table(caller, game)
        if table.played.turn is None:
            await table.play(None)
        while not table.played.over:
            await table.play(random_move(table.played, self.rng))
        return table.row

    async def offer(self, caller, opponent, game="liar", stake=40):
        return await challenge(self.store, caller, game, stake, opponent and opponent.player)

    async def seat(self, caller, round_id):
        seating = await self.store.read(challenges.seating, caller.player, round_id)
        return LiveTable(seating, self.chance, self.store, caller)

    async def sit_down(self, one, other, game="liar", stake=40):
        round_id = await self.offer(one, other, game, stake)
        await (await self.seat(other, round_id)).accept()
        return round_id

    async def play_out(self, one, other, round_id):
        while (turn := (await self.seat(one, round_id)).played.turn) is not None:
            table = await self.seat((one, other)[turn], round_id)
            await table.play(random_move(table.played, self.rng))
        return round_id
