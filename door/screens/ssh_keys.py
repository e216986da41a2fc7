"""SSH keys: the offer to remember one, and the page of those that are remembered."""

from contextlib import suppress
from datetime import datetime, tzinfo

from door.call.asking import ask, confirm, forgiving
from door.call.call import Call
from door.call.exits import ToMenu
from door.call.reading import FIRST_ROW, MARGIN
from door.core.accounts.ssh_keys import MOST_KEYS, RememberedKey
from door.core.sign_in.ssh_keys import KeyRing
from door.ui.colours import BLUE, YELLOW
from door.ui.input.keys import ENTER
from door.ui.page import Scene
from door.ui.parts.lists import Column, Listing, Row
from door.ui.parts.part import Part
from door.ui.parts.pictures import Portrait
from door.ui.parts.text import Heading, Text
from door.ui.prompt import Choice, Prompt, choices

_COLUMNS = (Column(50, "Fingerprint", gap=2), Column(16, "Last used", gap=2))
_SPOKEN = 15  # characters of a fingerprint, which are enough to tell a few keys apart
_OFFER = (
    "With it remembered, you come straight to",
    "the menu, with no name or password.",
    "Say no if others use this computer.",
    "",
    "You can remove it in the options.",
)


async def offer_to_remember(call: Call) -> None:
    """Asks nothing unless this call has proven a key that the player could add."""
    ring = KeyRing(call.player)
    if ring.proven is None or not ring.can_add_to(await ring.remembered()):
        return
    parts: list[Part] = [
        Heading((MARGIN, 4), "You came with an SSH key"),
        *(Text((MARGIN, y), (line,)) for y, line in enumerate(_OFFER, 6) if line),
        Portrait((54, 4), "owl"),
        Text((MARGIN, 14), (ring.proven.algorithm,), say=""),
        Text((MARGIN, 15), ((ring.proven.fingerprint, YELLOW),)),
    ]
    with call.at("key offer", Scene("Front desk", BLUE, parts)), suppress(ToMenu):
        if await confirm(call, "Remember this key?"):
            await _remember(call, ring)


async def manage_keys(call: Call) -> None:
    ring = KeyRing(call.player)
    while True:
        remembered = await ring.remembered()
        shown = {str(number): key for number, key in enumerate(remembered[:MOST_KEYS], 1)}
        scene = _scene(ring, shown, await ring.time_zone())
        with call.at("ssh keys", scene, game=call.places.top.game):
            pressed = await ask(call, _prompt(shown, can_add=ring.can_add_to(remembered)))
            if pressed in ("", "q"):
                return
            if pressed == "a":
                await _remember(call, ring)
            elif await confirm(call, f"Remove key {pressed}?"):
                with forgiving(call):
                    await ring.remove(shown[pressed])
                    call.display.announce("That key no longer signs you in.")


async def _remember(call: Call, ring: KeyRing) -> None:
    with forgiving(call):
        await ring.remember()
        call.display.announce("Your key is remembered.")


def _prompt(shown: dict[str, RememberedKey], *, can_add: bool) -> Prompt:
    offered = list(choices("".join(shown), "remove", on="list"))
    if can_add:
        offered.append(Choice("a", "add this call's key"))
    label = "Remove which?" if shown else "What now?"
    return Prompt(label, (*offered, Choice(ENTER, "done"), Choice("q", "")), escape="")


def _scene(ring: KeyRing, shown: dict[str, RememberedKey], zone: tzinfo | None) -> Scene:
    if not shown:
        lines = ("No key is remembered.", "Call by SSH with one, and the hall offers to keep it.")
        parts: list[Part] = [Text((MARGIN, y), (line,)) for y, line in enumerate(lines, FIRST_ROW)]
        return Scene("SSH keys", BLUE, parts)
    rows = []
    for number, key in shown.items():
        day = datetime.fromtimestamp(key.used, zone).date().isoformat()
        used = "on this call" if ring.is_proven(key) else day
        say = f"{number}, {key.fingerprint[:_SPOKEN]}: last used {used}."
        rows.append(Row((key.fingerprint, (used, YELLOW)), say, (number,)))
    note = "Each signs you in with no password. A new password removes them all."
    parts = [Text((MARGIN, FIRST_ROW), (note,)), Listing((MARGIN, 5), _COLUMNS, tuple(rows), 1)]
    return Scene("SSH keys", BLUE, parts)
