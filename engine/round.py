"""Driving a game: playing, resuming and replaying are all this one class."""

from collections.abc import Callable, Generator, Iterator
from typing import Any, TypeVar

from msgspec.structs import replace

from engine.dice import Dice, digits, from_digits
from engine.game import Choose, Event, Game, Roll, SeatLeftError, View, Words
from engine.games import GAMES
from engine.moves import IllegalMove
from engine.record import MalformedRecord, Record, parse_record

T = TypeVar("T")
DiceSource = Callable[[Roll], Dice]


class IllegalRecord(ValueError):
    def __init__(self, reason: str, move: int) -> None:
        super().__init__(reason)
        self.move = move


class Round:
    """One round from its very start; the faces and moves of `terms` are not played."""

    def __init__(self, terms: Record) -> None:
        if terms.game not in GAMES:
            raise MalformedRecord(f"no such game; the games are {', '.join(GAMES)}")
        self.game: Game[Any] = GAMES[terms.game](terms)
        self.moves: list[str] = []
        # Not strings, which would be copied whole at every roll.
        self._faces = bytearray()
        self._rolled = [bytearray() for _ in range(max(2, self.game.seats))]
        self._script = self.game.play()
        self.pending: Roll | Choose | None = next(self._script)

    @property
    def faces(self) -> str:
        return self._faces.decode()

    @property
    def face_count(self) -> int:
        return len(self._faces)

    @property
    def rolled(self) -> list[str]:
        """The faces again, by the seat that rolled them."""
        return [faces.decode() for faces in self._rolled]

    @property
    def over(self) -> bool:
        return self.pending is None

    @property
    def turn(self) -> int | None:
        return self.pending.seat if isinstance(self.pending, Choose) else None

    def roll(self, dice: Dice) -> None:
        assert isinstance(self.pending, Roll) and len(dice) == len(self.pending.places)
        faces = digits(dice).encode()
        self._faces.extend(faces)
        self._rolled[self.pending.seat].extend(faces)
        self._send(dice)

    def roll_on(self, source: DiceSource) -> None:
        """Roll until a seat must choose, or the round is over."""
        while isinstance(self.pending, Roll):
            self.roll(source(self.pending))

    def check(self, move: str) -> None:
        """Raise IllegalMove unless `move` could be made now."""
        self._read(move.split())

    def legal_moves(self) -> list[str]:
        """What the seat to choose may do, a forfeit apart. Bets are for the table's least."""
        if not isinstance(self.pending, Choose):
            return []
        return [move for move in self.pending.moves if self._allows(move)]

    def move(self, move: str) -> None:
        words = move.split()
        choice = self._read(words)
        self.moves.append(" ".join(words))
        if words[0] == "forfeit":
            self._forfeit(choice)
        else:
            self._send(choice)

    def view(self, seat: int) -> View[Any]:
        return self.view_with(seat, self.game.table(seat), tuple(self.game.events))

    def view_with(self, seat: int, table: Any, events: tuple[Event, ...]) -> View[Any]:
        """Besides the table and the events, a view has only what every seat knows."""
        game, pending = self.game, self.pending
        over = pending is None
        nets = game.nets if over else ()
        return View(
            game=game.key,
            seat=seat,
            table=table,
            events=events,
            turn=self.turn,
            ask=pending.ask if isinstance(pending, Choose) else "",
            first=game.first,
            staked=game.staked,
            over=over,
            winner=game.winner if over else None,
            net=nets[seat] if seat < len(nets) else 0,
            seats=game.seats,
            active=pending.seat if pending else None,
            winners=game.winners if over else (),
            nets=nets,
            places=game.places() if over else (),
            gone=game.gone,
            out=game.out,
        )

    def record(self) -> Record:
        return replace(self.game.terms, faces=self.faces, moves=tuple(self.moves))

    def leads_to(self, record: Record) -> bool:
        """Whether `record` is this very round, as it stands or further on."""
        moves = tuple(self.moves)
        return record.faces.startswith(self.faces) and record.moves[: len(moves)] == moves

    def result(self) -> dict[str, Any]:
        return {"finished": True, **self.game.result()} if self.over else {"finished": False}

    def next_first(self) -> int | None:
        """The seat that starts the next round, in games that carry it over."""
        game = self.game
        if game.next_first is None or game.first is None:
            return None
        if game.next_first == "other":
            return 1 - game.first
        return game.first if game.winner is None else game.winner

    def _allows(self, move: str) -> bool:
        try:
            self.check(move)
        except IllegalMove:
            return False
        return True

    def _read(self, words: Words) -> Any:
        if not isinstance(self.pending, Choose):
            raise IllegalMove("There is no choice to make now.")
        game = self.game
        if game.terms.live and game.seats > 1 and self.moves and words[:1] == ["forfeit"]:
            return self._read_leaver(words)
        return self.pending.read(words)

    def _read_leaver(self, words: Words) -> int:
        for seat in range(self.game.seats):
            if words[1:] == [str(seat)] and seat not in self.game.gone:
                return seat
        raise IllegalMove("Only a seat that is at the table can forfeit.")

    def _send(self, answer: Any) -> None:
        try:
            self.pending = self._script.send(answer)
        except StopIteration:
            self.pending = None

    def _forfeit(self, seat: int) -> None:
        game, choice = self.game, self.pending
        assert isinstance(choice, Choose)
        game.leave(seat, "forfeit")
        if len(game.still_in) == 1:
            self._script.close()
            self.pending = None
            game.award(game.still_in[0])
        elif game.is_void(choice):
            try:
                self.pending = self._script.throw(SeatLeftError())
            except StopIteration:
                self.pending = None


