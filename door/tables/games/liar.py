"""Liar Dice."""

from itertools import takewhile

from msgspec.structs import replace

from door.base.text import counted
from door.tables.games.liar_questions import turn_question
from door.tables.layouts.duel import (
    DICE_X,
    FELT_WIDTH,
    FREE_STAKE,
    HANDS,
    MIDDLE_ROW,
    NOTES_AT,
    DuelScreen,
    middle_line,
    rerolling,
)
from door.tables.layouts.rerolls import describe_reroll
from door.tables.question import Question
from door.tables.screen import Moment, last_roll
from door.ui.colours import BLACK, GREY, TEAL, WHITE, YELLOW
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
from engine.hands import STRAIGHTS, arranged, hand_name, hand_value

_RUNGS = ("None", "Pair", "2-pair", "Three", "Straight", "House", "Four", "Five")
_BY_SETS = {(): 0, (2,): 1, (2, 2): 2, (3,): 3, (2, 3): 5, (4,): 6, (5,): 7}
_IN_WORDS = (
    "Hands, lowest first: nothing, a pair, two pairs, three alike, a straight, a full house, "
    "four alike, five alike."
)
_CLAIMS_SHOWN = 7
_BOLD = hand_value((2, 2, 2, 3, 3))  # the least full house
_MOVES = {"stand": "keep the deal", "redeal": "ask for a new deal", "liar": "call liar"}


def _described(hand: Dice) -> str:
    return f"{hand_name(hand)} ({hand_value(hand)})"


def _written(hand: Dice) -> str:
    return digits(arranged(hand))


class LiarScreen(DuelScreen[LiarTable]):
    game = LiarDice
    nickname = "Liar"
    felt = TEAL
    blurb = "bluff and call"
    emblem = (HIDDEN, HIDDEN, 1, HIDDEN, HIDDEN)
    worse_seat = "you open"
    dice_count = 5
    their_size = "small"
    rerolls_each = REROLLS
    rules = (
        "You each hide five dice, and take turns claiming better and better hands, true or not, "
        "until one of you calls liar. The claimant then wins if the real hand is worth at least "
        "the claim, and loses if it is not.",
        "High die picks the first opener; after that the last winner opens. The opener may turn "
        "down the deal, and then the other seat may, and so on, for free. The opener always "
        "makes the first claim, with the dice as dealt.",
        "On your turn, type five faces to claim them, such as {33356}, or press:\n"
        "  {+}  the lowest claim that beats the last    {H}  honest: claim your hand\n"
        "  {R}  re-roll some dice first                 {L}  call liar",
        "The ladder of hands runs across the table, lowest first. The claim is in brackets, and "
        "your own hand has a star.",
        "You have two re-rolls a round, and may spend both in one turn. After one you must "
        f"claim. Your opponent is told only how many dice you rolled. {rerolling()}",
        "Five aces cannot be raised, so that claim is shown at once. If it is true, the other "
        "seat spends any re-rolls left on matching it, for a tie.",
        FREE_STAKE,
        "Opening is the worse seat, so if you stake more than in your last round against that "
        "opponent, you open.",
        HANDS,
        "The straights rank between a full house and three of a kind: 23456 is 9001, and 12345 "
        "is 9000. Tommy's Dice says that no two hands have one value; in fact some do.",
        "Its advice: with a straight or better, tell the truth, and call whatever "
        "comes back. With less, think of sinking, which is claiming under your hand. The risk is "
        "a reply that lands on your real hand, and forces you to re-roll.",
    )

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
        return (_described(dice),) if dice and HIDDEN not in dice else ()

    def middle(self, now: Moment[LiarTable]) -> list[Part]:
        view, hand = now.view, now.view.table.hand
        parts = [
            self._claim_line(now),
            _rungs_of(view.table.claim, () if self.seats.watched else hand),
            Notes(NOTES_AT, "Claims", ()),
            self._claims(view),
        ]
        if hand and self.seats.watched:
            parts += (
                Say(f"{self.seats.whose(seat)} dice: {spoken(dice)}, {_described(dice)}.")
                for seat, dice in enumerate((hand, view.table.other_hand))
            )
        elif hand and not view.over:
            parts.append(Say(f"Your dice, from position 1: {spoken(hand)}, {_described(hand)}."))
        return parts

    def _claim_line(self, now: Moment[LiarTable]) -> Part:
        claim = now.view.table.claim
        if len(now.typed) == 5 and set(now.typed) <= set("123456"):
            return middle_line(f"That would be {_described(from_digits(now.typed))}")
        if not claim:
            return middle_line("Claim a hand, true or not")
        say = f"The claim stands at {spoken(arranged(claim))}, {_described(claim)}."
        spans = "Claim ", (_written(claim), YELLOW), f"  {_described(claim)}"
        return replace(middle_line(*spans, say="" if now.view.over else say), has_dice=True)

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
        return Listing(at, columns, tuple(rows[-_CLAIMS_SHOWN:]), on=BLACK)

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
                return f"{who(seat, 'ask')} for a new deal."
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
