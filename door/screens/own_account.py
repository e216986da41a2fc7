"""The account page: the password, the recovery code, other sign-ins, and deleting it all."""

from collections.abc import Awaitable, Callable
from contextlib import AbstractContextManager, suppress

from door.base.text import counted
from door.call.asking import ask, confirm, forgiving
from door.call.call import Call
from door.core.deletions import Deletion
from door.core.sign_in.front_desk import FrontDesk
from door.core.sign_in.own_account import OwnAccount, Summary
from door.screens.desk import at_the_desk
from door.screens.option_keys import option_row
from door.screens.passwords import GoBack, choose_password, prove, prove_or_recover
from door.screens.recovery_code import show_code, show_owed_code
from door.screens.ssh_keys import manage_keys
from door.ui.input.keys import ENTER
from door.ui.page import Scene
from door.ui.parts.lists import Row
from door.ui.prompt import Choice, Prompt, choices

_NO_CODE = "You have no recovery code. With one, you can reset a forgotten password yourself."
_HAS_CODE = (
    "Your recovery code resets a forgotten password, once. The hall cannot show it again, so "
    "make a new one if you have lost it."
)
_HOLDS = {
    "ban": "You are banned, so it waits until the ban is over too.",
    "mute": "The sysop has muted you, so it waits until that is lifted too.",
    "sysop": "It waits for as long as you have the sysop's menu.",
}


async def summary_of(call: Call) -> Summary | None:
    """None if the caller has nothing to look after here."""
    if not call.is_signed_in or call.player.is_guest:
        return None
    summary = await _own(call).summary()
    # One who has come through a board may still call off what they asked for with their password.
    return summary if call.player.account or summary.deletion else None


async def visit_account(call: Call) -> None:
    with call.addresses.at("#account"), call.aside("account"):
        while summary := await summary_of(call):
            rows = _rows(call, summary)
            call.display.show(_scene(summary, rows))
            offered = choices("".join(row.keys[0] for row in rows), "", on="list")
            prompt = Prompt(
                "Do what?", (*offered, Choice(ENTER, "done"), Choice("q", "")), escape=""
            )
            if (pressed := await ask(call, prompt)) in ("", "q"):
                return
            await act(call, pressed, summary)


async def act(call: Call, key: str, summary: Summary) -> None:
    with suppress(GoBack), forgiving(call):
        await _ACTS[key](call, summary)


def _rows(call: Call, summary: Summary) -> tuple[Row, ...]:
    last = option_row("d", "Delete account", "", "after seven days")
    if summary.deletion:
        last = option_row("c", "Keep account", "", "call off its deletion")
    if not call.player.account:
        return (last,)
    browsers = counted(len(summary.browsers), "browser") if summary.browsers else "none"
    return (
        option_row("w", "Password", "", "change it"),
        option_row("r", "Recovery code", "made" if summary.has_code else "none", "make a new one"),
        option_row("e", "Other sign-ins", browsers, "end them"),
        option_row("k", "SSH keys", str(summary.keys or "none"), "list or remove them"),
        last,
    )


def _scene(summary: Summary, rows: tuple[Row, ...]) -> Scene:
    note = _HAS_CODE if summary.has_code else _NO_CODE
    if summary.deletion:
        note = _when(summary.deletion, "is to be")
    return at_the_desk("Your account", note, rows=rows)


def _when(deletion: Deletion, verb: str) -> str:
    hour = f", at {deletion.due:%H:%M %Z}" if deletion.seconds_left > 0 else ""
    hold = _HOLDS.get(deletion.hold, "")
    return f"Your account {verb} deleted {deletion.when}{hour}. {hold}".rstrip()


async def _change_password(call: Call, summary: Summary) -> None:
    player, desk = call.player, _desk(call)
    before = player.account
    assert before is not None
    about = (
        "A new password signs your other browsers out, and removes your SSH keys.",
        "It comes with a new recovery code, and the old one no longer works.",
    )
    with _explaining(call, "Password", *about):
        if await prove_or_recover(call, desk, before, "Your present password:", player) == before:
            password = await choose_password(call, "Choose a new password:")
            await desk.change_password(player, password)
            call.console.keyboard.drop_line(password)
        await call.stay_signed_in()
    await show_owed_code(call)
    call.display.announce("Your password is changed.")
    if summary.keys:
        call.display.say("Your SSH keys are removed.")


async def _renew_code(call: Call, summary: Summary) -> None:
    about = [
        "A recovery code resets a forgotten password, with no e-mail. It works once.",
        "Whoever has it can take your account, so keep it as you would a password.",
    ]
    if summary.has_code:
        about.append("The new one takes the place of the one that you have.")
    with _explaining(call, "Recovery code", *about):
        await _prove(call)
    show_code(call, await _own(call).renew_code())


async def _sign_out_elsewhere(call: Call, summary: Summary) -> None:
    if not summary.browsers:
        call.display.announce("No other browser is signed in as you.")
        return
    latest = summary.browsers[0]
    keys = ["Your SSH keys are not touched: remove those under SSH keys."] if summary.keys else []
    about = (
        f"You are signed in on {counted(len(summary.browsers), 'other browser')}, last used on "
        f"{latest:%B} {latest.day}, {latest.year}.",
        "Signing out there takes effect at once. You stay signed in here.",
        *keys,
        "If somebody else knows your password, change it instead. That ends every other sign-in, "
        "and removes every SSH key.",
    )
    with _explaining(call, "Other sign-ins", *about):
        if await confirm(call, "End your other sign-ins?"):
            ended = await _own(call).sign_out_elsewhere()
            call.display.announce(f"You are signed out of {counted(ended, 'other browser')}.")


async def _ask_for_deletion(call: Call, summary: Summary) -> None:
    about = [
        _when(await _own(call).foresee_deletion(), "would be"),
        "Until then you can play as usual, and call it off here.",
        "Your bankroll, scores, titles and badges then go for good, and anyone may take your "
        "name. You forfeit every game that is still open, and are out of the cup.",
    ]
    if summary.has_board:
        about.append("You also come in through a board. That is the same player, and goes too.")
    with _explaining(call, "Delete account", *about):
        if await confirm(call, "Delete your account?"):
            await _prove(call)
            call.display.announce((await _own(call).ask_for_deletion()).reminder)


async def _call_off_deletion(call: Call, summary: Summary) -> None:
    assert summary.deletion is not None
    await _own(call).call_off_deletion()
    call.waiter.announcements.take_back(summary.deletion.reminder)
    call.display.announce("The deletion is called off. Your account stays.")


_ACTS: dict[str, Callable[[Call, Summary], Awaitable[None]]] = {
    "w": _change_password,
    "r": _renew_code,
    "e": _sign_out_elsewhere,
    "k": lambda call, summary: manage_keys(call),
    "d": _ask_for_deletion,
    "c": _call_off_deletion,
}


def _explaining(call: Call, title: str, *paragraphs: str) -> AbstractContextManager[None]:
    return call.at("password", at_the_desk(title, *paragraphs), game=call.places.top.game)


async def _prove(call: Call) -> None:
    assert call.player.account is not None
    await prove(call, _desk(call), call.player.account, "Your password:")


def _desk(call: Call) -> FrontDesk:
    return FrontDesk(call.hall, call.player.ticket)


def _own(call: Call) -> OwnAccount:
    return OwnAccount(call.player, call.session)
