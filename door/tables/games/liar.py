"""Liar Dice."""

from itertools import takewhile

from msgspec.structs import replace

from door.base.text import counted
from door.tables.games.liar_questions import turn_question
from door.tables.layouts.duel import (
    DICE_X,
    FELT_WIDTH,
    MIDDLE_ROW,
    NOTES_AT,
    DuelScreen,
    middle_line,
    under_middle_line,
)
from door.tables.layouts.rerolls import describe_reroll
from door.tables.question import Question
from door.tables.screen import Moment, last_roll
from door.ui.colours import BLACK, GREY, WHITE, YELLOW
from door.ui.drawing.dice import HIDDEN
from door.ui.parts.dice import spoken
from door.ui.parts.graphs import Rungs
from door.ui.parts.lists import Column, Listing, Row
from door.ui.parts.part import Part
from door.ui.parts.text import Notes, Say
from door.ui.spans import Spans
from engine.dice import ALL_FIVE, Dice, Places, digits, from_digits
from engine.game import Event, View
from engine.games.liar import REROLLS, LiarDice, LiarTable
from engine.hands import STRAIGHTS, arranged, hand_name, hand_value, margin

_RUNGS = ("None", "Pair", "2-pair", "Three", "Straight", "House", "Four", "Five")
_BY_SETS = {(): 0, (2,): 1, (2, 2): 2, (3,): 3, (2, 3): 5, (4,): 6, (5,): 7}
_IN_WORDS = (
    "Hands, lowest first: nothing, a pair, two pairs, three alike, a straight, a full house, "
    "four alike, five alike."
)
_CLAIMS_SHOWN, _CLAIMS_SHOWN_AT_END = 7, 5
_BOLD = hand_value((2, 2, 2, 3, 3))  # the least full house
_MOVES = {"stand": "keep the deal", "redeal": "ask for a new deal", "liar": "call liar"}


def _written(hand: Dice) -> str:
    return digits(arranged(hand))


def _draft(now: Moment[LiarTable]) -> Dice:
    is_whole = len(now.typed) == len(ALL_FIVE) and set(now.typed) <= set("123456")
    return from_digits(now.typed) if is_whole else ()


def _truth(hand: Dice, claim: Dice) -> str:
    lead, how = hand_value(hand) - hand_value(claim), margin(hand, claim)
    if how:
        return f"the hand was {'even higher' if lead > 0 else 'lower'} {how}"
    if lead > 0:
        return f"the hand was even better, {hand_name(hand)}"
    if lead < 0:
        return f"the hand was only {hand_name(hand)}" if rung_of(hand) else "no two dice matched"
    return "the claim was true"


