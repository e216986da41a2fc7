"""What is open: the hall itself, sign-ups and guests; and the message of the day."""

from msgspec import Struct

from door.base.errors import Refused
from door.base.text import as_sentence
from door.db.tx import Tx


class Switches(Struct, frozen=True):
    sign_ups: bool = True
    guests: bool = True
    motd: str = ""
    closed_at: float | None = None
    closed_for: str = ""

    @property
    def is_closed(self) -> bool:
        return self.closed_at is not None

    @property
    def closed_message(self) -> str:
        """For a caller."""
        why = f": {as_sentence(self.closed_for)}" if self.closed_for else "."
        return f"The hall is closed for maintenance{why} Everything is saved."

    def require_sign_ups(self) -> None:
        if not self.sign_ups:
            raise Refused("Nobody of that name plays here, and sign-ups are closed.")

    def require_guests(self) -> None:
        if not self.guests:
            raise Refused("The hall is closed to guests.")


def read(tx: Tx) -> Switches:
    """Sign-ups and guests are open only if the config allows them too."""
    row = tx.row("SELECT sign_ups, guests, motd, closed_at, closed_for FROM switches")
    sign_ups, guests, *rest = row or (True, True)
    allowed = tx.config.moderation
    return Switches(bool(sign_ups and allowed.sign_ups), bool(guests and allowed.guests), *rest)


def set_sign_ups(tx: Tx, is_open: bool) -> None:
    tx.run("UPDATE switches SET sign_ups = ?", is_open)


def set_guests(tx: Tx, is_open: bool) -> None:
    tx.run("UPDATE switches SET guests = ?", is_open)


def set_motd(tx: Tx, text: str) -> None:
    tx.run("UPDATE switches SET motd = ?", text)


def close(tx: Tx, reason: str) -> None:
    tx.run("UPDATE switches SET closed_at = coalesce(closed_at, ?), closed_for = ?", tx.now, reason)


def reopen(tx: Tx) -> None:
    """The time for which nobody could call counts towards no forfeit, lapse or deletion."""
    tx.run(
        """UPDATE rounds SET moved = min(?1, moved + max(0, ?1 - closed_at)) FROM switches
           WHERE closed_at IS NOT NULL AND kind = 'live' AND state IN ('offered', 'open')""",
        tx.now,
    )
    tx.run(
        """UPDATE deletions SET asked = min(?1, asked + max(0, ?1 - closed_at)) FROM switches
           WHERE closed_at IS NOT NULL""",
        tx.now,
    )
    tx.run("UPDATE switches SET closed_at = NULL, closed_for = ''")
