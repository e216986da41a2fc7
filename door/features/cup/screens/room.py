"""The cup's room, which C opens: the bracket, and all that can be done from it."""

from contextlib import AbstractContextManager, nullcontext

from door.base.errors import Stale
from door.base.text import FitName, counted
from door.call.asking import wait_for_key
from door.call.call import Call
from door.call.characters import CHARACTERS
from door.call.live_page import LivePage, room_prompt
from door.features.cup.screens.bracket import TIE_BREAKS, bracket_of
from door.features.cup.screens.card import play_card, show_results
from door.features.cup.service.view import (
    CupView,
    Pairing,
    enter_cup,
    look_at_cup,
    withdraw_from_cup,
)
from door.features.spares.screens import explain_link
from door.screens.account import offer_sign_up
from door.ui.colours import BLACK, BLUE, GREY, WHITE, YELLOW
from door.ui.drawing.boxes import INNER_WIDTH, LEFT, TOP
from door.ui.page import Scene
from door.ui.parts.bracket import Trophy
from door.ui.parts.part import Panel, Part
from door.ui.parts.pictures import Portrait
from door.ui.parts.text import Plaque, Prose, Text
from door.ui.prompt import NEXT_PAGE, Choice, Prompt
from door.ui.spans import key
from engine.cup import CHAMPION, CUP_GAME, FINAL, round_name
from engine.games import GAMES

_TITLE = "The weekly cup"
_NAME_ROOM = 20
_PLAY, _VIEW, _WITHDRAW = (
    Choice("p", "play"),
    Choice("v", "view cards"),
    Choice("w", "withdraw", weight="quiet"),
)
_ENTER = {
    "now": Choice("e", "enter the cup"),
    "next": Choice("e", "enter next cup"),
    "linked": Choice("e", "why not enter"),
}
_SIGN_UP = Choice("e", "sign up to enter")
_SECTIONS = (*NEXT_PAGE, Choice("b", "back", spare=True), Choice("f", "finals"))
_LAST, _LATEST = Choice("l", "last cup", spare=True), Choice("l", "latest cup")
_RULES = Choice("?", "rules", spare=True)
_EXPLANATION = (
    f"A knockout at {GAMES[CUP_GAME].title}, for a place in the hall of fame. You and your "
    "opponent each fill a sealed card on the same dice, with no hints. The higher score goes "
    "through; a tie goes to the better choices, then to the earlier finish.",
    "Enter on any day, and fill a card for each round by Sunday night. You need not wait for "
    "anyone: a card played ahead counts if you get that far.",
    "Callers play each other. The house plays only in the places that are still empty on Sunday "
    "night.",
)
_ONE_PLACE = (
    "Opponents in the cup have the same dice, so linked accounts have one place in each cup."
)


async def visit_cup(call: Call, *, at_table: bool = False) -> None:
    await _Room(call).visit(_PLAY.key if at_table else "")


class _Room(LivePage):
    place = "cup"

    def __init__(self, call: Call) -> None:
        super().__init__(call)
        self._before: int | None = None  # the latest cup's number, while the last is shown
        self._top: int | None = None  # the section that they have turned to
        self._view: CupView

    def listening(self) -> AbstractContextManager[None]:
        return nullcontext()  # a player always hears of their own pair

    async def look(self, *, is_news: bool) -> None:
        self._view = await look_at_cup(self.call.player, self._before, self._top)
        self.call.display.touch()

    async def go_to(self, pressed: str) -> None:
        call, view = self.call, self._view
        match pressed:
            case "p":
                await self._play()
            case "e":
                await self._enter()
            case "w":
                await withdraw_from_cup(call.player)
            case "v" if view.number:
                await show_results(call, view.number, view.played_pairs)
            case "n" | "b" if view.section:
                step = 1 if pressed == "n" else -1
                self._top = view.tops[(view.tops.index(view.section.top) + step) % len(view.tops)]
            case "f":
                self._top = CHAMPION
            case "l":
                self._before, self._top = view.number if view.is_latest else None, None
            case "?":
                with call.addresses.at("#rules"), call.at("cup", _poster(view)):
                    await wait_for_key(call)

    async def _enter(self) -> None:
        call, view = self.call, self._view
        if view.entry == "guest":
            await offer_sign_up(call, "The cup is for callers with an account.", "cup")
        if view.entry == "linked":
            await explain_link(call, "cup", f"{_ONE_PLACE} Another is in the next draw already.")
            return
        if view.is_kept_out and view.entry == "next":
            await explain_link(
                call,
                "cup",
                f"{_ONE_PLACE} Another has this week's, so you enter the draw on {view.next_draw}.",
            )
        await enter_cup(call.player)
        self._before = self._top = None

    async def _play(self) -> None:
        self._before = self._top = None
        try:
            pair = await play_card(self.call)
        except Stale:
            self.call.display.warn(
                "That card is closed: you are out of the cup, or its week is over."
            )
            return
        await self.look(is_news=False)
        if self._view.number and pair in self._view.played_pairs:
            await show_results(self.call, self._view.number, [pair])

    def prompt(self) -> Prompt:
        view = self._view
        offered, may_play = [], bool(view.pairing and view.pairing.to_play)
        if may_play:
            offered.append(_PLAY)
        elif view.entry in _ENTER:
            offered.append(_ENTER[view.entry])
        elif view.entry == "guest" and self.call.may_sign_up:
            offered.append(_SIGN_UP)
        if view.entry == "entered":
            offered.append(_WITHDRAW)
        if view.played_pairs:
            offered.append(_VIEW)
        if len(view.tops) > 1:
            offered += _SECTIONS
        if not view.is_latest or view.has_earlier:
            offered.append(_LAST if view.is_latest else _LATEST)
        if view.section:
            offered.append(_RULES)
        # Entering says why not.
        explained = "e" if view.entry in ("guest", "closed") else ""
        return room_prompt("The cup: what now?", *offered, explained=explained)

    def scene(self) -> Scene:
        view = self._view
        if view.section is None:
            return _poster(view)
        line = _standing(view.pairing, self.call.fit_name) if view.pairing else view.headline
        parts: list[Part] = [
            Panel((LEFT, TOP), (INNER_WIDTH, 1)),
            Text(
                (LEFT, TOP),
                ((line, YELLOW if view.pairing else WHITE),),
                on=BLACK,
                centre_in=INNER_WIDTH,
            ),
            bracket_of(view.section, (LEFT + 1, TOP + 1)),
        ]
        if not (view.pairing and view.pairing.to_play):
            parts.append(_how_to_enter(view))
        elif view.pairing.to_play != view.pairing.pair:
            parts.append(_how_to_play_ahead(view.pairing.to_play, view.pairing.due))
        title = _TITLE if view.is_latest else "The last cup"
        if len(view.tops) > 1:
            title += f", part {view.tops.index(view.section.top) + 1} of {len(view.tops)}"
        return Scene(title, BLUE, parts)


