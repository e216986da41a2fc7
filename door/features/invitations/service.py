"""Who may invite whom, and how often; and what is waiting for a player's answer."""

from typing import Literal

from msgspec import Struct

from door.base.errors import Refused
from door.base.text import FitName, room_for, tidy
from door.core import signals
from door.core.accounts import calls
from door.core.accounts.calls import ActiveCall
from door.core.admission import mutes, words
from door.core.hall.player import Player
from door.core.round_state import RoundRow
from door.core.rounds import parties, rows
from door.db.tx import Tx
from door.features.blocking import store as blocks
from door.features.invitations import hooks, store
from door.features.invitations.store import Acquaintance, Invitation
from door.features.parties.service.posters import Poster, poster_of

LONGEST_LINE = 60
# Of invitations that were not accepted: to one player in a day, and to all in an hour.
MOST_TO_ONE, MOST_TO_ALL = 3, 20

Kind = Literal["invitation", "challenge", "reserved seat"]


class Request(Struct, frozen=True):
    """That a player come to a table."""

    kind: Kind
    table: Poster
    sender: int | None
    sender_name: str
    line: str = ""
    at: float = 0.0
    is_seen: bool = False

    @property
    def address(self) -> str:
        return f"{'invitations' if self.kind == 'invitation' else 'lobby'}/{self.table.round}"

    def sentence(self, fit_name: FitName) -> str:
        who, terms = fit_name(self.sender_name), self.table.terms
        return {
            "invitation": f"{who} invites you to {terms}.",
            "challenge": f"{who} challenges you to {terms}.",
            "reserved seat": f"{who} has kept you a seat at {terms}.",
        }[self.kind]

    def quote(self, fit_name: FitName) -> str:
        return self.line and f"{fit_name(self.sender_name)} says: {self.line}"


class GuestList(Struct, frozen=True):
    people: list[Acquaintance]
    invited: set[int]


def invitations_for(tx: Tx, player: int) -> list[Request]:
    """The latest first."""
    return [_as_request(tx, each) for each in store.standing(tx, player)]


def request_at(tx: Tx, player: int, round_id: int) -> Request | None:
    """None from anyone whom they have blocked."""
    row = rows.get(tx, round_id)
    if row is None or row.state != "offered":
        return None
    if player not in row.awaited:
        found = (each for each in store.standing(tx, player) if each.round == round_id)
        return next((_as_request(tx, each) for each in found), None)
    table = poster_of(tx, row)
    if blocks.has_blocked(tx, player, table.host):
        return None
    kind: Kind = "challenge" if parties.get(tx, row.party).is_challenge else "reserved seat"
    return Request(kind, table, table.host, table.host_name)


def _as_request(tx: Tx, sent: Invitation) -> Request:
    row = rows.get(tx, sent.round)
    assert row is not None
    sender = sent.inviter, sent.inviter_name
    return Request(
        "invitation", poster_of(tx, row), *sender, sent.line, sent.at, bool(sent.is_seen)
    )


async def take_up(player: Player, round_id: int) -> tuple[Request | None, int]:
    """The invitation, if it still stands; and the round that its party has reached."""
    return await player.store.write(_take_up, player.id, round_id)


def _take_up(tx: Tx, player: int, round_id: int) -> tuple[Request | None, int]:
    request, row = request_at(tx, player, round_id), rows.get(tx, round_id)
    current = parties.current_round(tx, row.party) if row and row.party else None
    is_invited = player in store.invited_to(tx, round_id)
    if current is None or current.state == "withdrawn" or not is_invited:
        raise Refused("That table is no longer open.")
    store.note_seen(tx, round_id, player)
    signals.send(tx, player)
    return request, current.id


async def guest_list(player: Player, round_id: int) -> GuestList | None:
    """None once the table has no seat to offer."""
    return await player.store.read(_guest_list, player.id, round_id)


def _guest_list(tx: Tx, player: int, round_id: int) -> GuestList | None:
    row = rows.get(tx, round_id)
    if row is None or not may_invite(row, player):
        return None
    return GuestList(_who_could_come(tx, player, row), store.invited_to(tx, round_id))


def may_invite(row: RoundRow, player: int) -> bool:
    has_room = any(seat.state == "open" for seat in row.seats)
    return row.state == "offered" and has_room and player in row.stakers


def _who_could_come(tx: Tx, player: int, row: RoundRow) -> list[Acquaintance]:
    left_out = {*row.players, *blocks.blocked_by(tx, player)}
    people = store.acquaintances(tx, player)
    return [each for each in people if each.id not in left_out and not (each.is_guest and row.held)]


async def send(player: Player, round_id: int, other: int, line: str) -> None:
    await player.store.write(invite, player.call, round_id, other, line)
    player.hall.notifications.hurry()


def invite(tx: Tx, caller: ActiveCall, round_id: int, other: int, typed: str) -> None:
    """It admits them to the party, and reserves no seat."""
    calls.require(tx, caller)
    inviter, row, line = caller.player, rows.get(tx, round_id), tidy(typed)
    if row is None or not may_invite(row, inviter):
        raise Refused("That table has no seat to offer now.")
    party = parties.get(tx, row.party)
    if (
        all(each.id != other for each in _who_could_come(tx, inviter, row))
        or blocks.has_blocked(tx, other, inviter)
        or blocks.has_blocked(tx, party.host, other)
        or parties.is_removed(tx, party.id, other)
    ):
        raise Refused("That player cannot be invited to this table.")
    _require_turn_to_ask(tx, round_id, inviter, other)
    if line:
        _check_line(tx, inviter, line)
    store.add(tx, round_id, other, inviter, line)
    parties.admit(tx, party.id, other)
    signals.send(tx, other)
    hooks.invited(tx, other, round_id)


def _require_turn_to_ask(tx: Tx, round_id: int, inviter: int, other: int) -> None:
    if other in store.invited_to(tx, round_id):
        raise Refused("They have been invited already.")
    if store.count_unaccepted(tx, inviter, 86400, other) >= MOST_TO_ONE:
        raise Refused(f"They have let {MOST_TO_ONE} of your invitations pass. Try again tomorrow.")
    if store.count_unaccepted(tx, inviter, 3600) >= MOST_TO_ALL:
        raise Refused("That is enough invitations for one hour.")


def _check_line(tx: Tx, inviter: int, line: str) -> None:
    otherwise = "You can invite them without a line."
    mutes.require_voice(tx, inviter, otherwise)
    if not tx.config.tables.chat:
        raise Refused(f"The sysop has muted table chat. {otherwise}")
    if room_for(line) > LONGEST_LINE:
        raise Refused(f"That is too long: a line has room for {LONGEST_LINE} plain letters.")
    if words.is_forbidden(tx, line):
        raise Refused("That was not sent: it has a word that is not allowed here.")
