"""Where a player stands on each list, and who has passed them since they last called."""

import json
from bisect import bisect_left

from msgspec import Struct

from door.core import seasons
from door.db.tx import Tx

DEPTH = 30  # of every list but the rich list, which has everyone
_NEAR = 15  # neighbours that a mark remembers on a list


class Race(Struct, frozen=True):
    """The head of a list on which a player is told who has passed them."""

    order: int  # in which they are told
    key: str  # stored. If the list begins again each day or season, it includes which
    title: str  # within a sentence
    leaders: list[tuple[str, int]]  # names and values


class Mark(Struct, frozen=True):
    """A player's rank on one list, with all who are above if those are few, or else some below."""

    rank: int
    neighbours: list[int]


class Passing(Struct, frozen=True):
    title: str  # of the list
    names: list[str]  # the nearest first; in a crowd they may not be known
    count: int


class Ranking(Struct, frozen=True):
    """One list. It may be a little old, so a player's own value is always passed in."""

    title: str
    order: list[int]  # the players, the best first
    values: dict[int, int]  # by player

    def rank(self, player: int, value: int) -> int:
        """Equal values share one."""
        is_above_self = self.values.get(player, value) > value
        return self._above(value) - is_above_self + 1

    def mark(self, player: int, value: int) -> Mark:
        rank = self.rank(player, value)
        if rank <= _NEAR:
            return Mark(rank, self._nearest_above(player, value))
        start = self._above(value)
        below = self.order[start : start + _NEAR]
        return Mark(rank, [other for other in below if other != player])

    def passers(self, player: int, value: int, mark: Mark) -> list[int]:
        if mark.rank <= _NEAR:
            above = self._nearest_above(player, value)
            return [other for other in above if other not in mark.neighbours]
        return [other for other in mark.neighbours if self.values.get(other, value) > value]

    def _above(self, value: int) -> int:
        return bisect_left(self.order, -value, key=lambda player: -self.values[player])

    def _nearest_above(self, player: int, value: int) -> list[int]:
        end = self._above(value)
        nearest = reversed(self.order[max(0, end - 2 * _NEAR) : end])
        return [other for other in nearest if other != player]


class Rankings(Struct, frozen=True):
    names: dict[int, str]
    rich_key: str
    lists: dict[str, Ranking]  # by the key of each one's race

    @property
    def rich(self) -> Ranking:
        return self.lists[self.rich_key]

    def value_of(self, key: str, player: int, bankroll: int) -> int | None:
        return bankroll if key == self.rich_key else self.lists[key].values.get(player)


def read(tx: Tx, races: list[Race]) -> Rankings:
    everyone = tx.rows("SELECT id, name, bankroll FROM players WHERE NOT (banned OR is_guest)")
    ids = {name: player for player, name, _ in everyone}
    season = seasons.season(tx)[0]
    rich_key = f"richest {season}" if tx.config.money.reset_each_season else "richest"
    found = {rich_key: _ranking("the rich list", {player: held for player, _, held in everyone})}
    for race in sorted(races, key=lambda race: race.order):
        found[race.key] = _ranking(race.title, {ids[name]: value for name, value in race.leaders})
    return Rankings({player: name for player, name, _ in everyone}, rich_key, found)


def _ranking(title: str, values: dict[int, int]) -> Ranking:
    return Ranking(title, sorted(values, key=values.__getitem__, reverse=True), values)


def keep_marks(tx: Tx, rankings: Rankings, player: int) -> None:
    bankroll = tx.value("SELECT bankroll FROM players WHERE id = ? AND NOT is_guest", player)
    if bankroll is None:
        return  # they are on no list
    marks = {}
    for key, ranking in rankings.lists.items():
        if (value := rankings.value_of(key, player, bankroll)) is not None:
            mark = ranking.mark(player, value)
            marks[key] = mark.rank, mark.neighbours
    sql = "INSERT OR REPLACE INTO rank_marks (player, marks) VALUES (?, ?)"
    tx.run(sql, player, json.dumps(marks))


def passings(tx: Tx, rankings: Rankings, player: int, bankroll: int) -> list[Passing]:
    """Since their marks were kept."""
    found = []
    kept = json.loads(tx.value("SELECT marks FROM rank_marks WHERE player = ?", player) or "{}")
    for key, ranking in rankings.lists.items():
        value = rankings.value_of(key, player, bankroll)
        if value is None and len(ranking.order) == DEPTH:
            value = ranking.values[ranking.order[-1]] - 1  # pushed off its end
        if key not in kept or value is None:
            continue
        mark = Mark(*kept[key])
        names = [rankings.names[other] for other in ranking.passers(player, value, mark)]
        if count := max(len(names), ranking.rank(player, value) - mark.rank):
            found.append(Passing(ranking.title, names, count))
    return found
