"""The sysop's forbidden words, wherever a name or a line is stored."""

from door.base.errors import Refused
from door.db.tx import Tx


def is_forbidden(tx: Tx, text: str) -> bool:
    if not (words := tx.config.moderation.forbidden_words):
        return False
    from door.base.forbidden_words import has_forbidden_word

    return has_forbidden_word(text, words)


def check_name(tx: Tx, name: str) -> None:
    if is_forbidden(tx, name):
        raise Refused("That name has a word that is not allowed here. Choose another.")
