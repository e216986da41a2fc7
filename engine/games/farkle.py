"""Farkle: set scoring dice aside and roll on, or bank the turn before a roll scores nothing."""

from contextlib import suppress
from functools import cache
from itertools import combinations

from msgspec import Struct

from engine.dice import FACES, Dice, Places
from engine.game import Choose, Feat, Game, Script, SeatLeftError, View, Words
from engine.moves import IllegalMove, dice_move, read_places
from engine.rating import ByChoices
from engine.record import MOST_SEATS, Record

GOAL = 5000
ALL_DICE = 6
RUN, THREE_PAIRS = 1500, 750
_ALONE = {1: 100, 5: 50}
_BIG_TURN, _FAR_BEHIND = 2500, 3000


class FarkleTable(Struct, frozen=True):
    totals: tuple[int, ...]  # banked, by seat
    roller: int
    dice: Dice  # of the latest roll; empty once some are set aside, until the rest are rolled
    aside: tuple[Dice, ...]  # from each roll since all six were last picked up
    points: int  # of the turn so far, without the latest roll's


def score(dice: Dice) -> int:
    """Of dice from one roll; 0 unless every one of them scores."""
    counts = {face: dice.count(face) for face in set(dice)}
    if len(counts) == len(FACES):
        return RUN
    if list(counts.values()) == [2, 2, 2]:
        return THREE_PAIRS
    each = [_of_a_face(face, count) for face, count in counts.items()]
    return sum(each) if all(each) else 0


def _of_a_face(face: int, count: int) -> int:
    if count < 3:
        return count * _ALONE.get(face, 0)
    return (1000 if face == 1 else 100 * face) * (count - 2)


def scoring_places(dice: Dice) -> Places:
    """The dice that can score. Together they make the roll's best score."""
    if score(dice):
        return tuple(range(len(dice)))
    return tuple(place for place, face in enumerate(dice) if _of_a_face(face, dice.count(face)))


def at(dice: Dice, places: Places) -> Dice:
    return tuple(dice[place] for place in places)


def best_score(dice: Dice) -> int:
    return score(at(dice, scoring_places(dice)))


def keep_move(places: Places) -> str:
    return dice_move("keep", places)


@cache
def _moves(count: int) -> tuple[str, ...]:
    sizes = range(1, count + 1)
    return "bank", *(keep_move(some) for n in sizes for some in combinations(range(count), n))


def _had_big_turn(view: View[FarkleTable]) -> bool:
    ends = (event for event in view.events if event.kind in ("bank", "goal"))
    return any(event.seat == view.seat and event.amount >= _BIG_TURN for event in ends)


def _rolled_a_run(view: View[FarkleTable]) -> bool:
    rolls = (event for event in view.events if event.kind == "roll" and event.seat == view.seat)
    return any(len(set(roll.dice)) == len(FACES) for roll in rolls)


def _came_from_behind(view: View[FarkleTable]) -> bool:
    totals, deficit = [0] * view.seats, 0
    for event in view.events:
        if event.kind == "bank":
            totals[event.seat] += event.amount
            deficit = max(deficit, max(totals) - totals[view.seat])
    return deficit >= _FAR_BEHIND and view.table.totals[view.seat] >= GOAL


class Farkle(Game[FarkleTable]):
    key = "farkle"
    title = "Farkle"
    has_opponent = True
    most_seats = MOST_SEATS
    may_be_free = True
    has_choices = True
    is_solved = True
    dice_verb = "keep"
    rated_by = ByChoices(practised_cost=0.0041)
    match_wins = 2
    feats = (
        Feat("farkle-turn", "Big Haul", "Score 2,500 in one turn at Farkle", _had_big_turn),
        Feat("farkle-run", "One to Six", "Roll 1 2 3 4 5 6 at Farkle", _rolled_a_run),
        Feat("farkle-behind", "Late Charge", "Win Farkle from 3,000 behind", _came_from_behind),
    )

    def __init__(self, terms: Record) -> None:
        super().__init__(terms)
        self.totals = [0] * self.seats
        self.roller = 0
        self.dice: Dice = ()
        self.aside: tuple[Dice, ...] = ()
        self.turn_points = 0

    def play(self) -> Script[None]:
        yield from self.take_stake()
        seat = yield from self.find_first()
        while max(self.totals) < GOAL:
            with suppress(SeatLeftError):
                yield from self._turn(seat)
            seat = next(self.in_turn(seat + 1))
        self.award_best()

    def standing(self, seat: int) -> int:
        return self.totals[seat]

    def _turn(self, seat: int) -> Script[None]:
        aside: tuple[Dice, ...] = ()
        points = 0
        while True:
            self.dice = yield from self.roll_openly(seat, ALL_DICE - sum(map(len, aside)))
            self.roller, self.aside, self.turn_points = seat, aside, points
            if not (best := best_score(self.dice)):
                self.tell("farkle", seat, amount=points)
                return
            if self.totals[seat] + points + best >= GOAL:
                self._bank("goal", points + best)
                return
            places = yield Choose(seat, "keep", self._read, _moves(len(self.dice)))
            if not places:
                self._bank("bank", points + best)
                return
            self._keep(places)
            points = self.turn_points
            aside = self.aside if sum(map(len, self.aside)) < ALL_DICE else ()

    def _keep(self, places: Places) -> None:
        kept = at(self.dice, places)
        self.dice, self.aside = (), (*self.aside, kept)
        self.turn_points += score(kept)
        self.tell("keep", self.roller, dice=kept, places=places, amount=score(kept))

    def _bank(self, kind: str, points: int) -> None:
        places = scoring_places(self.dice)
        self.totals[self.roller] += points
        self.tell(kind, self.roller, dice=at(self.dice, places), places=places, amount=points)

    def _read(self, words: Words) -> Places:
        match words:
            case ["bank"]:
                return ()
            case ["keep", positions]:
                places = read_places(positions, len(self.dice))
                if not score(kept := at(self.dice, places)):
                    raise IllegalMove(_why_not(kept))
                return places
        raise IllegalMove("Keep some scoring dice and roll on, or bank.")

    def table(self, seat: int) -> FarkleTable:
        return FarkleTable(tuple(self.totals), self.roller, self.dice, self.aside, self.turn_points)

    def public_table(self) -> FarkleTable:
        return self.table(0)  # it is all played in the open


def _why_not(kept: Dice) -> str:
    face = next(face for face in kept if not _of_a_face(face, kept.count(face)))
    idle = f"a {face}" if kept.count(face) == 1 else f"a pair of {face}s"
    return f"Every die that you keep must score, and {idle} does not."