def restore(record: Record, watch: Callable[[Round], None] | None = None) -> Round:
    """Play `record` as far as it goes. `watch` sees the round at the start and after each step."""
    played = Round(record)
    if watch:
        watch(played)
    for _ in steps(played, record):
        if watch:
            watch(played)
    return played


def steps(played: Round, record: Record) -> Generator[None, None, None]:
    """Play on from where `played` stands to the end of `record`, yielding after each step."""
    while _step(played, record):
        yield
    if played.over and (played.faces != record.faces or len(played.moves) < len(record.moves)):
        raise MalformedRecord("faces or moves are left over at the end of the round")


def _step(played: Round, record: Record) -> bool:
    """Play the record's next roll or move, if the round wants one and the record has it."""
    if isinstance(played.pending, Roll):
        start, count = played.face_count, len(played.pending.places)
        if start + count > len(record.faces):
            return False
        played.roll(from_digits(record.faces[start : start + count]))
        return True
    index = len(played.moves)
    if played.over or index == len(record.moves):
        return False
    try:
        played.move(record.moves[index])
    except IllegalMove as error:
        raise IllegalRecord(str(error), index) from None
    return True


def before_each_move(record: Record) -> Iterator[tuple[Round, str]]:
    """Each move of a sound record, with the round as it stood just before."""
    played = Round(record)

    def recorded(roll: Roll) -> Dice:
        start = played.face_count
        return from_digits(record.faces[start : start + len(roll.places)])

    for move in record.moves:
        played.roll_on(recorded)
        yield played, " ".join(move.split())
        played.move(move)


def run_to_end(work: Generator[None, None, T]) -> T:
    """The result of work that comes in steps, when nobody needs serving between them."""
    try:
        while True:
            next(work)
    except StopIteration as done:
        result: T = done.value
        return result


def answer_line(line: str | bytes, answer: Callable[[Round], dict[str, Any]]) -> dict[str, Any]:
    """What `answer` makes of one JSON record, or the error that stands in its place."""
    try:
        return answer(restore(parse_record(line)))
    except MalformedRecord as error:
        return {"error": str(error), "move": None}
    except IllegalRecord as error:
        return {"error": str(error), "move": error.move}
