"""Filling the seats of an offer, until its round begins. Each act reads the offer afresh."""

from itertools import count

from msgspec.structs import replace

from door.base.errors import Refused, Stale
from door.core import events, ledger, signals
from door.core.accounts import calls
from door.core.accounts.calls import ActiveCall
from door.core.chance import Chance
from door.core.round_state import RoundRow, Seat, Step
from door.core.rounds import dealing, parties, rows, seats, series, settlement, stakes, turn_clock
from door.core.rounds.refusals import Refusal
from door.db.tx import Tx
from engine.games import GAMES
from engine.record import parse_record
from engine.round import restore

FULL = "Every seat at that table is taken."


def sit(tx: Tx, caller: ActiveCall, round_id: int, chance: Chance) -> None:
    """The round begins once it is full, or once all for whom seats were reserved have sat."""
    offer = _offer(tx, round_id)
    if caller.player in offer.stakers:
        return
    was_reserved = caller.player in offer.players
    offer = take_seat(tx, caller, offer)
    if is_ready(offer) and (was_reserved or not _count(offer, "open")):
        begin(tx, offer, chance)


def take_seat(tx: Tx, caller: ActiveCall, offer: RoundRow) -> RoundRow:
    assert offer.party is not None
    player, seat = caller.player, offer.seat_of(caller.player)
    if seat is None:
        parties.require_welcome(tx, offer.party, player)
        seat = _open_seat(tx, offer)
    events.sitting_down(tx, player, offer)
    stakes.put_down(tx, caller, offer)
    parties.set_waiting(tx, offer.party, player, is_waiting=False)
    return _change(tx, offer, seat, Seat("taken", player, stake=offer.held))


def ask_for_seat(tx: Tx, player: int, party: int) -> None:
    """In its next round. Whoever would be refused there is refused now, and holds nobody up."""
    row = parties.current_round(tx, party)
    if row is None or not parties.is_welcome(tx, party, player):
        raise Refused(parties.REMOVED)
    events.sitting_down(tx, player, row)
    parties.set_waiting(tx, party, player, is_waiting=True)


def leave(tx: Tx, caller: ActiveCall, round_id: int, chance: Chance) -> None:
    """Take one's stake back, or decline a reserved seat."""
    calls.require(tx, caller)
    offer = _offer(tx, round_id)
    if caller.player not in offer.players:
        raise Stale
    has_sat = caller.player in offer.stakers
    left = vacate(tx, offer, caller.player, "" if has_sat else "declined")
    if left and not has_sat and is_ready(left):
        begin(tx, left, chance)


def vacate(tx: Tx, offer: RoundRow, player: int, cause: Refusal) -> RoundRow | None:
    """A challenge is then off, for that cause, as is a table with nobody left at it."""
    if parties.get(tx, offer.party).is_challenge or offer.stakers == [player]:
        settlement.refund(tx, offer, cause)
        return None
    seat = offer.players.index(player)
    ledger.pay(tx, player, offer.seats[seat].stake, "refund", offer.id)
    signals.send(tx, player)
    return _change(tx, offer, seat, Seat())


def add_character(tx: Tx, caller: ActiveCall, round_id: int, level: int, chance: Chance) -> None:
    offer = _as_host(tx, caller, round_id)
    if offer.held:
        raise Refused("The house's characters sit only at tables for $0.")
    if series.of_round(tx, offer.id):
        raise Refused("A match is between two callers.")
    alike = {seat.nth for seat in offer.seats if seat.level == level}
    nth = next(number for number in count(1) if number not in alike)
    offer = _change(tx, offer, _open_seat(tx, offer), Seat("taken", level=level, nth=nth))
    if is_ready(offer) and not _count(offer, "open"):
        begin(tx, offer, chance)


def remove(tx: Tx, caller: ActiveCall, round_id: int, number: int, seen: Seat) -> None:
    """A person who had sat down cannot come back to the party. A reserved seat is only freed."""
    offer = _as_host(tx, caller, round_id)
    seat, party = offer.seats[number], parties.get(tx, offer.party)
    if seat != seen:
        raise Refused("That seat has just changed, so nobody was removed.")
    if seat.player is None:
        _change(tx, offer, number, Seat())
        return
    vacate(tx, offer, seat.player, "called off")
    if seat.has_sat and seat.player != party.host:
        parties.remove(tx, party.id, seat.player)


def start_early(tx: Tx, caller: ActiveCall, round_id: int, chance: Chance) -> None:
    offer = _as_host(tx, caller, round_id)
    if _count(offer, "taken") < 2:
        raise Refused("A round needs two. Wait for a friend, or add a character.")
    begin(tx, offer, chance)


def is_ready(offer: RoundRow) -> bool:
    return _count(offer, "taken") >= 2 and not _count(offer, "reserved")


def begin(tx: Tx, offer: RoundRow, chance: Chance) -> None:
    """With those who have sat down. The other seats go."""
    sitters = [seat for seat in offer.seats if seat.has_sat]
    if GAMES[offer.game].seats_are_drawn:
        sitters = chance.shuffled(sitters)
    seats.lay(tx, offer.id, sitters)
    played = restore(replace(parse_record(offer.record), seats=len(sitters)))
    dealing.play_on(played, sitters, chance)
    seated = replace(offer, seats=tuple(sitters))
    turn_clock.start_playing_on(tx, seated)
    step = Step.of(played)
    following = dealing.following_rounds(played, step, series.of_round(tx, offer.id), chance)
    settlement.record_step(tx, seated, step, following)
    for player in offer.awaited:
        signals.send(tx, player)
    signals.send(tx, None)


def _offer(tx: Tx, round_id: int) -> RoundRow:
    row = rows.get(tx, round_id)
    if row is None or row.state != "offered" or settlement.is_overdue(tx, row):
        raise Stale
    return row


def _as_host(tx: Tx, caller: ActiveCall, round_id: int) -> RoundRow:
    calls.require(tx, caller)
    offer = _offer(tx, round_id)
    party = parties.get(tx, offer.party)
    if party.is_challenge or parties.host_at(party, offer) != caller.player:
        raise Refused("Only the host can do that.")
    return offer


def _open_seat(tx: Tx, offer: RoundRow) -> int:
    for number, seat in enumerate(offer.seats):
        if seat.state == "open":
            return number
    raise Stale if parties.get(tx, offer.party).is_challenge else Refused(FULL)


def _count(offer: RoundRow, state: str) -> int:
    return sum(seat.state == state for seat in offer.seats)


def _change(tx: Tx, offer: RoundRow, number: int, seat: Seat) -> RoundRow:
    changed = rows.reseat(tx, offer, number, seat)
    settlement.tell_seats(tx, changed)
    return changed
