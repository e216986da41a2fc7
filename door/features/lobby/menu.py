"""The lobby's door, and what has happened at its tables."""

from functools import partial

from door.base.text import FitName, counted, dollars, ordinal, signed_dollars, with_others
from door.call.addresses import Preview
from door.call.call import Call
from door.call.entries import Entry, Line, Suggestion, Urgency
from door.core.rounds import seating
from door.core.rounds.seating import Seating
from door.db.tx import Tx
from door.features.lobby.company import company
from door.ui.parts.menu import Room
from engine.games import GAMES


class LobbyEntry(Entry):
    key, order = "l", 10
    room, room_title, short_title = "lobby", "the lobby", "lobby"
    help_line = (
        70,
        "In the lobby, challenge a caller to a round or a match. They need not be on.",
    )
    addresses = ("lobby",)
    preview = Preview("The lobby", "Challenge another caller at dice. They need not be on.")
    _results = ""

    async def open(self, call: Call, first: str = "") -> None:
        from door.features.lobby.screens.room import enter_lobby

        try:
            await enter_lobby(call, first)
        finally:
            self._looked_at = self.player.hall.store.clock()

    async def open_at(self, call: Call, path: list[str]) -> None:
        await self.open(call, "/".join(path[1:]))

    async def arrive(self) -> None:
        self._looked_at = self.player.arrival.last_call or 0

    def read(self, tx: Tx) -> None:
        self._tables = seating.tables_of(tx, self.player.id)
        refused = seating.refused(tx, self.player.id)
        self._refused = [table for table in refused if table.row.moved > self._looked_at]

    def sign(self) -> Room:
        door = partial(Room, self.key, "Lobby")
        mine = sum(table.my_move for table in self._tables)
        if mine and mine == len(self._offers()):
            return door("challenge", say=f"{counted(mine, 'challenge')} for you", waiting=True)
        if mine:
            return door("your move", say=self._moves(), waiting=True)
        if self._refused:
            return door(self._refused[0].refusal, say="a challenge of yours is off", waiting=True)
        if self._tables and all(_is_filling(table) for table in self._tables):
            return door("your table", say="your table has yet to begin")
        return door("their move", say=self._moves()) if self._tables else door("find a game")

    def suggestion(self) -> Suggestion | None:
        return min(
            (
                _suggestion(self.key, table, self.player.fit_name)
                for table in self._tables
                if table.my_move
            ),
            key=lambda each: each.urgency,
            default=None,
        )

    def read_changes(self, tx: Tx) -> None:
        if ended := self.player.arrival.ended_while_away:
            latest = seating.results(tx, self.player.id)[:ended]
            self._results = _results(ended, latest, self.player.fit_name)

    def changes(self) -> list[Line]:
        last_call = self.player.arrival.last_call or 0
        new = [table for table in self._offers() if table.row.moved > last_call]
        return [
            (10, _challenges(new, self.player.fit_name)),
            (30, self._results),
            *((35, _refusal_line(each, self.player.fit_name)) for each in self._refused[:1]),
        ]

    def _offers(self) -> list[Seating]:
        """Challenges to the player."""
        offered = (each for each in self._tables if each.my_move and each.row.state == "offered")
        return [table for table in offered if table.party.is_challenge]

    def _moves(self) -> str:
        mine = sum(table.my_move for table in self._tables)
        tables = counted(mine or len(self._tables), "table")
        return f"your move at {tables}" if mine else f"their move at {tables}"


def _is_filling(table: Seating) -> bool:
    return table.row.state == "offered" and not table.party.is_challenge


def _others(table: Seating, fit_name: FitName) -> str:
    name, more = company(table)
    return with_others(fit_name(name or "someone"), more)


def _suggestion(key: str, table: Seating, fit_name: FitName) -> Suggestion:
    row, other = table.row, _others(table, fit_name)
    title = GAMES[row.game].title
    if _is_filling(table):
        sentence = f"Your seat is kept with {other}."
        return Suggestion(Urgency.INVITED, key, title, sentence, "answer", row.game)
    if row.state == "offered":
        terms = f", for {dollars(row.held)}" if row.held else ""
        sentence = f"{other} challenges you in the lobby{terms}."
        told = _challenges([table], fit_name)
        return Suggestion(Urgency.CHALLENGED, key, title, sentence, "answer", row.game, told)
    where = ", in the lobby" if len(row.seats) == 2 else ""  # which would not fit
    sentence = f"It is your move against {other}{where}."
    return Suggestion(Urgency.OPPONENT_WAITS, key, title, sentence, "go on", row.game)


def _challenges(offers: list[Seating], fit_name: FitName) -> str:
    if len(offers) != 1:
        return f"{len(offers)} challenges wait in the lobby." if offers else ""
    row = offers[0].row
    terms = f", {dollars(row.held)}" if row.held else ""
    return f"{fit_name(offers[0].other)} challenges you: {GAMES[row.game].title}{terms}."


def _refusal_line(table: Seating, fit_name: FitName) -> str:
    from door.tables.live.display import refusal_line

    return refusal_line(table, fit_name)


def _results(count: int, latest: list[Seating], fit_name: FitName) -> str:
    if count == 1 and latest:
        return _result(latest[0], fit_name)
    ended = f"{counted(count, 'game')} in the lobby ended"
    if count > len(latest):
        return f"{ended}."
    return f"{ended}: {signed_dollars(sum(table.net for table in latest))}."


def _result(table: Seating, fit_name: FitName) -> str:
    other, game = _others(table, fit_name), GAMES[table.row.game].title
    if (seats := len(table.row.seats)) > 2 and table.own and table.own.place:
        money = f": {signed_dollars(table.net)}" if table.net else ""
        return f"You came {ordinal(table.own.place)} of {seats} at {game}{money}."
    if not (net := table.net):
        return f"Your {game} with {other} is over."
    return f"You {'beat' if net > 0 else 'lost to'} {other} at {game}: {signed_dollars(net)}."
