"""The latest news, kept as facts. Its words are made when it is read."""

from collections.abc import Iterable

from msgspec import Struct, json

from door.base import hooks
from door.db.tx import Tx
from door.features.news.headlines import Headline

_KEPT = 50


class Item(Struct, frozen=True):
    id: int
    player: int | None
    at: float
    headline: Headline


def report(
    tx: Tx, headline: Headline, player: int | None = None, round_id: int | None = None
) -> None:
    """News of a round goes if that round is voided."""
    sql = "INSERT INTO news (kind, facts, player, round, at) VALUES (?, ?, ?, ?, ?)"
    item = tx.insert(sql, headline.kind, json.encode(headline).decode(), player, round_id, tx.now)
    tx.run("DELETE FROM news WHERE id <= ?", item - _KEPT)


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
    """When each happened, and its words. The newest first."""
    hooks.load("headlines")
    kinds = {each.kind: each for each in Headline.__subclasses__()}
    found = tx.rows(
        """SELECT at, kind, facts, coalesce(name, '')
           FROM news LEFT JOIN players ON players.id = player
           WHERE NOT coalesce(banned, 0) ORDER BY news.id DESC LIMIT ?""",
        count,
    )
    return [
        (at, json.decode(facts, type=kinds[kind]).words(name)) for at, kind, facts, name in found
    ]
