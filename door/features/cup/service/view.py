"""The cup as one caller sees it, and entering it."""

from typing import Literal

from msgspec import Struct

from door.base.errors import Refused
from door.core.hall.player import Player
from door.db.tx import Tx
from door.features.cup.service.solving import solver_of
from door.features.cup.store import bracket, cards, draw, rows, summary
from door.features.cup.store.bracket import Entrant, Section
from door.features.cup.store.rows import Cup, Slot
from engine.cup import CHAMPION
from engine.record import parse_record
from engine.round import restore
from engine.scorecard import Card

Entry = Literal["closed", "guest", "now", "next", "entered", "linked"]  # what entering would do


class Pairing(Struct, frozen=True):
    pair: int
    you: Entrant
    opponent: Entrant  # whose name is empty until they are known
    due: str  # such as "by Sunday"
    to_play: int | None  # the pair whose card they may play now: this one, or a later
    has_begun: bool  # that card


class CupView(Struct, frozen=True):
    number: int | None  # of the cup that is shown; None until there has been one
    is_latest: bool
    has_earlier: bool
    headline: str
    section: Section | None
    tops: list[int]  # of every section
    pairing: Pairing | None  # the caller's furthest
    played_pairs: list[int]  # of theirs that are decided on two cards, the furthest first
    entry: Entry
    is_kept_out: bool  # of this week's, by a linked account's place in it
    next_draw: str  # its day
    entered: int  # for it


class Side(Struct, frozen=True):
    entrant: Entrant
    level: int | None  # if it is one of the house's players
    skill: int | None  # if the scores were level
    card: Card


class PairResult(Struct, frozen=True):
    pair: int
    yours: Side
    theirs: Side


async def look_at_cup(player: Player, before: int | None = None, top: int | None = None) -> CupView:
    """The latest cup, or the latest before that one; at the caller's own section, or that one."""
    hall = player.hall
    await hall.store.catch_up()
    await solver_of(hall).hurry()
    return await hall.store.read(_view, None if player.is_guest else player.id, before, top)


async def enter_cup(player: Player) -> None:
    if player.is_guest:
        raise Refused("The cup is for callers with an account, so that its dice stay secret.")
    await player.store.write(draw.enter, player.call)
    player.hall.results_changed()


async def withdraw_from_cup(player: Player) -> None:
    await player.store.write(draw.withdraw, player.call)
    player.hall.results_changed()


async def result_of(player: Player, cup: int, pair: int) -> PairResult:
    return await player.store.read(_result, player.id, cup, pair)


def _view(tx: Tx, viewer: int | None, before: int | None, top: int | None) -> CupView:
    cup = summary.shown_cup(tx, before)
    run = _run(tx, cup, viewer) if cup and viewer else []
    tops = bracket.section_tops(cup) if cup else []
    if top not in tops:
        top = bracket.top_above(cup, run[0].slot) if cup and run else CHAMPION
    return CupView(
        number=cup.id if cup else None,
        is_latest=before is None,
        has_earlier=bool(cup and summary.shown_cup(tx, cup.id)),
        headline=summary.headline(tx, cup),
        section=bracket.section(tx, cup, top or CHAMPION, viewer) if cup else None,
        tops=tops,
        pairing=_pairing(tx, cup, run[0]) if cup and run else None,
        played_pairs=[at.pair for at in run if cup and bracket.open_cards(tx, cup, at.pair)],
        entry=_entry(tx, viewer),
        is_kept_out=_is_kept_out(tx, viewer),
        next_draw=summary.day_name(tx, draw.next_draw(tx)),
        entered=draw.entered(tx),
    )


def _run(tx: Tx, cup: Cup, player: int) -> list[Slot]:
    """A merged player may have had two runs, and the one that goes on comes first."""
    live, slots = rows.live_slot(tx, cup, player), rows.run_of(tx, cup, player)
    if not live and slots and slots[0].struck:
        return []
    run = [at for at in slots if at.slot != CHAMPION and not at.struck]
    return sorted(run, key=lambda at: at != live)


def _pairing(tx: Tx, cup: Cup, at: Slot) -> Pairing:
    winner, other = rows.slot_at(tx, cup, at.pair), rows.slot_at(tx, cup, at.slot ^ 1)
    card = cards.to_play(tx, at.player) if at.player else None
    card = card if card and card.cup.id == cup.id else None
    has_begun = bool(card and card.at.record)
    return Pairing(
        pair=at.pair,
        you=bracket.entrant(at, winner, at.player),
        opponent=bracket.entrant(other, winner) if other else Entrant(at.slot ^ 1),
        due=summary.by_when(tx, cup.last_day),
        to_play=card.at.pair if card and (has_begun or tx.config.offers_cup) else None,
        has_begun=has_begun,
    )


def _entry(tx: Tx, player: int | None) -> Entry:
    if not tx.config.offers_cup:
        return "closed"
    if player is None:
        return "guest"
    if draw.has_entered(tx, player):
        return "entered"
    if summary.has_room(tx, player):
        return "now"
    return "linked" if draw.has_linked_entry(tx, player) else "next"


def _is_kept_out(tx: Tx, player: int | None) -> bool:
    cup = rows.latest(tx)
    if cup is None or player is None or rows.run_of(tx, cup, player):
        return False
    return bool(draw.free_slot(tx, cup, None)) and draw.has_linked_slot(tx, cup, player)


def _result(tx: Tx, player: int, number: int, pair: int) -> PairResult:
    cup = rows.cup_numbered(tx, number)
    both = bracket.open_cards(tx, cup, pair) if cup else []
    if not (cup and any(at.player == player for at in both)):
        raise Refused("Those cards cannot be shown.")
    winner = rows.slot_at(tx, cup, pair)
    yours, theirs = (
        Side(
            bracket.entrant(at, winner, player),
            at.level,
            at.skill,
            restore(parse_record(at.record or "")).view(0).table.cards[0],
        )
        for at in sorted(both, key=lambda at: at.player != player)
    )
    return PairResult(pair, yours, theirs)
