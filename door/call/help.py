"""What Help opens on: a short page about the place that the caller is in."""

from msgspec import Struct

from door.base.hooks import Hook
from door.call.call import Call
from engine.dice import Dice


class Either(Struct, frozen=True):
    """Words that depend on the screen. {Braces} mark a key, or the name on a button."""

    keys: str
    taps: str = ""  # without them, a browser is told nothing


Wording = str | Either


class Topic(Struct, frozen=True):
    title: str
    dice: Dice  # its picture
    caption: str
    summary: tuple[Wording, ...]  # paragraphs, which fit under the picture
    fine_print: tuple[Wording, ...] = ()


topic = Hook[[Call], Topic | None]("help")  # a feature answers if the caller is in its room


def worded(call: Call, *paragraphs: Wording) -> tuple[str, ...]:
    has_keys = call.console.is_terminal
    chosen = (
        each if isinstance(each, str) else each.keys if has_keys else each.taps
        for each in paragraphs
    )
    return tuple(filter(None, chosen))
