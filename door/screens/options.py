"""Every option that a caller has, on one page."""

from collections.abc import Callable
from functools import partial

from door.call.asking import ask, forgiving
from door.call.call import Call
from door.core.sign_in.own_account import Summary
from door.screens import option_keys, own_account
from door.screens.account import offer_sign_up
from door.screens.option_keys import on_or_off, option_row
from door.tables.layouts.duel import PANEL_X, SIDE_PANEL
from door.ui.colours import BLACK, BLUE
from door.ui.drawing.boxes import LEFT, TOP
from door.ui.input.keys import ENTER
from door.ui.page import Scene
from door.ui.parts.dice import Hand
from door.ui.parts.lists import Column, Listing, Row
from door.ui.parts.part import Part
from door.ui.parts.pictures import PORTRAIT_WIDTH, Portrait
from door.ui.parts.stage import BORDERS
from door.ui.parts.text import Heading, Notes, Text
from door.ui.prompt import Choice, Prompt, choices
from door.ui.spans import dim

_NEXT_CHARSET = {"cp437": "utf-8", "utf-8": "ascii", "ascii": "cp437"}
_CHANGES: dict[str, Callable[[Call], None]] = {
    "s": option_keys.sound,
    "n": option_keys.vt_notes,
    "<": option_keys.lower,
    ">": option_keys.higher,
    "+": option_keys.faster,
    "-": option_keys.slower,
    "b": option_keys.border,
    "t": option_keys.chat,
    "c": lambda call: option_keys.screen(call, charset=_NEXT_CHARSET[call.console.profile.charset]),
    "m": lambda call: option_keys.screen(call, mono=not call.console.profile.mono),
    "p": lambda call: option_keys.screen(call, plain=not call.console.profile.plain),
}
_FOR_TERMINALS, _TERMINAL_KEYS = "Yours on this kind of terminal", "cmpn"
_COLUMNS = (Column(14, gap=1, name="Option"), Column(13, name="Now"), Column(23, name="About"))


async def change_options(call: Call) -> None:
    with (
        call.addresses.at("#options"),
        call.at("options", partial(_scene, call, ()), game=call.places.top.game),
    ):
        while True:
            summary = await own_account.summary_of(call)
            own = _account_rows(call, summary)
            call.display.show(partial(_scene, call, own))
            if (pressed := await ask(call, _prompt(call, own))) in ("", "q"):
                return
            if pressed in _CHANGES:
                _CHANGES[pressed](call)
            elif summary is None:
                with forgiving(call):
                    await offer_sign_up(call)
            elif pressed == "a":
                await own_account.visit_account(call)
            else:
                await own_account.act(call, pressed, summary)


def _account_rows(call: Call, summary: Summary | None) -> tuple[Row, ...]:
    if not call.is_signed_in or "sign-up" in call.places or "key offer" in call.places:
        return ()
    if summary is None:
        return (
            (option_row("u", "Sign up", "", "an account of your own"),) if call.may_sign_up else ()
        )
    about = f"has {'a' if summary.has_code else 'no'} recovery code"
    account = option_row("a", "Account", "", "is to be deleted" if summary.deletion else about)
    if not call.player.account:
        return (account,)
    password = option_row("w", "Password", "", "change it")
    return account, password, option_row("k", "SSH keys", "", "list or remove them")


def _prompt(call: Call, own: tuple[Row, ...]) -> Prompt:
    changes = [key for key in _CHANGES if call.console.is_terminal or key not in _TERMINAL_KEYS]
    keys = "".join([*changes, *(key for row in own for key in row.keys)])
    offered = (*choices(keys, "", on="list"), Choice(ENTER, "done"), Choice("q", ""))
    return Prompt("Change which?", offered, escape="")


def _scene(call: Call, own: tuple[Row, ...]) -> Scene:
    chosen, profile = call.options.chosen, call.console.profile
    tunes = {"ansi": "ANSI music", "vt": "VT notes", "bell": "a bell"}[profile.music]
    groups = {
        "Yours on every call": (
            *own,
            option_row("s", "Sound", on_or_off(chosen.sound), "for rolls and wins"),
            option_row("<>", "Pitch", str(chosen.pitch), "of those sounds"),
            option_row("+-", "Speed", f"{chosen.delay:.1f} s a roll", "+ is faster"),
            option_row(
                "b", "Border colour", f"number {chosen.border + 1}", "the rim of each table"
            ),
            option_row(
                "t", "Table chat", "shown" if chosen.chat else "muted", "what other callers say"
            ),
        ),
        _FOR_TERMINALS: (
            option_row("c", "Characters", profile.charset.upper(), "CP437, UTF-8 or ASCII"),
            option_row("m", "Mono", on_or_off(profile.mono), "no colours"),
            option_row("p", "Plain text", on_or_off(profile.plain), "lines, and no pictures"),
            option_row("n", "VT notes", on_or_off(call.console.options.vt_notes), f"now {tunes}"),
        ),
    }
    if not call.console.is_terminal:
        del groups[_FOR_TERMINALS]
    parts, y = _side(call), TOP + 1
    for title, rows in groups.items():
        parts += [Heading((LEFT + 2, y), title), Listing((LEFT + 1, y + 1), _COLUMNS, rows, 4)]
        y += len(rows) + 2
    return Scene("Options", BLUE, parts)


def _side(call: Call) -> list[Part]:
    """A terminal gets a die to judge its characters and colours by."""
    if not call.console.is_terminal:
        talk = "Make yourself at home."
        return [SIDE_PANEL, Portrait((PANEL_X, TOP + 1), "cat", "Marmalade", talk)]
    advice = ("This should be", "a die. If it is", "not, try C, and", "then M or P.")
    swatches = tuple(("██", colour) for colour in BORDERS)
    return [
        SIDE_PANEL,
        Hand((PANEL_X + 4, TOP + 1), (6,), "huge", on=BLACK),
        Notes(
            (PANEL_X, TOP + 9), "", tuple((dim(line),) for line in advice), centre_in=PORTRAIT_WIDTH
        ),
        Text((PANEL_X + 3, TOP + 14), swatches, say="", on=BLACK),
        Text(
            (PANEL_X + 3 + 2 * (call.options.chosen.border % len(BORDERS)), TOP + 15),
            ("^^",),
            say="",
            on=BLACK,
        ),
    ]
