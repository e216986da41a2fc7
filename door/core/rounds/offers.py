"""Offering a round: to a new party, as a challenge, or to the same people again."""

from functools import partial

from msgspec import Struct
from msgspec.structs import replace

from door.base.config import Config
from door.base.errors import Refused, Stale
from door.core import events
from door.core.accounts import players
from door.core.accounts.calls import ActiveCall
from door.core.chance import Chance
from door.core.round_state import RoundRow, Seat, Step
from door.core.rounds import free, parties, rows, seating, series, settlement, sitting, stakes
from door.core.rounds.parties import Party
from door.core.rounds.series import Tally
from door.db.tx import Tx
from engine.games import GAMES
from engine.record import new_record, parse_record
from engine.round import Round, restore

MOST_RECEIVED = 8  # challenges waiting for one player's answer


class Terms(Struct, frozen=True):
    game: str
    seats: int = 2
    stake: int = 0
    best_of: int = 1  # more only at a table of two
    is_public: bool = True
    is_live: bool = False


def opening_bet(
    config: Config, game: str, stake: str, seats: int = 2, first: int | None = None
) -> Round:
    """A live round with its bet made and no die rolled. Raises IllegalMove for a bad stake."""
    limits = (config.money.min_bet, config.money.max_bet)
    terms = new_record(game, first=first, rules=config.rules_of(game), limits=limits, live=True)
    played = Round(replace(terms, seats=seats))
    played.move(f"bet {stake}")
    return played


def open_table(tx: Tx, caller: ActiveCall, terms: Terms) -> int:
    """A new party with a code, and its host in the first seat. Returns the round."""
    assert terms.best_of == 1 or terms.seats == 2
    party = parties.create(
        tx,
        caller.player,
        terms.seats,
        has_code=True,
        is_public=terms.is_public,
        is_live=terms.is_live,
    )
    parties.admit(tx, party.id, caller.player)
    offer = _offer(tx, caller, party, terms, [Seat()] * (terms.seats - 1))
    events.table_opened(tx, caller.player, offer)
    return offer.id


def challenge(
    tx: Tx, caller: ActiveCall, terms: Terms, opponent: int | None, chance: Chance
) -> int:
    """With a seat reserved for `opponent`, or open to anyone. Returns the round.

    If the opponent has made the very same challenge, the two are one game.
    """
    if opponent == caller.player:
        raise Refused("You cannot play against yourself.")
    for row in _challenges_to(tx, caller.player):
        if row.stakers == [opponent] and _is_on_terms(tx, row, terms):
            sitting.sit(tx, caller, row.id, chance)
            return row.id
    party = parties.create(tx, caller.player, 2, has_code=False, is_public=True, is_live=False)
    return _challenge(tx, caller, party, terms, opponent)


def play_again(tx: Tx, caller: ActiveCall, party_id: int, terms: Terms, chance: Chance) -> int:
    """Sit down at the party's next round, offering it if nobody has. Returns that round.

    Nobody is seated on terms that they have not seen: they are only shown the way there.
    """
    party, last = parties.get(tx, party_id), parties.current_round(tx, party_id)
    assert last is not None
    parties.require_welcome(tx, party.id, caller.player)
    if party.is_challenge and caller.player not in last.players:
        raise Stale
    if last.state == "offered" and _is_on_terms(tx, last, terms):
        sitting.sit(tx, caller, last.id, chance)
    if last.state in ("offered", "open"):
        return last.id
    if not tx.config.offers(terms.game):
        raise Refused("There can be no rematch of this one.")
    others = _same_people(tx, party, last, caller.player)
    if party.is_challenge:
        if not others:
            raise Refused("There can be no rematch of this one.")
        return _challenge(tx, caller, party, terms, others[0].player)
    offer = _offer(tx, caller, party, terms, _with_newcomers(tx, party, terms, others, caller))
    if sitting.is_ready(offer):
        sitting.begin(tx, offer, chance)
    return offer.id


def _same_people(tx: Tx, party: Party, last: RoundRow, proposer: int) -> list[Seat]:
    """In their order round the table, from the proposer on. A merged player had two seats."""
    at = last.seat_of(proposer) or 0
    found = []
    for seat in last.seats[at:] + last.seats[:at]:
        if seat.level is not None:
            found.append(Seat("taken", level=seat.level, nth=seat.nth))
        elif seat.player is None or seat.player == proposer or seat.left_by == "missed":
            continue
        elif not parties.is_removed(tx, party.id, seat.player):
            found.append(Seat("reserved", seat.player))
    return list(dict.fromkeys(found))


