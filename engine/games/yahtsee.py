"""Yahtsee: thirteen boxes, alone or on a card each, turn about."""

from contextlib import suppress
from typing import Any

from msgspec import Struct

from engine.dice import ALL_FIVE, Dice, replaced
from engine.game import Choose, Feat, Game, Listing, Roll, Script, SeatLeftError, View, Words
from engine.moves import REROLL_MOVES, IllegalMove, read_places
from engine.rating import ByChoices
from engine.record import MOST_SEATS, Record, Rules
from engine.scorecard import BOX_NAMES, Card, entries

REROLLS = 2
_MOVES = (*(f"score {box}" for box in BOX_NAMES), *REROLL_MOVES, "quit")


class YahtseeTable(Struct, frozen=True):
    cards: tuple[Card, ...]  # by seat
    rules: Rules
    roller: int
    dice: Dice  # empty between turns
    rerolls: int  # left in this turn


def _scored_five_alike(view: View[YahtseeTable]) -> bool:
    card = view.table.cards[view.seat]
    return card.full and card.boxes["y"] > 0


def _wasted_no_box(view: View[YahtseeTable]) -> bool:
    card = view.table.cards[view.seat]
    return card.full and all(card.boxes.values())


def _reached_300(view: View[YahtseeTable]) -> bool:
    card = view.table.cards[view.seat]
    return card.full and card.total >= 300


class Yahtsee(Game[YahtseeTable]):
    key = "yahtsee"
    title = "Yahtsee"
    has_opponent = True  # unless it is played alone
    most_seats = MOST_SEATS
    seats_are_drawn = True
    may_be_free = True
    has_choices = True
    is_solved = True
    has_score = True
    rated_by = ByChoices(practised_cost=0.46, window=400)
    listing = Listing(
        newsworthy=200,
        nobody_yet="No card yet. The Daily, cup and lobby do not count here.",
        averages_key="averages",
    )
    solitaire = True
    rule_sets = ("classic", "official")
    match_wins = 1
    feats = (
        Feat(
            "yahtsee-fifty",
            "Fifty Up",
            "Fill a card with 50 in the Yahtsee box",
            _scored_five_alike,
        ),
        Feat("yahtsee-clean", "Clean Card", "Fill a card without a single 0", _wasted_no_box),
        Feat("yahtsee-300", "Three Hundred", "Score 300 or more", _reached_300),
    )

    def __init__(self, terms: Record) -> None:
        super().__init__(terms)
        self.rules: Rules = terms.rules or "classic"
        self.cards = [Card({})] * self.seats
        self.roller = 0
        self.dice: Dice = ()
        self.rerolls = REROLLS

    def play(self) -> Script[None]:
        is_match = self.seats > 1
        if is_match:
            yield from self.take_stake()
        turn = 0
        # A further five alike can give one card a turn more than another.
        while not all(self.cards[seat].full for seat in self.still_in):
            turn += 1
            for seat in self.in_turn(0):
                if not self.cards[seat].full:
                    with suppress(SeatLeftError):
                        yield from self._turn(seat, turn)
                if is_match and len(self.still_in) == 1:
                    self.award_best()
                    return
        if is_match:
            self.award_best()

    def standing(self, seat: int) -> int:
        return self.points(seat)

    def _turn(self, seat: int, turn: int) -> Script[None]:
        self.dice = yield Roll(seat, ALL_FIVE, (turn, 1))
        self.roller, self.rerolls = seat, REROLLS
        self.tell("roll", seat, dice=self.dice, places=ALL_FIVE)
        while True:
            ask = "dice" if self.rerolls else "box"
            verb, detail = yield Choose(seat, ask, self._read, _MOVES)
            if verb == "quit":
                self.leave(seat, "quit")
                return
            if verb == "score":
                self._score(seat, detail)
                return
            faces = yield Roll(seat, detail, (turn, 2 + REROLLS - self.rerolls))
            self.dice = replaced(self.dice, detail, faces)
            self.rerolls -= 1
            self.tell("reroll", seat, dice=self.dice, places=detail)

    def _score(self, seat: int, box: str) -> None:
        before = self.cards[seat]
        entry = entries(before, self.dice, self.rules)[box]
        self.cards[seat] = before.after(box, entry)
        self.tell("score", seat, dice=self.dice, amount=entry.points + entry.extra, name=box)
        if self.cards[seat].bonus > before.bonus:
            self.tell("bonus", seat, amount=self.cards[seat].bonus)
        self.dice = ()

    def _read(self, words: Words) -> tuple[str, Any]:
        card = self.cards[self.roller]
        match words:
            case ["quit"]:
                return "quit", None
            case ["reroll", places] if self.rerolls:
                return "reroll", read_places(places, len(ALL_FIVE))
            case ["reroll", _]:
                raise IllegalMove("You have no re-rolls left.")
            case ["score", box] if box in entries(card, self.dice, self.rules):
                return "score", box
            case ["score", box] if box in card.boxes:
                raise IllegalMove(f"{BOX_NAMES[box]} is already filled.")
            case ["score", box] if box in BOX_NAMES:
                allowed = ", ".join(BOX_NAMES[b] for b in entries(card, self.dice, self.rules))
                raise IllegalMove(f"This joker must go in: {allowed}.")
        raise IllegalMove("Re-roll some dice, or pick a box by its key.")

    def points(self, seat: int) -> int:
        return self.cards[seat].total

    def score(self, seat: int) -> int | None:
        """A full card counts, even if a seat then leaves."""
        return self.points(seat) if self.cards[seat].full else None

    def result(self) -> dict[str, Any]:
        scores = [self.score(seat) for seat in range(self.seats)]
        if len(scores) == 1:
            return {"score": scores[0]}
        return {"score": scores[0], "scores": scores, **super().result()}

    def table(self, seat: int) -> YahtseeTable:
        return YahtseeTable(tuple(self.cards), self.rules, self.roller, self.dice, self.rerolls)

    def public_table(self) -> YahtseeTable:
        return self.table(0)  # it is all played in the open
