"""Closing the hall, sign-ups or guests. Each act raises Refused, or returns its report."""

from door.base.errors import Refused
from door.base.text import as_sentence
from door.core import arrivals
from door.core.accounts import calls
from door.core.admission import notices, switches
from door.core.rounds import turn_clock
from door.db.tx import Tx
from door.sysop.arguments import one_line


def close_hall(tx: Tx, reason: str = "") -> str:
    """No move is made once this is committed. Closing it again changes the reason."""
    switches.close(tx, one_line(reason, "a reason"))
    turn_clock.stop_all(tx)
    message = switches.read(tx).closed_message
    for on in calls.present(tx):
        arrivals.end_for(tx, on.player, message)
    notices.send(tx, message, ends_calls=True)
    return f"{describe_hall(tx)} `sysop open` reopens it."


def open_hall(tx: Tx) -> str:
    switches.reopen(tx)
    return describe_hall(tx)


def set_sign_ups(tx: Tx, is_open: bool) -> str:
    if is_open and not tx.config.moderation.sign_ups:
        raise Refused("The config closes sign-ups: set moderation.sign_ups = true there.")
    switches.set_sign_ups(tx, is_open)
    return describe_sign_ups(tx)


def set_guests(tx: Tx, is_open: bool) -> str:
    if is_open and not tx.config.moderation.guests:
        raise Refused("The config keeps guests out: set moderation.guests = true there.")
    switches.set_guests(tx, is_open)
    return describe_guests(tx)


def describe_hall(tx: Tx) -> str:
    state = switches.read(tx)
    if not state.is_closed:
        return "The hall is open."
    why = f": {as_sentence(state.closed_for)}" if state.closed_for else "."
    return f"The hall is closed for maintenance{why}"


def describe_sign_ups(tx: Tx) -> str:
    return "Sign-ups are open." if switches.read(tx).sign_ups else "Sign-ups are closed."


def describe_guests(tx: Tx) -> str:
    return "Guests may come in." if switches.read(tx).guests else "Guests may not come in."
