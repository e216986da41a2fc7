"""Dudo."""

from collections.abc import Sequence

from msgspec.structs import replace

from door.base.text import listed
from door.tables.games.dudo_cups import last_call
from door.tables.games.dudo_questions import bid_question
from door.tables.games.dudo_table import table_parts
from door.tables.games.dudo_words import count_line, in_short, said
from door.tables.layouts.duel import HINT_BOX, PANEL_X, DuelScreen
from door.tables.layouts.several import last_one_in
from door.tables.question import Question
from door.tables.screen import Boxes, Moment, last_roll
from door.ui.parts.dice import spoken
from door.ui.parts.part import Part
from engine.game import Event, View
from engine.games.dudo import WILD, Bid, Dudo, DudoTable, Reveal

# In delays.
_CALL, _LIFT, _EACH_DIE, _WHOLE_COUNT, _RESULT, _BID = 2.5, 2, 1, 6, 6, 2


class DudoScreen(DuelScreen[DudoTable]):
    game = Dudo
    guide = "door.tables.guides.dudo:DudoGuide"
    # A lesson leaves the last hand in sight, and covers only dice that are hidden.
    boxes = Boxes(aim=(1, 7, PANEL_X - 1, 5), lesson=(11, 2, PANEL_X - 12, 5), hint=HINT_BOX)

    def tip_boxes(self) -> Boxes:
        if self.seats.are_several:
            return replace(self.boxes, lesson=DuelScreen.boxes.lesson)
        return self.boxes

    def parts(self, now: Moment[DudoTable]) -> list[Part]:
        return table_parts(self.seats, now)

    def choice(self, view: View[DudoTable]) -> Question:
        return bid_question(view)

    def build_up(self, view: View[DudoTable]) -> Sequence[float]:
        if not (view.table.is_lifted and (shown := view.table.last)):
            return ()
        each = min(_EACH_DIE, _WHOLE_COUNT / (shown.found or 1))
        return _CALL, _LIFT, *(each,) * shown.found

    def time_to_take_in(self, view: View[DudoTable]) -> float:
        if view.table.is_lifted:
            return _RESULT
        return _BID if view.table.bids else super().time_to_take_in(view)

    def is_passed_over(self, view: View[DudoTable], end: View[DudoTable]) -> bool:
        """The bidding of characters who play on by themselves."""
        is_out = not self.seats.watched and view.seat not in view.still_in
        return is_out and end.over and not view.table.is_lifted

    def reason(self, view: View[DudoTable]) -> str:
        if view.table.is_lifted and view.table.last:
            return last_call(self.seats, view.table.last)
        return last_one_in(view)

    def narrate(self, event: Event, view: View[DudoTable]) -> str:
        who, seat = self.seats.who, event.seat
        match event.kind:
            case "deal" | "bid" if view.table.is_lifted:
                return ""  # they were passed over
            case "deal" if event is next(each for each in view.events if each.kind == "deal"):
                return "The cups go down."
            case "deal":
                return f"{'Palifico! ' * bool(event.name)}{who(seat, 'open')}."
            case "bid":
                return f"{who(seat, 'bid')} {said(_bid_in(event))}."
        return self._narrate_call(event, view) or super().narrate(event, view)

    def _narrate_call(self, event: Event, view: View[DudoTable]) -> str:
        who, seat = self.seats.who, event.seat
        match event.kind:
            case "liar" | "exact":
                return f"{who(seat, 'call')} {event.kind} on {said(_reveal_of(event, view).bid)}!"
            case "count":
                return count_line(_reveal_of(event, view))
            case "lose" if event.amount:
                return f"{who(seat, 'lose')} a die."
            case "lose":
                return f"{who(seat, 'are', 'is')} out."
            case "spot on" if event.amount:
                return f"Spot on! {who(seat, 'gain')} a die."
            case "spot on":
                return f"Spot on! {who(seat, 'keep')} a full cup."
        return ""

    def read_out(self, event: Event, view: View[DudoTable]) -> str:
        if event.kind in ("liar", "exact"):
            hands = enumerate(_reveal_of(event, view).hands)
            had = (f"{self.seats.name(seat)} had {spoken(hand)}." for seat, hand in hands if hand)
            return " ".join(had)
        is_this_hand = event is last_roll(view) and not view.table.is_lifted
        return self._new_hand(view) if event.kind == "deal" and is_this_hand else ""

    def _new_hand(self, view: View[DudoTable]) -> str:
        table, seats = view.table, self.seats
        held = [
            f"{seats.name(seat)} {'has ' * (not seats.are_several)}{table.counts[seat]}"
            for seat in view.still_in
            if not table.hands[seat]
        ]
        lines = [f"{sum(table.counts)} dice are in play{f': {listed(held)}' if held else ''}."]
        if table.is_palifico:
            lines.insert(0, "Ones are not wild, and the face cannot change.")
        seen = ((seat, hand) for seat, hand in enumerate(table.hands) if hand)
        return " ".join(
            [*lines, *(f"{seats.whose(seat)} dice: {spoken(hand)}." for seat, hand in seen)]
        )

    def flourish(self, event: Event, view: View[DudoTable]) -> str:
        if event.kind == "deal" and event.name and not view.table.is_lifted:
            return "PALIFICO"
        return "SPOT ON!" if event.kind == "spot on" else ""

    def cue(self, event: Event, view: View[DudoTable]) -> str:
        is_mine = event.seat == view.seat
        match event.kind:
            case "liar" | "count":
                return _cue_of_call(event, view)
            case "lose" if event.amount == 1:
                return "dudo your last die" if is_mine else "dudo my last die"
            case "spot on" if not is_mine:
                return "dudo exact"
            case "deal" if event.name:
                return "dudo palifico"
            case "bid" if is_mine and view.table.bids[-1:] == ((view.seat, _bid_in(event)),):
                return "dudo high bid" if _is_high(_bid_in(event), view.table) else ""
        return ""

    def describe_position(self, view: View[DudoTable]) -> str:
        table = view.table
        held = f"Holding {spoken(table.hands[view.seat])} ({sum(table.counts)} in play)"
        return f"{held}, over {in_short(table.bid)}" if table.bid else held

    def describe_move(self, move: str, view: View[DudoTable]) -> str:
        match move.split():
            case ["bid", dice, face]:
                return f"bid {said(Bid(int(dice), int(face)))}"
            case ["liar" | "exact"]:
                return f"call {move}"
        return super().describe_move(move, view)


def _bid_in(event: Event) -> Bid:
    return Bid(event.amount, event.dice[0])


def _reveal_of(event: Event, view: View[DudoTable]) -> Reveal:
    """For a call or its count, which may be from some hands back."""
    alike = ("count",) if event.kind == "count" else ("liar", "exact")
    told = (each for each in view.events if each.kind in alike)
    return next(
        shown for each, shown in zip(told, view.table.reveals, strict=True) if each is event
    )


def _cue_of_call(event: Event, view: View[DudoTable]) -> str:
    """Between the caller and a character, who is the event's seat."""
    shown = _reveal_of(event, view)
    if shown.call != "liar" or event.seat == view.seat:
        return ""
    if event.kind == "liar" and shown.bidder == view.seat:
        return "dudo caught you" if shown.loser == view.seat else "dudo doubted you"
    if event.kind == "count" and shown.caller == view.seat:
        return "dudo doubted me" if shown.loser == view.seat else "dudo caught me"
    return ""


def _is_high(bid: Bid, table: DudoTable) -> bool:
    """By the odds alone: well above what the table is likely to hold."""
    one_in = 6 if table.is_palifico or bid.face == WILD else 3
    return bid.dice >= sum(table.counts) / one_in + 2
