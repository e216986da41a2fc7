"""Noting what is worth announcing, and looking for what any process has noted."""

from contextlib import suppress
from functools import partial

from door.base.errors import StoreFailure
from door.core import events
from door.core.hall.hall import Hall, hall_closing, hall_opened
from door.core.round_state import RoundRow
from door.core.rounds import parties
from door.db.tx import Tx
from door.features.announcements import store
from door.features.news.headlines import Headline
from door.features.news.hooks import news_reported

_POLL_SECONDS = 3


@news_reported.handler
def _note_news(tx: Tx, news: int, headline: Headline) -> None:
    if tx.config.announces(headline.topic):
        store.note_news(tx, news)


@events.table_opened.handler
def _note_table(tx: Tx, host: int, offer: RoundRow) -> None:
    if tx.config.announces("tables") and parties.get(tx, offer.party).is_public:
        store.note_table(tx, offer.id, host)


@events.housekeeping.handler
def _prune(tx: Tx) -> None:
    store.prune(tx)


@hall_opened.handler
def _keep_looking(hall: Hall) -> None:
    """Even while there is nowhere to send them, as a reload can change that."""
    hall.chores.every(_POLL_SECONDS, partial(_send_if_due, hall))


@hall_closing.handler
async def _look_once_more(hall: Hall) -> None:
    with suppress(StoreFailure):
        await _send_if_due(hall)


async def _send_if_due(hall: Hall) -> None:
    if not hall.config.announcements.to:
        return
    if await hall.store.read(store.is_due):
        from door.features.announcements.service import send_waiting

        await send_waiting(hall)