def _with_newcomers(
    tx: Tx, party: Party, terms: Terms, others: list[Seat], caller: ActiveCall
) -> list[Seat]:
    """Those who have asked for a seat get one, ahead of any character. The rest are open."""
    room = min(party.seats, GAMES[terms.game].most_seats) - 1
    may_reserve = partial(_may_reserve, tx, party, caller.player)
    people = [seat for seat in others if seat.player is not None and may_reserve(seat.player)]
    if len(people) > room:
        raise Refused(f"There are too few seats at {GAMES[terms.game].title} for all of you.")
    known = {caller.player, *(seat.player for seat in people)}
    waiting = filter(may_reserve, parties.waiting(tx, party.id))
    newcomers = [each for each in waiting if each not in known][: room - len(people)]
    for player in newcomers:
        parties.set_waiting(tx, party.id, player, is_waiting=False)
    asking = [Seat("reserved", player) for player in newcomers]
    takes_characters = not terms.stake and terms.best_of == 1
    characters = [seat for seat in others if seat.level is not None and takes_characters]
    return [*people, *asking, *characters, *[Seat()] * room][:room]


def _may_reserve(tx: Tx, party: Party, proposer: int, player: int) -> bool:
    """One who would be refused would hold up the rest. Nor may a reserved seat get past a block."""
    is_unwanted = _has_blocked(tx, party.host, player) or _has_blocked(tx, proposer, player)
    return _may_call(tx, player) and not is_unwanted and not _has_blocked(tx, player, proposer)


def _has_blocked(tx: Tx, player: int | None, other: int) -> bool:
    return player is not None and any(other in each for each in events.blocked_by(tx, player))


def _may_call(tx: Tx, player: int) -> bool:
    return bool(tx.value("SELECT NOT banned FROM players WHERE id = ?", player))


def _challenge(tx: Tx, caller: ActiveCall, party: Party, terms: Terms, opponent: int | None) -> int:
    if opponent is None:
        return _offer(tx, caller, party, terms, [Seat()]).id
    if not _may_call(tx, opponent):
        raise Refused("That player is not taking challenges.")
    if terms.stake and players.is_guest(tx, opponent):
        raise Refused(stakes.GUESTS_PLAY_FREE)
    offer = _offer(tx, caller, party, terms, [Seat("reserved", opponent)])
    events.sitting_down(tx, opponent, offer)
    _make_room(tx, offer, opponent)
    return offer.id


def _offer(tx: Tx, caller: ActiveCall, party: Party, terms: Terms, others: list[Seat]) -> RoundRow:
    if not tx.config.offers(terms.game):  # as a reload may close one while its terms are chosen
        raise Refused(f"The sysop has closed {GAMES[terms.game].title}.")
    laid = [Seat("reserved", caller.player), *others]
    first = _carried_seat(tx, terms, caller.player, others[0].player)
    bet = Step.of(opening_bet(tx.config, terms.game, str(terms.stake), len(laid), first))
    offer = rows.offer(tx, bet, party.id, laid)
    if terms.best_of > 1:
        series.add_round(tx, offer.id, offer.id, Tally(terms.best_of))
    offer = sitting.take_seat(tx, caller, offer)
    if not (terms.stake and tx.config.money.rounds_per_day):  # to withdraw it costs nothing
        free.count_round(tx, caller.player)
    return offer


def _carried_seat(tx: Tx, terms: Terms, player: int, opponent: int | None) -> int | None:
    """High die starts a series, and a lone round follows the pair's last."""
    if opponent is None or terms.best_of > 1 or GAMES[terms.game].next_first is None:
        return None
    last = seating.last_between(tx, terms.game, player, opponent)
    if last is None or (first := restore(parse_record(last.record)).next_first()) is None:
        return None
    return 0 if last.players[first] == player else 1


def _is_on_terms(tx: Tx, offer: RoundRow, terms: Terms) -> bool:
    in_series = series.of_round(tx, offer.id)
    best_of = in_series.before.best_of if in_series else 1
    return (offer.game, offer.held, best_of) == (terms.game, terms.stake, terms.best_of)


def _challenges_to(tx: Tx, player: int) -> list[RoundRow]:
    where = f"""WHERE {rows.AT_TABLES} AND state = 'offered'
                AND EXISTS (SELECT 1 FROM seats WHERE round = rounds.id AND player = ?1
                            AND state = 'reserved')
                AND (SELECT code IS NULL FROM parties WHERE parties.id = party)
                ORDER BY {seating.FAIRLY}, id"""
    return rows.select(tx, where, player)


def _make_room(tx: Tx, offer: RoundRow, opponent: int) -> None:
    """The smallest gives way, not the newest, or idle challenges could shut out the rest."""
    surplus = _challenges_to(tx, opponent)[MOST_RECEIVED:]
    if offer in surplus:
        name = players.name_of(tx, opponent)
        raise Refused(f"{name} has too many challenges waiting. Try again later.")
    for displaced in surplus:
        settlement.refund(tx, displaced, "crowded out")