def _standing(pairing: Pairing, fit_name: FitName) -> str:
    you, stage = pairing.you, round_name(pairing.pair)
    other = fit_name(pairing.opponent.name, _NAME_ROOM)
    if you.state == "to play":
        against = f" against {other}" if other else ""
        return f"{'Finish' if pairing.has_begun else 'Play'} your {stage}{against} {pairing.due}."
    if you.state == "sealed":
        card = "You gave up your card" if you.score is None else f"Your {you.score} is sealed"
        if pairing.opponent.is_house:
            return f"{card}. You play the next caller to enter, or else {other}."
        return (
            f"{card}. {other} must play {pairing.due}."
            if other
            else f"{card}, and waits for an opponent."
        )
    if you.state == "won" and pairing.pair == FINAL:
        return f"The cup is yours! You beat {other} {_margin(pairing)}."
    if you.state == "won":
        return f"You won your {stage} {_margin(pairing)}."
    if you.won_by == "forfeit":
        return f"You went out in the {stage}, with no full card that counted."
    return f"{other} beat you in the {stage}, {_margin(pairing)}."


def _margin(pairing: Pairing) -> str:
    you, scores = pairing.you, (pairing.you.score, pairing.opponent.score)
    if you.won_by in TIE_BREAKS:
        return TIE_BREAKS[you.won_by]
    if you.won_by == "forfeit":
        return "by forfeit"
    known = sorted(filter(None, scores), reverse=True)
    return " to ".join(map(str, known)) if len(known) == 2 else "on points"


def _poster(view: CupView) -> Scene:
    """What the cup is, and how to get in. It stands in for the bracket until there is one."""
    parts: list[Part] = [
        Panel((LEFT, TOP), (INNER_WIDTH, 6)),
        Trophy((8, TOP), on=BLACK),
        *(Portrait((25 + 16 * level, TOP), who.face) for level, who in enumerate(CHARACTERS)),
        Prose((3, TOP + 7), 74, _EXPLANATION),
        _how_to_enter(view),
    ]
    return Scene(_TITLE, BLUE, parts)


def _how_to_play_ahead(pair: int, due: str) -> Plaque:
    line = f"Play your {round_name(pair)} {due}. It counts if you get there"
    return Plaque((key("P"), (f" {line}", YELLOW)), say=f"{line}.")


def _how_to_enter(view: CupView) -> Plaque:
    if view.entry in ("now", "next"):
        when = "the cup, and play now" if view.entry == "now" else f"the draw on {view.next_draw}"
        return Plaque((key("E"), (f" Enter {when}", YELLOW)), say=f"You can enter {when}.")
    line = {
        "closed": "The sysop has closed the cup",
        "guest": "The cup is for callers with an account",
        "linked": "An account linked to yours is in the next draw",
        "entered": f"You are in the draw on {view.next_draw}: "
        f"{counted(view.entered, 'caller')} so far",
    }[view.entry]
    return Plaque(((line, YELLOW if view.entry == "entered" else GREY),), say=f"{line}.")
