"""No way of betting gains in the long run, for a caller who plays just as the house does.

Each game is a decision process: the caller picks an opponent, a stake, and whether to throw the
round. Its transitions come from playing the real table, and its best rule from value iteration.
"""

import random
from collections import deque
from contextlib import closing
from functools import cache
from itertools import product

import pytest

from door.base.config import Config, Money
from door.base.errors import Refused
from door.base.ticket import Ticket
from door.core import arrivals
from door.core.accounts import players
from door.core.play.house import HouseTable
from door.db.connect import open_in_memory, transaction
from engine.advisors import advisor_of
from engine.games import GAMES
from engine.levels import BEGINNER, STRONGEST
from engine.moves import IllegalMove
from engine.odds import odds_of
from engine.record import new_record
from tests.support.hall_parts.dice import LoadedDice
from tests.support.random_play import random_round

CALLER, HOUSE = 0, 1
STAKES = (0, 1, 2, 250, 500)  # a mix of these is worth what any stake between them is
NOTHING = 1e-7  # dollars a round
DUELS = [key for key, game in GAMES.items() if game.has_opponent and not game.solitaire]


@cache
def scripted(game, first, winner):
    """The faces and moves of a round that this seat starts and that one wins, if that is common."""
    rng = random.Random(1)
    for _ in range(100):
        played = random_round(new_record(game, first=first), rng)
        if (played.game.first, played.game.winner) == (first, winner):
            return played.record()
    return None


class BothSeats(HouseTable):
    """The real table, but for who makes the house's moves."""

    def _computer_level(self, seat):
        return None


class Explorer:
    def __init__(self, game, store):
        self.game, self.store, self.dice = game, store, LoadedDice()
        self._saved = {}  # the whole database, by the path that led to it

    async def graph(self):
        """For each state and each bet that it takes: who starts, and where each result leads."""
        levels = (STRONGEST, BEGINNER) if GAMES[self.game].has_choices else (STRONGEST,)
        start = await self._state(await self._after(()), (), levels)
        graph, waiting = {start: {}}, deque([(start, ())])
        await self._save(())
        while waiting:
            here, path = waiting.popleft()
            bets = graph[here]
            for level, stake in product(levels, STAKES):
                for opener, winner in await self._results(path, level, stake):
                    longer = (*path, (level, stake, opener, winner))
                    state = await self._state(await self._after(longer), longer, levels)
                    bets.setdefault((level, stake), {}).setdefault(opener, {})[winner] = state
                    if state not in graph:
                        graph[state] = {}
                        waiting.append((state, longer))
                        await self._save(longer)
        return graph

    async def _save(self, path):
        self._saved[path] = await self.store.write(lambda tx: tx.db.serialize("main"))

    async def _results(self, path, level, stake):
        table = await self._sit(await self._after(path), level)
        try:
            await table.play(f"bet {stake}")
        except IllegalMove:
            return []
        seat = table.played.game.terms.first
        openers = (CALLER, HOUSE) if seat is None else (seat,)
        endings = product(openers, (CALLER, HOUSE, None))
        return [ending for ending in endings if scripted(self.game, *ending)]

    async def _after(self, path):
        """The caller, in a hall where they have played these rounds and no others."""
        if path in self._saved:
            db = await self.store.write(lambda tx: tx.db)
            db.deserialize("main", self._saved[path])
        elif path:
            level, *round_played = path[-1]
            await self._play(await self._sit(await self._after(path[:-1]), level), *round_played)
        else:
            player = await self.store.write(players.sign_up, "Pip", "hash")
            arrival = await self.store.write(arrivals.begin, player, "test", Ticket("local"))
            self._caller = arrival.caller
        return self._caller

    async def _play(self, table, stake, opener, winner):
        record = scripted(self.game, opener, winner)
        high_die = ("61", "16")[opener] if table.first is None else ""
        faces = record.faces if table.rules.next_first else after_high_die(record.faces)
        self.dice.line_up(high_die + faces)
        for move in (f"bet {stake}", *record.moves[1:]):
            await table.play(move)
        assert (table.is_over, table.first, table.view().winner) == (True, opener, winner)
        table.next_round()
        anew = await self._sit(table.caller, table.level)
        assert (table.first, table.worse_seat_above) == (anew.first, anew.worse_seat_above)

    async def _sit(self, caller, level):
        table = BothSeats(self.game, self.dice, self.store, caller)
        table.wanted_level = level
        await table.reload()
        return table

    async def _state(self, caller, path, levels):
        """Each opponent's seat, and the last stake where a seat is carried over."""
        stakes = {level: stake for level, stake, *_ in path}
        seats = {level: (await self._sit(caller, level)).first for level in levels}
        return tuple(None if seats[n] is None else (seats[n], stakes[n]) for n in levels)


