"""Keeping order on the wall and in the lobby's chat. Each act raises Refused, or reports."""

from door.base.errors import Refused
from door.base.text import counted
from door.db.tx import Tx
from door.features.wall import store as posts
from door.features.wall.store import TITLES, Place, Post, every, is_open
from door.sysop.views import when

__all__ = ["TITLES", "Place", "Post", "every", "is_open"]


def numbered_lines(tx: Tx, place: Place) -> list[str]:
    """The latest first."""
    return [
        f"#{post.id} {when(tx.zone, post.at)} {writer(post)}: {post.text}"
        for post in every(tx, place)
    ]


def writer(post: Post) -> str:
    return f"{post.name} [hidden]" if post.is_hidden else post.name


def find(tx: Tx, place: Place, typed: str) -> list[Post]:
    """By their numbers, with spaces or commas between. One wrong number refuses them all."""
    by_number = {str(post.id): post for post in every(tx, place)}
    numbers = dict.fromkeys(typed.replace(",", " ").replace("#", " ").split())
    if not numbers:
        raise Refused("Give the number of each line to remove.")
    for number in numbers:
        if not (number.isascii() and number.isdigit()):
            raise Refused("A line goes by the number that the list gives it.")
        if number not in by_number:
            raise Refused(f"{TITLES[place]} has no line {number[:20]}.")
    return [by_number[number] for number in numbers]


def remove(tx: Tx, place: Place, typed: str) -> str:
    found = find(tx, place, typed)
    for post in found:
        posts.remove(tx, post.id)
    names = ", ".join(dict.fromkeys(post.name for post in found))
    return f"Removed {counted(len(found), 'line')} by {names} from {TITLES[place].lower()}."


def set_open(tx: Tx, place: Place, opens: bool) -> str:
    if opens and (setting := posts.closing_setting(tx, place)):
        raise Refused(f"The config closes {TITLES[place].lower()}: set {setting} = true there.")
    posts.set_open(tx, place, opens)
    return describe(tx, place)


def describe(tx: Tx, place: Place) -> str:
    return f"{TITLES[place]} is {'open' if is_open(tx, place) else 'closed'}."
