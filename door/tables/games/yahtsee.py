"""Yahtsee."""

from collections.abc import Sequence
from functools import lru_cache

from msgspec.structs import replace

from door.base.text import counted, ordinal
from door.tables.games.yahtsee_questions import BOX_KEYS, ROLL, turn_question
from door.tables.layouts.duel import (
    DICE_X,
    HINT_BOX,
    PANEL_X,
    SIDE_PANEL,
    opponent,
    reminder,
    spoken_talk,
)
from door.tables.layouts.rerolls import POSITIONS, describe_reroll
from door.tables.layouts.several import LIST_ROWS, Holding, last_one_in, leaders, seat_list
from door.tables.question import Purse, Question
from door.tables.screen import Boxes, GameScreen, Moment, falling, last_roll, outcome_of
from door.ui.colours import YELLOW
from door.ui.drawing.boxes import TOP
from door.ui.drawing.dice import ABSENT
from door.ui.parts.card import CardRow, ScoreCard
from door.ui.parts.dice import Hand, spoken
from door.ui.parts.part import Part
from door.ui.parts.pictures import PORTRAIT_WIDTH
from door.ui.parts.results import Result
from door.ui.parts.text import Notes
from door.ui.prompt import Prompt
from engine.game import Event, View
from engine.games.yahtsee import REROLLS, Yahtsee, YahtseeTable
from engine.scorecard import BONUS_AT, BOX_NAMES, BOXES, LEFT, RIGHT, Card, entries

_DICE_ROW, _LESSON_ROW = 13, 10
_RESULT_AT = 2, _DICE_ROW - 1
_FURTHER = {
    "classic": reminder("Classic rules", "A further Yahtsee", "is 100 more, and", "an extra turn."),
    "official": reminder(
        "Official rules", "A further Yahtsee", "is 100 more, and", "a forced joker."
    ),
}
_WORTH = (
    "3, 4 alike     sum",
    "Full house      25",
    "4 in a row      30",
    "5 in a row      40",
    "Yahtsee         50",
    "Chance         sum",
)
_WHAT_BOXES_PAY = replace(
    reminder("What boxes pay", *_WORTH, listed=True), at=(PANEL_X + 1, TOP + 1)
)

_row = lru_cache(maxsize=4096)(CardRow)  # one that is kept is hashed only once


def _progress(card: Card) -> str:
    if card.bonus or all(box in card.boxes for box in LEFT):
        return f"{card.total}."
    return f"{card.total}. Bonus: {card.left} of {BONUS_AT}."


def _made_of(card: Card) -> str:
    boxes = f"The boxes made {card.total - card.bonus}"
    if card.bonus:
        return f"{boxes}, and {card.left} on the left earned the bonus of {card.bonus}."
    return f"{boxes}, and the left side was {BONUS_AT - card.left} short of the bonus."