class LiarScreen(DuelScreen[LiarTable]):
    game = LiarDice
    worse_seat = "you claim first"
    dice_count = 5
    their_size = "small"
    rerolls_each = REROLLS
    guide = "door.tables.guides.liar:LiarGuide"

    def hand(self, view: View[LiarTable], seat: int) -> Dice:
        seen = view.table.hand if seat == view.seat else view.table.other_hand
        roll = last_roll(view)
        return seen or ((HIDDEN,) * len(ALL_FIVE) if roll and roll.kind != "highdie" else ())

    def rerolls_left(self, view: View[LiarTable], seat: int) -> int:
        return view.table.rerolls[seat]

    def rolled(self, view: View[LiarTable], roll: Event) -> Places:
        if roll.kind != "reroll":
            return ALL_FIVE
        # Which of another seat's dice were rolled is not known, only how many.
        known = view.table.rolled if roll.seat == view.seat else ()
        return known or ALL_FIVE[: roll.amount]

    def caption(self, view: View[LiarTable], seat: int) -> Spans:
        dice = self.hand(view, seat)
        return (hand_name(dice),) if dice and HIDDEN not in dice else ()

    def middle(self, now: Moment[LiarTable]) -> list[Part]:
        view, hand = now.view, now.view.table.hand
        parts = [
            self._claim_line(now),
            *self._comparison(now),
            _rungs_of(view.table.claim, () if self.seats.watched else hand),
            Notes(NOTES_AT, "Claims", ()),
            self._claims(view),
        ]
        if hand and self.seats.watched:
            parts += (
                Say(f"{self.seats.whose(seat)} dice: {spoken(dice)}, {hand_name(dice)}.")
                for seat, dice in enumerate((hand, view.table.other_hand))
            )
        elif hand and not view.over:
            parts.append(Say(f"Your dice, from position 1: {spoken(hand)}, {hand_name(hand)}."))
        return parts

    def _claim_line(self, now: Moment[LiarTable]) -> Part:
        claim = now.view.table.claim
        if draft := _draft(now):
            return middle_line(f"That would be {hand_name(draft)}")
        if not claim:
            return middle_line("Claim a hand, true or not")
        say = f"The claim stands at {spoken(arranged(claim))}, {hand_name(claim)}."
        spans = "Claim ", (_written(claim), YELLOW), f"  {hand_name(claim)}"
        return replace(middle_line(*spans, say="" if now.view.over else say), has_dice=True)

    def _comparison(self, now: Moment[LiarTable]) -> list[Part]:
        """How the claim being typed, or else the caller's own hand, stands to the last claim."""
        view, draft = now.view, _draft(now)
        hand, claim = draft or view.table.hand, view.table.claim
        if not (claim and self.seats.is_callers(view.turn)):
            return []
        lead = hand_value(hand) - hand_value(claim)
        place = "higher" if lead > 0 else "lower" if lead else "level with it"
        how = margin(hand, claim)
        subject = "That is" if draft else "Yours is" if how else "Your own hand is"
        return [under_middle_line(f"{subject} {place} {how}".rstrip())]

    def reason(self, view: View[LiarTable]) -> str:
        seats, claim = self.seats, view.table.claim
        shown = next(event for event in reversed(view.events) if event.kind == "show")
        claimant, other, truth = shown.seat, 1 - shown.seat, _truth(shown.dice, claim)
        if view.events[-2].kind == "liar":
            called = f"{'rightly' if view.winner == other else 'wrongly'} called"
            claimed = f"{seats.of(claimant)} claim of {hand_name(claim)}"
            return f"{seats.who(other, called, called)} liar on {claimed}: {truth}."
        aces = f"{seats.whose(claimant)} claim of five aces"
        if view.winner == other:
            return f"{aces} had to be shown, and was a bluff: {truth}."
        reply = "matched it" if view.winner is None else "could not match it"
        return f"{aces} was true, and {seats.of(other)} dice {reply}."

    def _claims(self, view: View[LiarTable]) -> Listing:
        rows = []
        bidding = takewhile(lambda event: event.kind != "deal", reversed(view.events))
        for event in reversed(list(bidding)):
            what = {"reroll": f"rolls {event.amount}", "liar": "LIAR!"}.get(event.kind)
            if event.kind == "claim" or what:
                colour = WHITE if event.seat == view.seat else GREY
                name = self.seats.name(event.seat)
                rows.append(Row(((name, colour), (what or _written(event.dice), colour))))
        at = NOTES_AT[0], NOTES_AT[1] + 1
        columns = Column(10, name="Who"), Column(7, gap=1, name="Claim", has_dice=True)
        return Listing(
            at,
            columns,
            tuple(rows[-(_CLAIMS_SHOWN_AT_END if view.over else _CLAIMS_SHOWN) :]),
            on=BLACK,
        )

    def choice(self, view: View[LiarTable]) -> Question:
        return turn_question(view)

    def narrate(self, event: Event, view: View[LiarTable]) -> str:
        who, seat, dice = self.seats.who, event.seat, event.dice
        match event.kind:
            case "first":
                return f"{who(seat, 'open')}."
            case "stand":
                return f"{who(seat, 'keep')} the deal."
            case "redeal":
                return f"{who(seat, 'have', 'has')} both hands dealt again."
            case "claim":
                return f"{who(seat, 'claim')} {spoken(arranged(dice))}, {hand_name(dice)}."
            case "reroll":
                return f"{who(seat, 're-roll')} {counted(event.amount, 'die', 'dice')}."
            case "liar":
                return f"{who(seat, 'call')} liar!"
            case "show":
                true = hand_value(dice) >= hand_value(view.table.claim)
                return f"{who(seat, 'show')} {spoken(dice)}: {'true' if true else 'a bluff'}."
        return super().narrate(event, view)

    def flourish(self, event: Event, view: View[LiarTable]) -> str:
        caught = event.kind == "show" and hand_value(event.dice) < hand_value(view.table.claim)
        return "LIAR!" if caught else ""

    def cue(self, event: Event, view: View[LiarTable]) -> str:
        is_mine = event.seat == view.seat
        if event.kind == "show" and self.flourish(event, view):
            return "caught you" if is_mine else "caught me"
        if event.kind == "show" and any(each.kind == "liar" for each in view.events):
            return "doubted you" if is_mine else "doubted me"
        is_bold = event.kind == "claim" and is_mine and hand_value(event.dice) >= _BOLD
        return "bold claim" if is_bold and not view.over else ""

    def describe_position(self, view: View[LiarTable]) -> str:
        hand, claim = view.table.hand, view.table.claim
        return (
            f"With {_written(hand)}, over {_written(claim)}" if claim else f"With {_written(hand)}"
        )

    def describe_move(self, move: str, view: View[LiarTable]) -> str:
        match move.split():
            case ["reroll", positions]:
                return describe_reroll(view.table.hand, positions)
            case ["claim", faces]:
                return (
                    f"claim {spoken(arranged(from_digits(faces)))}, {hand_name(from_digits(faces))}"
                )
        return _MOVES.get(move, move)


def rung_of(hand: Dice) -> int:
    if tuple(sorted(hand)) in STRAIGHTS:
        return _RUNGS.index("Straight")
    return _BY_SETS[tuple(sorted(count for count in map(hand.count, set(hand)) if count > 1))]


def _rungs_of(claim: Dice, hand: Dice) -> Rungs:
    claimed, held = (rung_of(dice) if dice else None for dice in (claim, hand))
    return Rungs((DICE_X, MIDDLE_ROW - 1), FELT_WIDTH, _RUNGS, claimed, held, _IN_WORDS)
