"""Which of the things that wait for a player are worth a notification, and its words."""

from msgspec import Struct
from msgspec.structs import replace

from door.base.text import dollars, time_left
from door.core.rounds import seating
from door.core.rounds.seating import Seating
from door.db.tx import Tx
from door.features.cup.store import summary
from door.features.invitations.service import request_at
from door.features.push import store
from door.features.push.store import Subscription, Wait
from engine.games import GAMES

FRESH_SECONDS = 24 * 3600  # after which a wait is no longer news
MOST_CHALLENGERS = 5  # of whom a player is told in one absence
FIRST_RETRY_SECONDS = 30


class Notice(Struct, frozen=True):
    """As the service worker gets it."""

    title: str
    body: str
    address: str  # relative to the hall's root
    is_quiet: bool = False


class Dispatch(Struct, frozen=True):
    """One notice for all that has come to wait, for each of a player's browsers."""

    notice: Notice
    subscriptions: list[Subscription]
    waits: list[Wait]
    taken_at: float


def take_dispatch(tx: Tx, player: int) -> Dispatch | None:
    fresh = [each for each in store.take_due(tx, player) if tx.now - each.began < FRESH_SECONDS]
    notices = {wait: notice for wait in fresh if (notice := _notice_of(tx, player, wait))}
    if not notices:
        return None
    first, *others = sorted(notices.values(), key=lambda notice: notice.is_quiet)
    if others:
        more = "One more thing waits" if len(others) == 1 else f"{len(others)} more things wait"
        first = replace(first, body=f"{first.body} {more} for you.")
    return Dispatch(first, store.subscriptions_of(tx, player), list(notices), tx.now)


def try_again_later(tx: Tx, failed: Dispatch) -> None:
    """Each rest is as long as all before it, so that a day allows a dozen tries."""
    for wait in failed.waits:
        rest = max(FIRST_RETRY_SECONDS, tx.now - wait.began)
        store.put_back(tx, wait, tx.now + rest, failed.taken_at)


def _notice_of(tx: Tx, player: int, wait: Wait) -> Notice | None:
    if wait.round is None:
        return _cup_card(tx, player)
    table = seating.for_player(tx, player, wait.round)
    if table is None:
        return None
    if table.row.state == "offered":
        return _request(tx, player, table)
    title = f"Your move against {table.other or 'the house'}"
    return Notice(title, _terms(tx, table), f"rounds/{wait.round}") if table.my_move else None


def _request(tx: Tx, player: int, table: Seating) -> Notice | None:
    """Invitations have limits of their own. An invitation's line is left out, as chat is."""
    if (request := request_at(tx, player, table.row.id)) is None:
        return None
    who, terms = request.sender_name, _terms(tx, table)
    if request.kind == "invitation":
        body = f"{request.table.terms}, {request.table.room}."
        return Notice(f"{who} invites you", body, request.address)
    if not store.admit_challenge(tx, player, table.row, MOST_CHALLENGERS):
        return None
    title = f"{who} challenges you" if request.kind == "challenge" else f"{who} has kept you a seat"
    return Notice(title, terms, f"rounds/{table.row.id}")


def _terms(tx: Tx, table: Seating) -> str:
    row, clock = table.row, table.clock
    length = f", best of {table.best_of}" if table.in_series else ""
    stake = f", for {dollars(row.held)}" if row.held else ""
    terms = f"{GAMES[row.game].title}{length}{stake}."
    if clock and clock.due is not None:
        return f"{terms} The clock is running: move within {time_left(clock.due - tx.now)}."
    return terms


def _cup_card(tx: Tx, player: int) -> Notice | None:
    """It makes no sound, since most cards are dealt at midnight."""
    card = summary.waiting_for(tx, player)
    return Notice("Your cup card is ready", f"Play your {card}.", "cup", True) if card else None
