"""Exact odds, found by walking the real games through every roll."""

from collections import Counter
from collections.abc import Hashable, Iterator
from fractions import Fraction
from functools import cache
from itertools import product

from msgspec import Struct
from msgspec.structs import replace

from engine.dice import FACES, digits
from engine.game import Choose, Roll
from engine.games.craps import HARDWAY_ODDS, LINES
from engine.games.underover import UnderOver
from engine.record import Record
from engine.round import Round, restore


class Odds(Struct, frozen=True):
    game: str
    bet: str
    nets: dict[int, Fraction]  # the chance of each result, per $1

    @property
    def win(self) -> Fraction:
        return sum((chance for net, chance in self.nets.items() if net > 0), Fraction())

    @property
    def push(self) -> Fraction:
        return self.nets.get(0, Fraction())

    @property
    def edge(self) -> Fraction:
        """What the house keeps of each $1."""
        return -sum((net * chance for net, chance in self.nets.items()), Fraction())

    @property
    def pays(self) -> list[int]:
        return sorted(net for net in self.nets if net > 0)


def _bets() -> Iterator[tuple[str, Record]]:
    """Every bet against the bank, as a round with $1 just placed on it."""
    for line in LINES[:-1]:
        yield line, Record("craps", "", (f"bet 1 {line}",))
    for point in sorted(HARDWAY_ODDS):
        yield f"hardway {point}", Record("craps", f"{point // 2}" * 2, ("roll", "bet 1 hardway"))
    for game in ("barbudi", "fourfivesix"):
        yield "first", Record(game, "", ("bet 1",), first=0)
        yield "second", Record(game, "", ("bet 1",), first=1)
    for game in ("big6", "chuck"):
        yield "number", Record(game, "", ("bet 1 1",))
    for spot in UnderOver.spots:
        yield spot, Record("underover", "", (f"bet 1 {spot}",))


GAMES_OF_CHANCE = tuple(dict.fromkeys(record.game for _, record in _bets()))


@cache
def odds_of(game: str) -> tuple[Odds, ...]:
    return tuple(Odds(game, bet, _nets(start)) for bet, start in _bets() if start.game == game)


class _End(Struct, frozen=True):
    net: int


_Graph = dict[Hashable, dict[Hashable, Fraction]]


def _nets(start: Record) -> dict[int, Fraction]:
    graph: _Graph = {}
    root = _explore(_roll_away(start), graph)
    for node in [node for node in graph if node != root]:
        _bypass(node, graph)
    ends = _without_loop(root, graph[root])
    return {end.net: chance for end, chance in ends.items() if isinstance(end, _End)}


def _roll_away(record: Record) -> Round:
    """The round at its next roll or its end: the only choice left is ever to roll."""
    played = restore(record)
    while isinstance(played.pending, Choose):
        played.move("roll")
    return played


def _explore(played: Round, graph: _Graph) -> Hashable:
    """Add every situation that this round can reach to `graph`, and return its own."""
    game = played.game
    if not isinstance(played.pending, Roll) or not game.on_table():
        return _End(game.returned - game.staked)
    node = game.situation()
    if node not in graph:
        graph[node] = {}
        record = played.record()
        throws = list(product(FACES, repeat=len(played.pending.places)))
        onward = Counter(
            _explore(_roll_away(replace(record, faces=record.faces + digits(dice))), graph)
            for dice in throws
        )
        graph[node] = {to: Fraction(count, len(throws)) for to, count in onward.items()}
    return node


def _without_loop(node: Hashable, ways: dict[Hashable, Fraction]) -> dict[Hashable, Fraction]:
    """Where `node` leads in the end, however often it first comes back to itself."""
    leaves = 1 - ways.get(node, Fraction())
    return {to: chance / leaves for to, chance in ways.items() if to != node}


def _bypass(node: Hashable, graph: _Graph) -> None:
    """Take `node` out of the graph, sending whatever reached it straight on."""
    onward = _without_loop(node, graph.pop(node))
    for ways in graph.values():
        if chance := ways.pop(node, None):
            for to, then in onward.items():
                ways[to] = ways.get(to, Fraction()) + chance * then
