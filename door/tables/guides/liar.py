"""Liar Dice, explained."""

from collections import Counter
from collections.abc import Iterator

from door.call.help import Either
from door.tables.guide import Lesson, per_cent
from door.tables.guides.liar_recap import claim_pages
from door.tables.guides.shared import (
    FREE_STAKE,
    HANDS,
    HOLDING,
    DuelGuide,
    chance_to_beat,
    rerolling,
)
from door.tables.review.pages import Pages
from door.tables.screen import GameScreen
from door.ui.prompt import Entry
from engine.dice import ALL_FIVE, Dice, from_digits
from engine.game import View
from engine.games.liar import REROLLS, LiarTable
from engine.hands import hand_value
from engine.moves import places_of
from engine.record import Record
from engine.solvers.ranking import Ranked

_RARE = 0.25
_ORDER = (
    "Lowest first: a pair, two pairs, three alike, a straight, a full house, four alike, five "
    "alike."
)
_DEAL = Either(
    "Only you see your dice. Matching dice make a good hand. {Y} keeps these, and {N} deals you "
    "both new ones, for free.",
    "Only you see your dice, and matching dice make a good hand. Keep these, or have new ones "
    "dealt to you both, for free.",
)
_OPEN = Either(
    "Say what you hold, true or not. {H} claims your real hand. To bluff, type any five faces, "
    "such as {44412}, then {Enter}.",
    "Say what you hold, true or not. {Honest} claims your real hand. To bluff, tap any five "
    "faces, then {Claim}.",
)
_ANSWER = Either(
    "Doubt the claim? {L} calls liar: you win if it is a bluff, and lose if not. Or claim higher, "
    "true or not. {R} re-rolls first.",
    "Doubt the claim? Call {Liar}: you win if it is a bluff, and lose if not. Or claim a higher "
    "hand, true or not. You may {Re-roll} first.",
)
_REROLL = Either(
    "Type the numbers under the dice to roll again, such as {45}, then {Enter}. You must then "
    "claim, and cannot call liar.",
    f"{HOLDING} You must then claim, and cannot call liar.",
)
_RAISE = Either(
    "Your hand beats the claim, so {H} raises with the truth. If you are then called a liar, you "
    "win.",
    "Your hand beats the claim, so {Honest} raises with the truth. If you are then called a liar, "
    "you win.",
)
_BLUFF = Either(
    "To raise from here is to bluff. Type any five faces that beat the claim, then {Enter}; or {+} "
    "claims the lowest that do.",
    "To raise from here is to bluff. Tap any five faces that beat the claim, then {Claim}; or "
    "choose {Lowest}, the least that will do.",
)
_LADDER = Either(
    "Hands rise from a pair to five alike. A straight is five in a row, and a house is three alike "
    "and a pair. 1s are the top set.",
    "Hands rise from left to right. A straight is five in a row, and a house is three alike and a "
    "pair. A set of 1s (aces) is highest.",
)