def after_high_die(faces):
    while faces[0] == faces[1]:
        faces = faces[2:]
    return faces[2:]


class StoreInMemory:
    def __init__(self, db, config):
        self._db, self.config = db, config

    async def write(self, operation, *arguments):
        with transaction(self._db, self.config, write=True) as tx:
            return operation(tx, *arguments)

    read = write


async def explore(game):
    config = Config(money=Money(start=100_000))
    with closing(open_in_memory(config)) as db:
        return await Explorer(game, StoreInMemory(db, config)).graph()


def first_seat_chances(game):
    """Each way that equal players' rounds might go: the first seat's chance to win, and to push."""
    if odds := odds_of(game):
        return [(float(odds[0].win), float(odds[0].push))]
    if (edge := advisor_of(game).going_first()) is not None:
        return [((1 + edge) / 2, 0.0)]
    # No exact value is known, so the rule must hold for any. Liar Dice's is about 0.06.
    sign = {"first": -1, "second": 1}[GAMES[game].worse_seat or "first"]
    return [((1 + sign * edge) / 2, 0.0) for edge in (0.06, 0.01, 0.3)]


def options(bets, win, push, may_throw):
    """Each thing that the caller may do, as (chance, dollars, next state) for each result."""
    lose = 1 - win - push
    honest = {
        CALLER: {CALLER: win, HOUSE: lose, None: push},
        HOUSE: {CALLER: lose, HOUSE: win, None: push},
    }
    plans = [honest[CALLER], {HOUSE: 1.0}], [honest[HOUSE], {HOUSE: 1.0}]
    pays = {CALLER: 1, HOUSE: -1, None: 0}
    for (_, stake), openers in bets.items():
        # A round can be thrown after the high die has been seen.
        for chosen in product(*(plans[opener][: 2 if may_throw else 1] for opener in openers)):
            yield [
                (chance / len(openers), stake * pays[winner], onward[winner])
                for onward, plan in zip(openers.values(), chosen, strict=True)
                for winner, chance in plan.items()
                if chance > 1e-12
            ]


def best_gain(graph, win, push, may_throw):
    """The best rule's dollars a round, from the best state.

    No rule gains more than the greatest step of value iteration, and that bound falls to the gain.
    """
    numbers = {state: number for number, state in enumerate(graph)}
    choices = [
        [
            [(chance, dollars, numbers[state]) for chance, dollars, state in option]
            for option in options(bets, win, push, may_throw)
        ]
        for bets in graph.values()
    ]
    values = [0.0] * len(graph)
    for _ in range(1500):
        steps = [
            max(sum(p * (dollars + values[to]) for p, dollars, to in option) for option in open_now)
            - value
            for open_now, value in zip(choices, values, strict=True)
        ]
        if max(steps) < NOTHING or max(steps) - min(steps) < NOTHING:
            break
        # Short steps, or seats that alternate would never settle.
        values = [value + 0.9 * step for value, step in zip(values, steps, strict=True)]
    return max(steps)


async def gains(game, chances):
    graph = await explore(game)
    return [best_gain(graph, win, push, GAMES[game].has_choices) for win, push in chances]


@pytest.mark.parametrize("game", DUELS)
async def test_the_best_rule_over_seats_and_stakes_gains_nothing(game):
    for gain in await gains(game, first_seat_chances(game)):
        assert gain == pytest.approx(0, abs=NOTHING)


@pytest.mark.parametrize(
    ("game", "trick"),
    [
        ("liar", 500 * 0.06 / 1.53),  # each win, 53% of them, is followed by a round thrown for $0
        ("fourfivesix", (500 - 1) * 2 / 81 / 2),
    ],
)
async def test_without_the_ruling_it_finds_the_trick(game, trick, monkeypatch):
    chances = first_seat_chances(game)[:1]
    monkeypatch.setattr(GAMES[game], "worse_seat", None)
    assert await gains(game, chances) == [pytest.approx(trick, abs=1e-4)]


@pytest.mark.parametrize("game", [key for key in GAMES if key not in DUELS])
async def test_elsewhere_no_bet_gains_and_nothing_is_carried_over(game, hall):
    rules = GAMES[game]
    assert rules.next_first is None
    if rules.solitaire:
        table = await hall.tables.open(await hall.tables.caller(), game)
        table.choose_opponent(BEGINNER, match=True)
        with pytest.raises(Refused, match="not played for money"):
            await table.play("bet 1")
    else:
        assert min(odds.edge for odds in odds_of(game)) >= 0
