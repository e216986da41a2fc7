"""Liar Dice: hidden hands, rising claims, and a call."""

from msgspec import Struct
from msgspec.structs import replace

from engine.dice import ALL_FIVE, Dice, Places, replaced
from engine.game import Choose, Feat, Game, Roll, Script, View, Words
from engine.hands import FIVE_ACES, HANDS, hand_name, hand_value, margin
from engine.moves import REROLL_MOVES, IllegalMove, claim_move, read_hand, read_places
from engine.rating import ByResults
from engine.record import Record

REROLLS = 2
_BIDS = ("liar", *REROLL_MOVES, *map(claim_move, HANDS))


class LiarTable(Struct, frozen=True):
    hand: Dice
    other_hand: Dice  # empty until it is shown
    rolled: Places  # which of this seat's dice were rolled last
    rerolls: tuple[int, ...]  # left, by seat
    claim: Dice  # the claim that stands; empty before the first
    may_call: bool
    may_reroll: bool


def _claims(view: View[LiarTable], seat: int) -> list[Dice]:
    return [event.dice for event in view.events if event.kind == "claim" and event.seat == seat]


def _won_after_bluff(view: View[LiarTable]) -> bool:
    mine = _claims(view, view.seat)
    is_bluff = bool(mine) and hand_value(view.table.hand) < hand_value(mine[-1])
    return is_bluff and view.winner == view.seat


def _caught_opening_bluff(view: View[LiarTable]) -> bool:
    return view.winner == view.seat and not _claims(view, view.seat)


def _held_five_aces(view: View[LiarTable]) -> bool:
    return FIVE_ACES in _claims(view, view.seat) and view.table.hand == FIVE_ACES


def _too_low(hand: Dice, claim: Dice) -> str:
    if hand_value(hand) == hand_value(claim):
        return "Claim higher: that is only level with the last claim."
    if how := margin(hand, claim):
        return f"Claim higher: that loses to the last {how}."
    return f"Claim higher: that does not beat {hand_name(claim)}."


class LiarDice(Game[LiarTable]):
    key = "liar"
    title = "Liar Dice"
    has_opponent = True
    may_be_free = True
    has_choices = True
    delaying_verbs = ("redeal",)
    rated_by = ByResults(opponents=(1470, 1500, 1520))  # as they fare against each other
    next_first = "winner"
    worse_seat = "first"
    match_wins = 3
    feats = (
        Feat(
            "liar-bluff",
            "Straight Face",
            "Beat Old Hoot with a lie as your last claim",
            _won_after_bluff,
            against_strongest=True,
        ),
        Feat(
            "liar-catch",
            "Lie Detector",
            "Catch Old Hoot lying in the opening claim",
            _caught_opening_bluff,
            against_strongest=True,
        ),
        Feat("liar-aces", "Gospel Truth", "Claim five aces, and hold them", _held_five_aces),
    )

    def __init__(self, terms: Record) -> None:
        super().__init__(terms)
        self.hands: list[Dice] = [(), ()]
        self.rolled: list[Places] = [(), ()]
        self.rerolls = [REROLLS, REROLLS]
        self.claim: Dice = ()
        self.bidder: int | None = None  # the seat whose turn it is to claim or call
        self.must_claim = True
        self.shown = False

    def play(self) -> Script[None]:
        yield from self.take_stake()
        seat = yield from self.find_first()
        yield from self._deal(seat)
        while self.claim != FIVE_ACES and (yield from self._bid(seat)):
            seat = 1 - seat
        self.bidder = None
        yield from self._show(claimant=1 - seat)

    def _deal(self, seat: int) -> Script[None]:
        while True:
            self.hands = [(yield Roll(0, ALL_FIVE)), (yield Roll(1, ALL_FIVE))]
            self.rolled = [ALL_FIVE, ALL_FIVE]
            self.tell("deal")
            verdict = yield Choose(seat, "deal", self._read_verdict, ("stand", "redeal"))
            self.tell(verdict, seat)
            if verdict == "stand":
                return
            seat = 1 - seat

    def _bid(self, seat: int) -> Script[bool]:
        """One turn; false if it ends in a call of liar."""
        self.bidder, self.must_claim = seat, not self.claim
        while True:
            verb, detail = yield Choose(seat, "claim", self._read_bid, _BIDS)
            if verb == "liar":
                self.tell("liar", seat)
                return False
            if verb == "claim":
                self.claim = detail
                self.tell("claim", seat, dice=detail)
                return True
            self.must_claim = True
            yield from self._reroll(seat, detail)

    def _reroll(self, seat: int, places: Places) -> Script[None]:
        self.hands[seat] = replaced(self.hands[seat], places, (yield Roll(seat, places)))
        self.rolled[seat] = places
        self.rerolls[seat] -= 1
        self.tell("reroll", seat, amount=len(places))

    def _show(self, claimant: int) -> Script[None]:
        other = 1 - claimant
        self.shown = True
        self.tell("show", claimant, dice=self.hands[claimant])
        if hand_value(self.hands[claimant]) < hand_value(self.claim):
            self.award(other)
        elif self.claim != FIVE_ACES:
            self.award(claimant)
        else:
            while self.rerolls[other] and self.hands[other] != FIVE_ACES:
                non_aces = tuple(place for place in ALL_FIVE if self.hands[other][place] != 1)
                yield from self._reroll(other, non_aces)
            self.award(None if self.hands[other] == FIVE_ACES else claimant)

    def _read_verdict(self, words: Words) -> str:
        if words not in (["stand"], ["redeal"]):
            raise IllegalMove("Keep these dice, or ask for a new deal.")
        return words[0]

    def _read_bid(self, words: Words) -> tuple[str, Dice]:
        match words:
            case ["claim", faces]:
                hand = tuple(sorted(read_hand(faces)))
                if self.claim and hand_value(hand) <= hand_value(self.claim):
                    raise IllegalMove(_too_low(hand, self.claim))
                return "claim", hand
            case ["liar"] | ["reroll", _] if not self.claim:
                raise IllegalMove("The opener must make a claim first.")
            case ["liar"] if self.must_claim:
                raise IllegalMove("After a re-roll you must make a claim.")
            case ["liar"]:
                return "liar", ()
            case ["reroll", places] if self._may_reroll(self.bidder):
                return "reroll", read_places(places, len(ALL_FIVE))
            case ["reroll", _]:
                raise IllegalMove("You have no re-rolls left.")
        raise IllegalMove("Make a claim, re-roll, or call liar.")

    def _may_reroll(self, seat: int | None) -> bool:
        return seat is not None and bool(self.claim) and self.rerolls[seat] > 0

    def table(self, seat: int) -> LiarTable:
        return LiarTable(
            hand=self.hands[seat],
            other_hand=self.hands[1 - seat] if self.shown else (),
            rolled=self.rolled[seat],
            rerolls=tuple(self.rerolls),
            claim=self.claim,
            may_call=self.bidder == seat and not self.must_claim,
            may_reroll=self.bidder == seat and self._may_reroll(seat),
        )

    def public_table(self) -> LiarTable:
        return LiarTable(
            hand=(),
            other_hand=(),
            rolled=(),
            rerolls=tuple(self.rerolls),
            claim=self.claim,
            may_call=False,
            may_reroll=False,
        )

    def revealed_table(self) -> LiarTable:
        return replace(self.table(0), other_hand=self.hands[1])
