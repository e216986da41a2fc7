"""Which listed board an rlogin connection is from, and who its caller is."""

import re
from hmac import compare_digest
from ipaddress import ip_network
from string import whitespace

from door.base.addresses import Address, address_block
from door.base.config import Board, Current
from door.base.ticket import Identity, Ticket
from door.core.hall.passwords import WRONG_PASSWORD_SECONDS
from door.core.hall.recent_counts import RecentCounts
from door.server.rejection import Rejected
from door.transports.link import terminal_type
from door.transports.rlogin import Handshake
from dropfiles.lines import decode
from engine.games import GAMES

_NOT_ADMITTED = "This hall does not admit your board. Please tell your sysop."
# Releases up to 1.1.0 let loopback in unlisted, and stored its players under this tag.
NONE_LISTED = """\
Nobody can come in by rlogin, as no board is listed. For a board on this machine, add this
to the end of the file that --config names, and reload or restart:

[[boards]]
tag = "LOCAL"
addresses = ["127.0.0.0/8", "::1"]

Keep that tag: players who have called from this machine before have their money under it.
Any program here can then call as any of them, unless you give the entry a password too."""


class Boards:
    def __init__(self, config: Current) -> None:
        self._config = config
        self._wrong = RecentCounts(WRONG_PASSWORD_SECONDS)
        self._proven: set[tuple[str, Board]] = set()

    def at(self, address: Address) -> list[Board]:
        boards = [board for board in self._config().boards if _is_listed_at(board, address)]
        if not boards:
            raise Rejected(_NOT_ADMITTED, "no board is listed at that address")
        return boards

    def admitting(self, address: Address, handshake: Handshake) -> Board:
        """The entry whose password was sent; failing that, the first that needs none."""
        boards, block = self.at(address), address_block(address)
        guessing = self._wrong.count(block) >= self._config().limits.wrong_passwords_per_address
        for board in boards:
            # Others' mistakes at its address do not block a board that gave its password before.
            if (not guessing or (block, board) in self._proven) and _has_password_of(
                handshake, board
            ):
                self._proven.add((block, board))
                return board
        if open_boards := [board for board in boards if not board.password]:
            return open_boards[0]
        if guessing:  # not counted, or a board that kept trying would be blocked for ever
            raise Rejected(_NOT_ADMITTED, "too many wrong passwords")
        self._wrong.add(block)
        raise Rejected(_NOT_ADMITTED, "wrong password")


def _is_listed_at(board: Board, address: Address) -> bool:
    return any(address in ip_network(each, strict=False) for each in board.addresses)


def _has_password_of(handshake: Handshake, board: Board) -> bool:
    sent = decode(handshake.names[2 - board.name_field])
    return bool(board.password) and compare_digest(sent.encode(), board.password.encode())


def rlogin_ticket(board: Board, address: Address, handshake: Handshake) -> Ticket:
    # An alias may itself start with brackets, so the prefix is kept as it was sent.
    prefix, tag, name = "", "", decode(handshake.names[board.name_field - 1]).strip(whitespace)
    if tagged := re.fullmatch(r"(\[([^\]]*)\]\s*)(.+)", name, re.DOTALL):
        prefix, tag, name = tagged[1], tagged[2].strip(), tagged[3]
    if not name.strip():
        raise Rejected(
            "Your board did not send your name. Please tell your sysop.",
            f"{board.tag} sent no name in field {board.name_field}",
        )
    subdivided = tag and tag.casefold() != board.tag.casefold()
    code = re.search(rb"xtrn=(\w+)", handshake.terminal.lower())
    game = code[1].decode() if code else None
    return Ticket(
        way="rlogin",
        identity=Identity(f"{board.tag}/{tag}" if subdivided else board.tag, name, prefix=prefix),
        address=str(address),
        game=game if game in GAMES else None,
    )


def rlogin_terminal(handshake: Handshake) -> str:
    reported = re.split("[/;]", decode(handshake.terminal))[0]
    return "" if "=" in reported else terminal_type(reported)
