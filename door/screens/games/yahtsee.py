import time
from functools import cache

from door.screens.art.dice import ABSENT, BIG, dice_row, position_labels, spoken
from door.screens.exits import AskAgain
from door.screens.games.base import AnyView, GameScreen
from door.screens.games.duel import DICE_X, PANEL_WIDTH, PANEL_X, notes, panel_for
from door.screens.games.rerolls import ask_reroll
from door.screens.games.yahtsee_card import blank_card, figures, spoken_card, spoken_offers
from door.screens.prompts import ask_key, confirm
from door.screens.stage import INNER_HEIGHT, TOP
from door.text import counted, dollars
from door.ui.canvas import BLACK, GREY, LIME, YELLOW
from door.ui.input.keys import BACKSPACE
from door.ui.widgets import Box, Group, Say, Text, Widget
from engine.dice import Places
from engine.game import Event
from engine.games.yahtsee import REROLLS
from engine.moves import IllegalMove, reroll_move
from engine.scorecard import BOX_NAMES, BOXES, Entry, entries

_DICE_ROW = 13
_FURTHER = {
    "classic": ("A further Yahtsee", "is 100 more, and", "an extra turn."),
    "official": ("A further Yahtsee", "is 100 more, and", "a forced joker."),
}


@cache
def _solo_panel() -> Group:
    worth = (
        *("3, 4 alike     sum", "Full house      25", "4 in a row      30"),
        *("5 in a row      40", "Yahtsee         50", "Chance         sum"),
    )
    return Group(
        (
            Box(PANEL_X, TOP, PANEL_WIDTH, INNER_HEIGHT, on=BLACK),
            Text(PANEL_X + 1, TOP + 1, (("What boxes pay", LIME),), "", BLACK),
            *(Text(PANEL_X + 1, TOP + 2 + n, ((s, GREY),), "", BLACK) for n, s in enumerate(worth)),
        )
    )


