"""The latest news, kept as facts. Its words are made when it is read."""

from collections.abc import Iterable
from datetime import datetime

from msgspec import Struct, json

from door.base import hooks
from door.core.accounts import players
from door.db.tx import Tx
from door.features.news.headlines import MOST_JOINED, Headline, Joined, joined_together
from door.features.news.hooks import news_reported

_KEPT = 50


class Item(Struct, frozen=True):
    id: int
    player: int | None
    at: float
    headline: Headline


def report(
    tx: Tx, headline: Headline, player: int | None = None, round_id: int | None = None
) -> None:
    """News of a round goes if that round is voided. Newcomers push out only one another."""
    if players.is_guest(tx, player):
        return
    sql = "INSERT INTO news (kind, facts, player, round, at) VALUES (?, ?, ?, ?, ?)"
    item = tx.insert(sql, headline.kind, json.encode(headline).decode(), player, round_id, tx.now)
    news_reported(tx, item, headline)
    is_joined = isinstance(headline, Joined)
    tx.run(
        """DELETE FROM news WHERE id IN (
               SELECT id FROM news WHERE (kind = ?) = ? ORDER BY id DESC LIMIT -1 OFFSET ?)""",
        *(Joined.kind, is_joined, MOST_JOINED if is_joined else _KEPT),
    )


def get(tx: Tx, item: int | None) -> Item | None:
    """None if its player is banned."""
    sql = """SELECT player, at, kind, facts FROM news LEFT JOIN players ON players.id = player
             WHERE news.id = ? AND NOT coalesce(banned, 0)"""
    if item is None or (row := tx.row(sql, item)) is None:
        return None
    player, at, kind, facts = row
    return Item(item, player, at, json.decode(facts, type=_kinds()[kind]))


def _kinds() -> dict[str, type[Headline]]:
    hooks.load("headlines")
    return {each.kind: each for each in Headline.__subclasses__()}


def of_kind(tx: Tx, kind: type[Headline]) -> list[Item]:
    """The oldest first."""
    found = tx.rows("SELECT id, player, at, facts FROM news WHERE kind = ? ORDER BY id", kind.kind)
    return [
        Item(id_, player, at, json.decode(facts, type=kind)) for id_, player, at, facts in found
    ]


def remove(tx: Tx, items: Iterable[Item]) -> None:
    for item in items:
        tx.run("DELETE FROM news WHERE id = ?", item.id)


def withdraw(tx: Tx, headline: Headline, player: int | None) -> None:
    """For what has stopped being true."""
    found = of_kind(tx, type(headline))
    remove(tx, (item for item in found if (item.player, item.headline) == (player, headline)))


def latest(tx: Tx, count: int) -> list[tuple[float, str]]:
    """When each happened, and its words. The newest first, but a day's newcomers come last in it.

    They share a line, and only the last day that had any has one.
    """
    kinds = _kinds()
    sql = """SELECT at, kind, facts, coalesce(name, '')
             FROM news LEFT JOIN players ON players.id = player
             WHERE NOT coalesce(banned, 0) AND (kind = ?) = ? ORDER BY news.id DESC LIMIT ?"""
    found = [
        (at, json.decode(facts, type=kinds[kind]).words(name))
        for at, kind, facts, name in tx.rows(sql, Joined.kind, False, count)
    ]
    if joined := tx.rows(sql, Joined.kind, True, MOST_JOINED):
        last = joined[0][0]
        began = min(last, tx.start_of(datetime.fromtimestamp(last, tx.zone).date()))
        line = joined_together([name for at, _, _, name in joined if at >= began])
        found.insert(sum(at >= began for at, _ in found), (last, line))
    return found[:count]
