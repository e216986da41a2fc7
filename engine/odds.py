"""Exact odds, found by walking the real games through every roll."""

from collections import Counter
from collections.abc import Hashable
from fractions import Fraction
from functools import cache
from itertools import product

from msgspec import Struct
from msgspec.structs import replace

from engine.dice import FACES, digits
from engine.game import Choose, Roll
from engine.games import GAMES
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


def odds_of(game: str) -> tuple[Odds, ...]:
    """The odds of each bet that the game lists; most games with choices list none."""
    bets = GAMES[game].bets_with_odds() if game in GAMES else {}
    return tuple(Odds(game, bet, _nets(start)) for bet, start in bets.items())


class _End(Struct, frozen=True):
    net: int


_Graph = dict[Hashable, dict[Hashable, Fraction]]


@cache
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
