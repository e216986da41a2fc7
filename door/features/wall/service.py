"""Reading and adding lines, and the sysop's acts on them. Each act raises Refused, or reports."""

from msgspec import Struct

from door.base.errors import Refused
from door.base.text import counted
from door.core.hall.player import Player
from door.db.tx import Tx
from door.features.wall import store as posts
from door.features.wall.store import TITLES, Channel, Post
from door.sysop.views import when


class Lines(Struct, frozen=True):
    is_open: bool
    lines: list[Post]  # the newest first


async def read_wall(player: Player, *, fresh: bool) -> Lines:
    return await player.hall.common.read(_wall, fresh=fresh)


async def require_voice(player: Player, channel: Channel) -> None:
    """So that nobody types a whole line, only to learn that they may not."""
    await player.store.read(posts.require_voice, player.id, channel)


async def add(player: Player, channel: Channel, text: str) -> None:
    await player.store.write(posts.add, player.call, channel, text)
    player.hall.notifications.hurry()
    if channel == "wall":
        player.hall.results_changed()


def _wall(tx: Tx) -> Lines:
    return Lines(posts.is_open(tx, "wall"), posts.latest(tx, "wall", posts.KEPT))


def numbered_lines(tx: Tx, channel: Channel) -> list[str]:
    """The latest first."""
    return [
        f"#{post.id} {when(tx.zone, post.at)} {writer(post)}: {post.text}"
        for post in posts.every(tx, channel)
    ]


def writer(post: Post) -> str:
    return f"{post.name} [hidden]" if post.is_hidden else post.name


def find(tx: Tx, channel: Channel, typed: str) -> list[Post]:
    """By their numbers, with spaces or commas between. One wrong number refuses them all."""
    by_number = {str(post.id): post for post in posts.every(tx, channel)}
    numbers = dict.fromkeys(typed.replace(",", " ").replace("#", " ").split())
    if not numbers:
        raise Refused("Give the number of each line to remove.")
    for number in numbers:
        if not (number.isascii() and number.isdigit()):
            raise Refused("A line goes by the number that the list gives it.")
        if number not in by_number:
            raise Refused(f"{TITLES[channel]} has no line {number[:20]}.")
    return [by_number[number] for number in numbers]


def remove(tx: Tx, channel: Channel, typed: str) -> str:
    found = find(tx, channel, typed)
    for post in found:
        posts.remove(tx, post.id)
    names = ", ".join(dict.fromkeys(post.name for post in found))
    return f"Removed {counted(len(found), 'line')} by {names} from {TITLES[channel].lower()}."


def set_open(tx: Tx, channel: Channel, opens: bool) -> str:
    if opens and (setting := posts.closing_setting(tx, channel)):
        raise Refused(f"The config closes {TITLES[channel].lower()}: set {setting} = true there.")
    posts.set_open(tx, channel, opens)
    return describe(tx, channel)


def describe(tx: Tx, channel: Channel) -> str:
    return f"{TITLES[channel]} is {'open' if posts.is_open(tx, channel) else 'closed'}."


def overview(tx: Tx, channel: Channel) -> Lines:
    """Hidden or not, and even while it is closed."""
    return Lines(posts.is_open(tx, channel), posts.every(tx, channel))