class Screen(GameScreen):
    rules = (
        "Fill thirteen boxes, one a turn, for the highest total. A turn is a roll of five dice, "
        "up to two re-rolls, and then a box. Dice that do not fit a box put a 0 in it. It is "
        "free to play.",
        "  {O} {T} {H} {F} {V} {X}  Ones to Sixes     the dice showing that face\n"
        "               63 or more here earns a bonus of 35\n"
        "  {3} {4}          3 or 4 of a kind  all five dice\n"
        "  {U}            Full house        25, for three and two\n"
        "  {S} {L}          Straights         30 for four in a row, 40 for five\n"
        "  {Y}            Yahtsee           50, for five alike\n"
        "  {C}            Chance            all five dice",
        "Any key makes a turn's first roll. Then type the positions to re-roll and {Enter}: {A} "
        "is all five, {S} the unmatched ones, and {0} goes to the Choice prompt. There a box's "
        "key fills it, {Backspace} goes back to the dice, and {Q} abandons the game, which then "
        "has no score. Beside each open box is what it would score.",
        "Five alike is no full house. A further five alike follows the sysop's choice of rules. "
        "Classic: if Yahtsee holds 50, {Y} again scores 100 and fills no box, so the game lasts "
        "a turn longer.",
        "Official rules, which the original does not have: a further five alike scores 100 if "
        "Yahtsee holds 50, and must go in its own box on the left; failing that in any on the "
        "right, at full value; failing that, as a 0 on the left.",
        "Before the first roll, {M} sets up a match against a computer card. The Daily is one "
        "game a day, without hints, on the same dice for everyone.",
    )

    def table_top(self, view: AnyView) -> list[Widget]:
        table, seat = view.table, view.seat
        match, mine = len(table.cards) == 2, table.roller == seat
        offers = self._offers(view)
        widgets: list[Widget] = [panel_for(self, view) if match else _solo_panel()]
        widgets += [blank_card(match), *figures(table.cards[seat], 0, offers if mine else {})]
        if match:
            widgets += figures(table.cards[1 - seat], 1, {})
        widgets += [
            *self._progress(view),
            position_labels(DICE_X, _DICE_ROW + BIG.rows, self.marked),
        ]
        if self.visit.console.profile.plain:
            widgets.append(spoken_card(table.cards[seat], "Your"))
            widgets += [spoken_card(table.cards[1 - seat], f"{self.other}'s")] if match else []
            if mine and offers:
                widgets += [
                    Say(f"Your dice, from position 1: {spoken(table.dice)}."),
                    spoken_offers(offers),
                ]
        return widgets

    def _offers(self, view: AnyView) -> dict[str, Entry]:
        table = view.table
        if view.over or not table.dice:
            return {}
        return entries(table.cards[table.roller], table.dice, table.rules)

    def _progress(self, view: AnyView) -> list[Widget]:
        table = view.table
        left = counted(len(BOXES) - len(table.cards[view.seat].boxes), "box", "boxes")
        lines = [f"{left} to fill"]
        if table.dice and not view.over:
            whose = "Roll" if table.roller == view.seat else "Their roll"
            lines.append(f"{whose} {1 + REROLLS - table.rerolls} of {1 + REROLLS}")
        return [
            notes(f"{table.rules.capitalize()} rules", *_FURTHER[table.rules]),
            *(Text(PANEL_X + 1, 16 + n, ((s, YELLOW),), "", BLACK) for n, s in enumerate(lines)),
        ]

    def dice(self, view: AnyView, rolling: Places, tumble: int) -> list[Widget]:
        scored = (event.dice for event in reversed(view.events) if event.kind == "score")
        dice = view.table.dice or next(scored, (ABSENT,) * 5)
        return dice_row(DICE_X, _DICE_ROW, dice, rolling=rolling, tumble=tumble, marked=self.marked)

    def narrate(self, event: Event, view: AnyView) -> str:
        seat = event.seat
        match event.kind:
            case "roll" | "reroll":
                return f"{self.who(seat, 'roll')} {spoken(event.dice)}."
            case "score":
                return f"{self.who(seat, 'score')} {event.amount} in {BOX_NAMES[event.name]}."
            case "bonus":
                return f"That earns the bonus of {event.amount}."
            case "quit":
                return f"{self.who(seat, 'give')} up."
        return super().narrate(event, view)

    def flourish(self, event: Event, view: AnyView) -> str:
        five_alike = event.kind in ("roll", "reroll") and len(set(event.dice)) == 1
        return "YAHTSEE!" if five_alike and event.seat == view.seat else ""

    def outcome(self, view: AnyView) -> str:
        mine, theirs = view.table.cards[view.seat], view.table.cards[view.seat - 1]
        if len(view.table.cards) == 1:
            return f"Final score: {mine.total}." if mine.full else "Abandoned, with no score."
        return f"{mine.total} against {theirs.total}. {super().outcome(view)}"

    async def before_roll(self, view: AnyView) -> None:
        is_new_turn = view.turn == view.seat and view.table.rerolls == REROLLS
        if is_new_turn and view.table.cards[view.seat].boxes and "demo" not in self.visit.asides:
            await ask_key(self.visit, "Press any key to roll.", (("Enter", "roll"),))

    async def ask(self, view: AnyView) -> str | None:
        if not view.table.dice:
            await self._ask_to_begin()
            return "bet 0" if view.ask == "bet" else None
        left = view.table.rerolls
        if left and (places := await ask_reroll(self, view.table.dice, left, "score")):
            return reroll_move(places)
        return await self._ask_box(view)

    async def _ask_to_begin(self) -> None:
        """A key left over from the last game must not start one that will count."""
        asked_at, label = time.monotonic(), "Press any key to roll."
        await ask_key(self.visit, label, (("Enter", "roll"),))
        if self.shown.over and self.visit.key_at < asked_at:
            raise AskAgain

    async def _ask_box(self, view: AnyView) -> str:
        offers, may_go_back = self._offers(view), view.table.rerolls > 0
        options = ((" ".join(offers).upper(), "box"), *[("Backspace", "dice")] * may_go_back)
        keys = {*BOXES, "q", *[BACKSPACE] * may_go_back}
        while True:
            box = await ask_key(
                self.visit, "Choice:", (*options, ("Q", "abandon")), keys, whole=False
            )
            if box == BACKSPACE:
                raise AskAgain
            if box == "q":
                cost = f"lose {dollars(view.staked)}" if view.staked else "have no score"
                if await confirm(self.visit, f"Abandon the game, and {cost}? F3 only pauses it."):
                    return "quit"
            elif box not in offers:
                self._explain(box)
            elif offers[box].points + offers[box].extra or await confirm(
                self.visit, f"{BOX_NAMES[box]} would score 0. Take it?"
            ):
                return f"score {box}"

    def _explain(self, box: str) -> None:
        try:
            self.table.check(f"score {box}")
        except IllegalMove as reason:
            self.visit.display.warn(str(reason))
