"""What callers say to everyone: one-liners on the wall, and chat in the lobby."""

from typing import Literal

from msgspec import Struct

from door.base.errors import Refused
from door.base.text import counted, room_for, tidy
from door.core import signals
from door.core.accounts import calls, players
from door.core.accounts.calls import ActiveCall
from door.core.admission import mutes, words
from door.db.tx import Tx

Channel = Literal["wall", "lobby"]

KEPT = 300  # lines in each channel
TITLES: dict[Channel, str] = {"wall": "The wall", "lobby": "Lobby chat"}

_POSTS = """SELECT posts.id, player, name, text, at, muted OR banned
            FROM posts CROSS JOIN players ON players.id = player WHERE place = ? AND text != ''"""


class Post(Struct, frozen=True):
    id: int
    player: int
    name: str
    text: str
    at: float
    is_hidden: int  # its writer is muted or banned


def latest(tx: Tx, channel: Channel, count: int) -> list[Post]:
    """What callers may read, the newest first. A closed channel shows nothing."""
    if not is_open(tx, channel):
        return []
    sql = f"{_POSTS} AND NOT (muted OR banned) ORDER BY posts.id DESC LIMIT ?"
    return [Post(*row) for row in tx.rows(sql, channel, count)]


def every(tx: Tx, channel: Channel) -> list[Post]:
    """For the sysop: the newest first, hidden or not."""
    return [Post(*row) for row in tx.rows(f"{_POSTS} ORDER BY posts.id DESC", channel)]


def add(tx: Tx, caller: ActiveCall, channel: Channel, typed: str) -> None:
    calls.require(tx, caller)
    require_voice(tx, caller.player, channel)
    text = tidy(typed)
    _check_text(tx, channel, text)
    sql = "INSERT INTO posts (place, player, text, at) VALUES (?, ?, ?, ?)"
    tx.run(sql, channel, caller.player, text, tx.now)
    tx.run(
        """DELETE FROM posts WHERE place = ?1 AND id <= (
               SELECT id FROM posts WHERE place = ?1 ORDER BY id DESC LIMIT 1 OFFSET ?2)""",
        *(channel, KEPT),
    )
    signals.send(tx, None)


def require_voice(tx: Tx, player: int, channel: Channel) -> None:
    """Raises Refused, with the reason, unless the player may add a line now."""
    if not is_open(tx, channel):
        raise Refused(f"The sysop has closed {TITLES[channel].lower()}.")
    if players.is_guest(tx, player):
        raise Refused("Guests may read it, but writing here needs an account.")
    mutes.require_voice(tx, player)
    sql = "SELECT count(*) FROM posts WHERE player = ? AND place = ? AND at BETWEEN ? AND ?"
    if channel == "wall":
        most = tx.config.wall.lines_per_day
        if tx.value(sql, player, channel, tx.midnight, tx.now) >= most:
            raise Refused(f"The wall takes {counted(most, 'line')} a day from each caller.")
    elif (
        tx.value(sql, player, channel, tx.now - 60, tx.now) >= tx.config.lobby_chat.lines_per_minute
    ):
        raise Refused("That is enough for one minute. Let the others get a word in.")


def _check_text(tx: Tx, channel: Channel, text: str) -> None:
    longest = tx.config.wall.length if channel == "wall" else tx.config.lobby_chat.length
    if not text:
        raise Refused("That line has nothing in it to show.")
    if room_for(text) > longest:
        raise Refused(f"That is too long: a line has room for {longest} plain letters.")
    if words.is_forbidden(tx, text):
        raise Refused("That was not sent: it has a word that is not allowed here.")


def remove(tx: Tx, post_id: int) -> None:
    tx.run("UPDATE posts SET text = '' WHERE id = ?", post_id)
    signals.send(tx, None)


def is_open(tx: Tx, channel: Channel) -> bool:
    closed = tx.value("SELECT 1 FROM closed_places WHERE place = ?", channel)
    return not (closed or closing_setting(tx, channel))


def closing_setting(tx: Tx, channel: Channel) -> str:
    """The setting that keeps this channel closed, if one does."""
    config = tx.config
    if channel == "wall":
        return "" if config.wall.open else "wall.open"
    if not config.tables.chat:
        return "tables.chat"
    return "" if config.lobby_chat.open else "lobby_chat.open"


def set_open(tx: Tx, channel: Channel, is_open: bool) -> None:
    tx.run("DELETE FROM closed_places WHERE place = ?", channel)
    if not is_open:
        tx.run("INSERT INTO closed_places VALUES (?)", channel)
    signals.send(tx, None)
