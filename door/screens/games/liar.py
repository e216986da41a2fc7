from door.screens.art.dice import BIG, HIDDEN, SMALL, position_labels, spoken
from door.screens.exits import AskAgain
from door.screens.games.base import AnyView
from door.screens.games.duel import (
    DICE_X,
    MY_ROW,
    NOTES_ROW,
    PANEL_X,
    DuelScreen,
    middle_line,
    notes_heading,
    rerolls_left,
)
from door.screens.games.rerolls import ask_reroll
from door.screens.games.shared_rules import FREE_STAKE, HANDS, REROLLING
from door.screens.prompts import ask_key, ask_line
from door.text import counted
from door.ui.canvas import BLACK, GREY, WHITE, YELLOW
from door.ui.widgets import Say, Spans, Text, Widget
from engine.dice import ALL_FIVE, Dice, Places, digits, from_digits
from engine.game import Event
from engine.games.liar import REROLLS
from engine.hands import arranged, hand_name, hand_value, lowest_above
from engine.moves import IllegalMove, claim_move, read_hand, reroll_move

_CLAIMS_SHOWN = 7


def describe(hand: Dice) -> str:
    return f"{hand_name(hand)} ({hand_value(hand)})"


def written(hand: Dice) -> str:
    return digits(arranged(hand))


class Screen(DuelScreen):
    dice_count = 5
    their_size = SMALL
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
        "You have two re-rolls a round, and may spend both in one turn. After one you must "
        f"claim. Your opponent is told only how many dice you rolled. {REROLLING}",
        "Five aces cannot be raised, so that claim is shown at once. If it is true, the other "
        "seat spends any re-rolls left on matching it, for a tie.",
        FREE_STAKE,
        HANDS,
        "The straights rank between a full house and three of a kind: 23456 is 9001, and 12345 "
        "is 9000. The original says that no two hands have one value; in fact some do.",
        "The original's advice: with a straight or better, tell the truth, and call whatever "
        "comes back. With less, think of sinking, which is claiming under your hand. The risk is "
        "a reply that lands on your real hand, and forces you to re-roll.",
    )

    def hand(self, view: AnyView, seat: int) -> Dice:
        mine: Dice = view.table.hand
        return mine if seat == view.seat else view.table.other_hand or (HIDDEN,) * len(mine)

    def places_rolled(self, view: AnyView) -> Places:
        roll = self.last_roll(view)
        if roll is None or roll.kind != "reroll":
            return ALL_FIVE
        # Which of the other seat's dice were rolled is not known, only how many.
        return view.table.rolled if roll.seat == view.seat else ALL_FIVE[: roll.amount]

    def caption(self, view: AnyView, seat: int) -> Spans:
        dice = self.hand(view, seat)
        return (describe(dice),) if dice and HIDDEN not in dice else ()

    def furniture(self, view: AnyView) -> list[Widget]:
        table = view.table
        widgets = [self._claim_line(view), *self._claims(view)]
        widgets.append(position_labels(DICE_X, MY_ROW + 1 + BIG.rows, self.marked))
        widgets += rerolls_left(view, REROLLS)
        if table.hand and not view.over:
            widgets.append(
                Say(f"Your dice, from position 1: {spoken(table.hand)}, {describe(table.hand)}.")
            )
        return widgets

    def _claim_line(self, view: AnyView) -> Widget:
        typed = self.visit.display.typed
        if (
            view.ask == "claim"
            and not self.marked
            and len(typed) == 5
            and set(typed) <= set("123456")
        ):
            return middle_line((f"That would be {describe(from_digits(typed))}",))
        claim = view.table.claim
        if not claim:
            return middle_line(("Claim a hand, true or not",))
        say = (
            ""
            if view.over
            else f"The claim stands at {spoken(arranged(claim))}, {describe(claim)}."
        )
        return middle_line(("Claim ", (written(claim), YELLOW), f"  {describe(claim)}"), say)

    def _claims(self, view: AnyView) -> list[Widget]:
        lines: list[tuple[str, int]] = []
        for event in view.events:
            what = {"reroll": f"rolls {event.amount}", "liar": "LIAR!"}.get(event.kind)
            if event.kind == "claim" or what:
                colour = WHITE if event.seat == view.seat else GREY
                lines.append(
                    (f"{self.name(event.seat)[:10]:<11}{what or written(event.dice)}", colour)
                )
        rows = enumerate(lines[-_CLAIMS_SHOWN:], NOTES_ROW)
        return [
            notes_heading("Claims"),
            *(Text(PANEL_X + 1, y, (line,), "", BLACK) for y, line in rows),
        ]

    def narrate(self, event: Event, view: AnyView) -> str:
        seat, dice = event.seat, event.dice
        match event.kind:
            case "first":
                return f"{self.who(seat, 'open')}."
            case "stand":
                return f"{self.who(seat, 'keep')} the deal."
            case "redeal":
                return f"{self.who(seat, 'ask')} for a new deal."
            case "claim":
                return f"{self.who(seat, 'claim')} {spoken(arranged(dice))}, {hand_name(dice)}."
            case "reroll":
                return f"{self.who(seat, 're-roll')} {counted(event.amount, 'die', 'dice')}."
            case "liar":
                return f"{self.who(seat, 'call')} liar!"
            case "show":
                true = hand_value(dice) >= hand_value(view.table.claim)
                return f"{self.who(seat, 'show')} {spoken(dice)}: {'true' if true else 'a bluff'}."
        return super().narrate(event, view)

    def flourish(self, event: Event, view: AnyView) -> str:
        caught = event.kind == "show" and hand_value(event.dice) < hand_value(view.table.claim)
        return "LIAR!" if caught else ""

    async def choose(self, view: AnyView) -> str:
        if view.ask == "deal":
            options = (("Y", "keep them"), ("N", "new deal for both"))
            pressed = await ask_key(self.visit, "Will these dice do?", options, {"y", "n"})
            return "stand" if pressed == "y" else "redeal"
        table = view.table
        standing = hand_value(table.claim) if table.claim else 0
        lowest = lowest_above(standing)
        assert lowest is not None  # five aces ends the round
        offered = [("+", f"lowest, {written(lowest)}")]
        offered += [("H", "honest")] * (hand_value(table.hand) > standing)
        offered += [("R", "re-roll")] * table.may_reroll + [("L", "liar")] * table.may_call
        typed = await ask_line(
            self.visit,
            "Your claim, as five faces:",
            tuple(offered),
            hot={"+", "=", "h", "r", "l"},
            edit=str,
            bare_enter=False,
        )
        if typed == "r":
            return await self._reroll(view)
        if typed == "h" and hand_value(table.hand) <= standing:
            raise IllegalMove("Your hand does not beat the claim. Bluff, re-roll or call.")
        if typed == "l":
            return "liar"
        shortcut = {"+": lowest, "=": lowest, "h": table.hand}.get(typed)
        return claim_move(shortcut or read_hand(typed.replace(" ", "").replace(",", "")))

    async def _reroll(self, view: AnyView) -> str:
        self.table.check(reroll_move(ALL_FIVE))
        left = view.table.rerolls[view.seat]
        if places := await ask_reroll(self, view.table.hand, left, "none"):
            return reroll_move(places)
        raise AskAgain
