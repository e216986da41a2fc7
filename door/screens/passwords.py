"""Asking for passwords and recovery codes, so that no slip or habit ever shows one."""

from collections.abc import Awaitable
from contextlib import suppress

from msgspec.structs import replace

from door.call.asking import ask, forgiving
from door.call.call import Call
from door.call.exits import ToMenu
from door.core.accounts.players import Account
from door.core.hall.player import Player
from door.core.sign_in.front_desk import FrontDesk, check_password
from door.ui.input.actions import DRAFT, Act
from door.ui.input.keyboard import Press
from door.ui.input.keys import COMMAND, ENTER, ESCAPE
from door.ui.prompt import NO, YES, Choice, Prompt

_AT_ONCE, _PAUSE_IN_A_WORD = 0.7, 1.5  # seconds
# No password is as short as its key.
_FORGOT = Choice("?", "I forgot it", "word", touch_label="I forgot my password", weight="quiet")


class GoBack(Exception):
    """The caller has thought better of it."""


async def prove(call: Call, desk: FrontDesk, account: Account, label: str) -> None:
    while not await _is_right(call, desk, account, await _ask_password(call, label)):
        pass


async def prove_or_recover(
    call: Call, desk: FrontDesk, account: Account, label: str, player: Player | None = None
) -> Account:
    """Another account than was given, if a recovery code has set a new password."""
    how = f"type {_FORGOT.key} and Enter" if call.console.is_terminal else call.how_to(_FORGOT)
    while True:
        typed = await _ask_password(call, label, _FORGOT)
        if typed.strip() == _FORGOT.key:
            with suppress(GoBack), forgiving(call):
                return await _recover(call, desk, account, player)
        elif await _is_right(call, desk, account, typed, f" If you forgot it, {how}."):
            return account


async def _is_right(
    call: Call, desk: FrontDesk, account: Account, password: str, hint: str = ""
) -> bool:
    wrong = f"That password is wrong.{hint}"
    return await _check(call, desk.knows_password(account, password), password, wrong)


async def _recover(call: Call, desk: FrontDesk, account: Account, player: Player | None) -> Account:
    code_hash = await desk.code_hash(account)
    call.display.announce("Your recovery code sets a new password. Without one, ask the sysop.")
    while True:
        typed = await _ask_password(call, "Recovery code:")
        knows = desk.knows_code(account, typed, code_hash)
        if await _check(call, knows, typed, "That recovery code is wrong."):
            break
    password = await choose_password(call, "Choose a new password:")
    account = await desk.recover(account, code_hash, password, player)
    call.console.keyboard.drop_line(password)
    call.display.announce("Your password is changed, and that recovery code is used up.")
    return account


async def _check(call: Call, knows: Awaitable[bool], typed: str, wrong: str) -> bool:
    """If it fails, ask for the same again, since that is where the right one will be typed."""
    call.display.announce("One moment...")
    call.display.paint()
    with forgiving(call):
        if await knows:
            call.display.hush()
            call.console.keyboard.drop_line(typed)  # again, in impatience
            return True
        call.display.warn(wrong)
    return False


async def choose_password(call: Call, label: str = "Choose a password:") -> str:
    while True:
        with forgiving(call):
            password = await _ask_password(call, label)
            check_password(password)
            if password == await _ask_password(call, "The same password again:"):
                return password
            call.display.warn("Those two were not the same.")


async def ask_name(call: Call, prompt: Prompt, *, again: bool) -> tuple[str, bool]:
    """The name, and whether it may be shown.

    One who did not notice that they are asked `again` is typing their password, so a line that
    is begun at once is hidden.
    """
    key: Press = ENTER if again else ""
    while key == ENTER:
        call.display.ask(prompt)
        key = await call.waiter.press_within(_AT_ONCE)
    if key:
        call.console.keyboard.put_first(key)
    is_hidden = _begins_line(key)
    typed = await ask(call, replace(prompt, entry="secret") if is_hidden else prompt)
    return " ".join(typed.split()), not is_hidden


def _begins_line(press: Press) -> bool:
    if isinstance(press, Act):
        return press.action == DRAFT and press.by_key
    return isinstance(press, str) and len(press) == 1 and press != COMMAND


async def sign_up(call: Call, desk: FrontDesk, name: str, *, may_show: bool) -> Account:
    await desk.allow_sign_up(name)
    label = f"{name if may_show else 'That name'} is new here. Sign up?"
    # Any key, since one who mistyped their name is already typing their password.
    question = Prompt(label, (YES, NO), any_key=True, escape=NO.key)
    while (pressed := await ask(call, question)) != YES.key:
        if pressed == NO.key:
            raise GoBack
        if pressed and call.console.is_terminal:
            while await call.waiter.press_within(_PAUSE_IN_A_WORD) not in ("", ENTER):
                pass
            call.display.warn("Press Y to sign up, or N to give another name.")
    password = await choose_password(call)
    account = await desk.sign_up(name, password, call.player.id if call.is_signed_in else None)
    call.console.keyboard.drop_line(password)
    return account


async def _ask_password(call: Call, label: str, *more: Choice) -> str:
    shown = "your terminal shows it" if call.console.shows_secrets else "nothing shows as you type"
    offered = Choice("Enter", f"when done; {shown}", "note"), Choice(ESCAPE, "go back"), *more
    while True:
        with suppress(ToMenu):  # from the help, say: the password is still what comes next
            password = await ask(call, Prompt(label, offered, entry="secret"))
            if password == ESCAPE:
                raise GoBack
            return password
