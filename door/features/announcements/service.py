"""Wording what waits, and handing it to a process of its own, so that no service holds up play."""

import asyncio
import logging

from door.base.detached import start_detached
from door.core.accounts import players
from door.core.hall.hall import Hall
from door.core.rounds import parties, rows
from door.db.tx import Tx
from door.features.announcements import store
from door.features.announcements.names import as_mere_text
from door.features.news import store as news
from door.features.parties.service.posters import poster_of

log = logging.getLogger(__name__)

MOST_LINES = 4  # in a message; IRC servers throw out a client that sends many more at once
_SENDER = "door.features.announcements.sender"


async def send_waiting(hall: Hall) -> None:
    if message := await hall.store.write(take_message):
        try:
            await asyncio.to_thread(start_detached, _SENDER, hall.config, message)
        except OSError as error:
            log.error("An announcement could not be started: %s", error)


def take_message(tx: Tx) -> str:
    """The words are made only now, so that they are true as they go.

    Of too many, champions go first and then tables, and of each kind the latest.
    """
    lines: dict[str, list[str]] = {"champions": [], "tables": [], "records": []}
    for waiting in store.take(tx):
        topic, line = _of_table(tx, waiting.round) if waiting.round else _of_news(tx, waiting.news)
        if line and tx.config.announces(topic):
            lines[topic].insert(0, line)
    chosen = [line for of_topic in lines.values() for line in of_topic][:MOST_LINES]
    # No line begins with a caller's words, which a bot might take for a command.
    return "\n".join(f"{tx.config.hall.name}: {line}" for line in chosen)


def _of_news(tx: Tx, news_id: int | None) -> tuple[str, str]:
    if (item := news.get(tx, news_id)) is None:
        return "", ""
    words = item.headline.words(as_mere_text(players.name_of(tx, item.player)))
    return item.headline.topic, f"{words} {tx.config.link_to('')}".rstrip()


def _of_table(tx: Tx, round_id: int) -> tuple[str, str]:
    """A guest is any stranger, so their nickname does not go out."""
    offer = rows.get(tx, round_id)
    assert offer is not None
    poster, party = poster_of(tx, offer), parties.get(tx, offer.party)
    if not poster.seats_left:
        store.forget_table(tx, round_id)  # so that its host's next may be announced
        return "", ""
    host = "A guest" if players.is_guest(tx, poster.host) else as_mere_text(poster.host_name)
    way_in = tx.config.link_to(f"join/{party.code}") or f"Type /join {party.code} in the hall."
    return "tables", f"{host} has opened a table of {poster.terms}, with {poster.room}. {way_in}"