class YahtseeScreen(GameScreen[YahtseeTable]):
    game = Yahtsee
    has_card = True
    guide = "door.tables.guides.yahtsee:YahtseeGuide"
    boxes = Boxes(
        aim=(2, _DICE_ROW, 55, 6), lesson=(PANEL_X, _LESSON_ROW, PORTRAIT_WIDTH, 9), hint=HINT_BOX
    )

    def parts(self, now: Moment[YahtseeTable]) -> list[Part]:
        view, table = now.view, now.view.table
        if self.seats.are_several:
            return self._among_several(now)
        return [
            SIDE_PANEL,
            opponent(self.seats, now.talk) if len(table.cards) > 1 else _WHAT_BOXES_PAY,
            _FURTHER[table.rules],
            self._turn_notes(view),
            self._result(view) if _has_result(view) else self._dice(now),
            self._card(view, [view.seat, *self.seats.opponents[: len(table.cards) - 1]]),
            *(spoken_talk(self.seats, now.talk) if len(table.cards) > 1 else ()),
        ]

    def _among_several(self, now: Moment[YahtseeTable]) -> list[Part]:
        view, shown = now.view, self.cards_shown(now)
        rows = _LESSON_ROW - TOP if now.has_tip else LIST_ROWS
        return [
            *seat_list(self.seats, now, _holdings(view), rows=rows, card_shown=shown[1]),
            self._total(view, shown[0]) if view.over else self._movers_dice(now),
            self._card(view, shown),
        ]

    def cards_shown(self, now: Moment[YahtseeTable]) -> Sequence[int]:
        """The caller's, or for a watcher the mover's. Then the mover's, or else the best other."""
        view, roll = now.view, last_roll(now.dice)
        mover = view.winners[0] if view.over else roll.seat if roll else 0
        first = mover if self.seats.watched else view.seat
        others = now.other_card, mover, *leaders(view, _holdings(view), but=first), 0, 1
        return first, next(seat for seat in others if seat is not None and seat != first)

    def _movers_dice(self, now: Moment[YahtseeTable]) -> Hand:
        table, hand = now.dice.table, self._dice(now)
        if not last_roll(now.dice):
            return replace(hand, keys="")
        name = self.seats.name(table.roller)
        label = (
            f"{name}: roll {1 + REROLLS - table.rerolls} of {1 + REROLLS}" if table.dice else name
        )
        is_mine = self.seats.is_callers(table.roller)
        return replace(hand, label=(label,), keys=hand.keys if is_mine else "")

    def _total(self, view: View[YahtseeTable], seat: int) -> Result:
        total = view.table.cards[seat].total
        return Result(_RESULT_AT, 55, str(total), outcome_of(view, self.seats))

    def _turn_notes(self, view: View[YahtseeTable]) -> Notes:
        table = view.table
        card = table.cards[table.roller if self.seats.watched else view.seat]
        to_fill = len(BOXES) - len(card.boxes)
        lines = [f"{counted(to_fill, 'box', 'boxes')} to fill" if to_fill else "A full card"]
        if table.dice and not view.over:
            whose = "Roll" if table.roller == view.seat or self.seats.watched else "Their roll"
            lines.append(f"{whose} {1 + REROLLS - table.rerolls} of {1 + REROLLS}")
        shown = tuple(((line, YELLOW),) for line in lines)
        return Notes((PANEL_X + 1, 16), "", shown, entries=shown)

    def _result(self, view: View[YahtseeTable]) -> Result:
        """A card filled alone is a win of a kind."""
        cards = view.table.cards
        if len(cards) == 1:
            return Result(_RESULT_AT, 55, str(cards[0].total), "won")
        totals = (cards[seat].total for seat in (view.seat, *self.seats.opponents))
        return Result(_RESULT_AT, 55, "-".join(map(str, totals)), outcome_of(view, self.seats))

    def _dice(self, now: Moment[YahtseeTable]) -> Hand:
        scored = (event.dice for event in reversed(now.dice.events) if event.kind == "score")
        faces = now.dice.table.dice or next(scored, (ABSENT,) * 5)
        say = (
            f"{self.seats.who(now.view.seat, 'roll')} {spoken(faces)}."
            if self._is_my_roll(now.view)
            else ""
        )
        return Hand(
            (DICE_X, _DICE_ROW),
            faces,
            keys="" if self.seats.watched else POSITIONS,
            marked=now.marked,
            rolling=falling(now),
            tumble=now.tumble,
            say=say,
        )

    def _card(self, view: View[YahtseeTable], seats: Sequence[int]) -> ScoreCard:
        table = view.table
        cards = [table.cards[seat] for seat in seats]
        choices = entries(cards[0], table.dice, table.rules) if self._is_my_roll(view) else {}
        offers = {box: entry.points + entry.extra for box, entry in choices.items()}

        def box(key: str) -> CardRow:
            figures = tuple([card.boxes.get(key) for card in cards])
            return _row(BOX_KEYS[key], BOX_NAMES[key], figures, offers.get(key))

        left = (
            *map(box, LEFT),
            _row("", "Subtotal", tuple(card.left for card in cards)),
            _row("", f"Bonus at {BONUS_AT}", tuple(card.bonus for card in cards)),
        )
        right = (
            *map(box, RIGHT),
            _row("", "Extra Yahtsees", tuple(card.extra for card in cards)),
            _row("", "TOTAL", tuple(card.total for card in cards), is_total=True),
        )
        owners = tuple(map(self.seats.whose, seats))
        is_named = self.seats.watched or self.seats.are_several
        names = tuple(map(self.seats.name, seats)) if is_named else ()
        return ScoreCard((2, TOP), (left, right), owners, tuple(map(_progress, cards)), names)

    def _is_my_roll(self, view: View[YahtseeTable]) -> bool:
        table = view.table
        return bool(table.dice) and self.seats.is_callers(table.roller) and not view.over

    def question(self, view: View[YahtseeTable], purse: Purse) -> Question:
        return turn_question(view)

    def pause_before(self, view: View[YahtseeTable]) -> Prompt | None:
        is_new_turn = view.turn == view.seat and view.table.rerolls == REROLLS
        return ROLL if is_new_turn and view.table.cards[view.seat].boxes else None

    def narrate(self, event: Event, view: View[YahtseeTable]) -> str:
        who, seat = self.seats.who, event.seat
        match event.kind:
            case "roll" | "reroll":
                return f"{who(seat, 'roll')} {spoken(event.dice)}."
            case "score":
                return f"{who(seat, 'score')} {event.amount} in {BOX_NAMES[event.name]}."
            case "bonus":
                return f"That earns the bonus of {event.amount}."
            case "quit":
                return f"{who(seat, 'give')} up."
        return super().narrate(event, view)

    def flourish(self, event: Event, view: View[YahtseeTable]) -> str:
        if view.over and len(view.table.cards) == 1 and view.table.cards[0].full:
            return "FULL CARD"
        cheered = event.seat if self.seats.watched or self.seats.are_several else view.seat
        return "YAHTSEE!" if _is_five_alike(event, cheered) else ""

    def cue(self, event: Event, view: View[YahtseeTable]) -> str:
        if event.kind == "score" and not event.amount:
            return "your slip" if event.seat == view.seat else "my slip"
        return "your luck" if _is_five_alike(event, view.seat) else ""

    def reason(self, view: View[YahtseeTable]) -> str:
        seats, cards, last = self.seats, view.table.cards, view.events[-1]
        if seats.are_several and (why := last_one_in(view)):
            return why
        if last.kind == "quit" and not seats.are_several:
            left = counted(len(BOXES) - len(cards[last.seat].boxes), "box", "boxes")
            return f"{seats.who(last.seat, 'gave', 'gave')} up with {left} to fill."
        if len(cards) == 1:
            return _made_of(cards[0])
        won = view.winners[0]
        if view.winner is None and seats.are_several:
            return f"{seats.together(view.winners)} tied, on {cards[won].total}."
        if view.winner is None:
            return f"Both cards add up to {cards[won].total}, so it is a tie."
        lost = max(set(view.still_in) - {won}, key=lambda seat: cards[seat].total)
        lead = counted(cards[won].total - cards[lost].total, "point")
        return f"{seats.whose(won)} card beat {seats.of(lost)} card by {lead}."

    def outcome(self, view: View[YahtseeTable]) -> str:
        cards, mine = view.table.cards, view.table.cards[view.seat]
        if len(cards) == 1:
            return f"Final score: {mine.total}." if mine.full else "Abandoned, with no score."
        if self.seats.are_several:
            place = f"{ordinal(view.places[view.seat])} of {view.seats}. "
            return ("" if self.seats.watched else place) + super().outcome(view)
        theirs = max(cards[seat].total for seat in self.seats.opponents)
        return f"{mine.total} against {theirs}. {super().outcome(view)}"

    def describe_move(self, move: str, view: View[YahtseeTable]) -> str:
        match move.split():
            case ["reroll", positions]:
                return describe_reroll(view.table.dice, positions)
            case ["score", box]:
                return f"score {BOX_NAMES[box]}"
        return move

    def describe_position(self, view: View[YahtseeTable]) -> str:
        turn = sum(event.kind == "roll" and event.seat == view.seat for event in view.events)
        return f"Turn {turn}, with {spoken(view.table.dice)}"

    def describe_puzzle(self, view: View[YahtseeTable]) -> str:
        table = view.table
        left = counted(table.rerolls, "re-roll") if table.rerolls else "no re-roll"
        boxes = counted(len(BOXES) - len(table.cards[view.seat].boxes), "box", "boxes")
        return f"You hold {spoken(table.dice)} with {left} left, and have {boxes} to fill."


def _holdings(view: View[YahtseeTable]) -> list[Holding]:
    totals = (card.total for card in view.table.cards)
    return [Holding(counted(total, "point"), str(total), worth=total or None) for total in totals]


def _is_five_alike(event: Event, seat: int) -> bool:
    is_throw = event.kind in ("roll", "reroll") and event.seat == seat
    return is_throw and len(set(event.dice)) == 1


def _has_result(view: View[YahtseeTable]) -> bool:
    return view.over and (view.winner is not None or view.table.cards[view.seat].full)