class LiarGuide(DuelGuide[LiarTable]):
    aim = (
        "You each hide five dice, and take turns to claim ever higher hands, true or not. When "
        "someone calls liar, a true claim wins and a bluff loses."
    )
    example = (3, 3, 3, 5, 6), "Three threes: to claim four threes would be a bluff"
    how_to = Either(
        f"{_ORDER} To claim, type five faces and {{Enter}}. {{H}} claims your own hand, and {{+}} "
        "the lowest that will do. {R} re-rolls first, and {L} calls liar.",
        f"{_ORDER} To claim, tap five faces and {{Claim}}. {{Honest}} claims your own hand, and "
        "{Lowest} the least that will do. You may {Re-roll} first, or call {Liar}.",
    )
    fine_print = (
        "Once liar is called, the claimant wins if the real hand is worth at least the claim, and "
        "loses if it is not.",
        'For the liar\'s dice of "four fives", lost dice and up to six players, see Dudo.',
        "High die picks the first opener; after that the last winner opens. The opener may turn "
        "down the deal, and then the other seat may, and so on, for free. The opener always "
        "makes the first claim, with the dice as dealt.",
        Either(
            "The ladder of hands runs across the table, lowest first. The claim is in brackets, "
            "and your own hand has a star.",
            "The ladder of hands runs across the table, lowest first, and marks the claim and "
            "your own hand.",
        ),
        "You have two re-rolls a round, and may spend both in one turn. After one you must "
        "claim. Your opponent is told only how many dice you rolled.",
        rerolling(),
        "Five aces cannot be raised, so that claim is shown at once. If it is true, the other "
        "seat spends any re-rolls left on matching it, for a tie.",
        FREE_STAKE,
        "Opening is the worse seat, so if you stake more than in your last round against that "
        "opponent, you open.",
        HANDS,
        "The straights rank between a full house and three of a kind: 23456 is 9001, and 12345 "
        "is 9000. Tommy's Dice says that no two hands have one value; in fact some do.",
        "Tommy's Dice advises: with a straight or better, tell the truth, and call whatever "
        "comes back. With less, think of sinking, which is claiming under your hand. The risk is "
        "a reply that lands on your real hand, and forces you to re-roll.",
    )

    def choice_lessons(self, view: View[LiarTable], entry: Entry) -> Iterator[Lesson]:
        table = view.table
        if view.ask == "deal":
            yield Lesson("deal", _DEAL)
        elif entry == "dice":
            yield Lesson("reroll", _REROLL)
            return
        elif not table.claim:
            yield Lesson("open", _OPEN)
        else:
            if table.may_call and table.may_reroll:
                yield Lesson("answer", _ANSWER)
            is_ahead = hand_value(table.hand) > hand_value(table.claim)
            yield Lesson("raise", _RAISE) if is_ahead else Lesson("bluff", _BLUFF)
        yield Lesson("ladder", _LADDER)

    def recap(self, screen: GameScreen[LiarTable], record: Record) -> Pages:
        return claim_pages(screen.seats, record)

    def pick(self, view: View[LiarTable], ranked: list[Ranked]) -> Ranked:
        """Best play spreads its bluffs over many claims, so the usual kind of move comes first."""
        shares: Counter[str] = Counter()
        for each in ranked:
            shares[_kind(view.table.hand, each.move)] += round(each.value * 1e6)
        usual = max(shares, key=shares.__getitem__)
        return next(each for each in ranked if _kind(view.table.hand, each.move) == usual)

    def why(self, view: View[LiarTable], move: str) -> str:
        table = view.table
        match _kind(table.hand, move):
            case "stand":
                return f"It will do: {_dealt_above(table.hand)} of deals are better."
            case "redeal":
                return f"It is free, and {_dealt_above(table.hand)} of deals are better than this."
            case "liar":
                return _why_call(view)
            case "reroll":
                return _why_reroll(table, move)
            case "truth":
                return "The truth: if you are called a liar, you win."
            case "modest":
                return "Less than you hold: you win if it is called, and have more left to claim."
        return _why_bluff(table, from_digits(move.split()[1]))


def _kind(hand: Dice, move: str) -> str:
    verb, _, faces = move.partition(" ")
    if verb != "claim":
        return verb
    lead = hand_value(hand) - hand_value(from_digits(faces))
    return "bluff" if lead < 0 else "modest" if lead else "truth"


def _dealt_above(hand: Dice) -> str:
    return per_cent(chance_to_beat(hand, ALL_FIVE, hand, hand_value))


def _why_call(view: View[LiarTable]) -> str:
    spent = REROLLS - view.table.rerolls[1 - view.seat]
    help_had = ("no re-roll", "one re-roll", "both re-rolls")[spent]
    return (
        f"Doubting it is a better bet than raising: {_dealt_above(view.table.claim)} of deals beat "
        f"that claim, and your opponent has used {help_had}."
    )


def _why_reroll(table: LiarTable, move: str) -> str:
    is_ahead = hand_value(table.hand) > hand_value(table.claim)
    target = table.hand if is_ahead else table.claim
    chance = chance_to_beat(table.hand, places_of(move.split()[1]), target, hand_value)
    if is_ahead:
        return (
            "You beat the claim now, but a better hand is harder to top. This betters it "
            f"{per_cent(chance)} of the time."
        )
    if not chance:
        return "This cannot beat the claim, but it makes the bluff that follows easier to believe."
    return (
        f"Your hand does not beat the claim. After this throw it will, {per_cent(chance)} of the "
        "time."
    )


def _why_bluff(table: LiarTable, claim: Dice) -> str:
    if table.claim and hand_value(table.hand) <= hand_value(table.claim):
        forced = "" if table.may_call else " and you must raise"
        hope = (
            f"only {_dealt_above(claim)} of deals top it"
            if chance_to_beat(claim, ALL_FIVE, claim, hand_value) < _RARE
            else "so modest a claim is easy to believe"
        )
        return (
            f"A bluff, since your hand does not beat the claim{forced}. It loses if called, but "
            f"{hope}."
        )
    return (
        f"A bluff, to be hard to top: {_dealt_above(table.hand)} of deals beat your real hand, and "
        f"{_dealt_above(claim)} beat this. It loses if called."
    )
