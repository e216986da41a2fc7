"""Telling every caller something. Each act raises Refused, or returns the sentence to report."""

from door.base.errors import Refused
from door.core.admission import notices, switches
from door.db.tx import Tx
from door.sysop.arguments import one_line


def broadcast(tx: Tx, text: str) -> str:
    if not (text := one_line(text, "a broadcast")):
        raise Refused("There is nothing to say: give the text to broadcast.")
    notices.send(tx, text)
    return f"Sent to everyone who is on: {text}"


def set_motd(tx: Tx, text: str) -> str:
    if not (text := one_line(text, "the message of the day")):
        raise Refused("There is nothing to say: give the message of the day, or clear it.")
    switches.set_motd(tx, text)
    return describe_motd(tx)


def clear_motd(tx: Tx) -> str:
    switches.set_motd(tx, "")
    return describe_motd(tx)


def describe_motd(tx: Tx) -> str:
    motd = switches.read(tx).motd
    return f"The message of the day is: {motd}" if motd else "There is no message of the day."
