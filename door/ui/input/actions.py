"""What a browser sends in place of keys."""

from msgspec import Struct

# The actions that a prompt has beside its choices.
SEND = "send"  # its line: an amount and perhaps a spot, the dice to roll, a claim or some words
BACK = "back"  # if it has an escape
GO_ON = "continue"  # if any key would do
DRAFT = "draft"  # no answer: the caller has pressed something, and this is the line so far


class Act(Struct, frozen=True):
    action: str
    text: str = ""
    prompt: object = None  # that it was chosen at
    by_key: bool = False
    is_older: bool = False  # its line was begun before that prompt


class Control(Struct, frozen=True):
    """Such as Menu or Help, which mean the same at every prompt."""

    name: str  # of its command; empty to be asked which


class Go(Control, frozen=True):
    """Back, Forward or a link. Its `name` is the address."""
