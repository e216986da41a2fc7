"""Names that are easily confused, and each way in's account of a caller."""

from ipaddress import ip_address
from types import SimpleNamespace

from door.base.config import Board
from door.base.text import fits_a_pc
from door.base.ticket import Identity, ticket_for
from door.core.accounts import identities
from door.server.boards import rlogin_ticket
from dropfiles.reader import parse
from tests.support.dropfiles import CASES

SCRIPTS = (
    "Вера",
    "Олег",
    "Οδυσσέας",
    "山田太郎",
    "김민준",
    "محمد",
    "שרה",
    "प्रिया",
    "Nguyễn",
    "🎲🎲",
)
CONFUSABLE = (
    *("Vera", "Bepa", "李", "黎", "Li", "काम", "कम", "Weiß", "Weiss", "René", "Rene"),
    *("Pip", "Рip", "Pіp", "Ｐｉｐ", "Pi\u200bp", "\u202ePip", "Pip\u3164", "Pip (BBS)"),
    *("Bill", "BiII", "a|b", "a!b", "????", "\u200b", "\u0301", "Z" + "\u0334" * 40),
    *("W" * 30, "W" * 30 + "1", "W" * 30 + "2", "龍" * 31, "龍" * 32, "Old Hoot", "%RN at %IP"),
)


def encoded(text):
    return text.encode("cp437" if fits_a_pc(text) else "utf-8")


def by_file(case, changes, user=None):
    lines = (CASES / case).read_bytes().splitlines()
    for line, text in changes.items():
        lines[line - 1] = encoded(str(text))
    caller = parse(b"\r\n".join(lines), case.partition("/")[2])
    return ticket_for(caller, "door", "BBS", "cp437", user=user).identity


def by_rlogin(sent, tag="BBS"):
    handshake = SimpleNamespace(names=(b"", encoded(sent)), terminal=b"")
    return rlogin_ticket(Board(tag, ()), ip_address("127.0.0.1"), handshake).identity


def door32(alias, number, name=None, user=None):
    changes = {5: number, 6: name or f"Caller {number}", 7: alias}
    return by_file("synchronet-stdio/DOOR32.SYS", changes, user)


def dorinfo(name):
    return by_file("synchronet-node12-hex/DORINFOC.DEF", {7: name, 8: ""})


# From an alias and a user number, all on one board.
WAYS = {
    "DOOR32.SYS": door32,
    "DOOR.SYS": lambda alias, number: by_file(
        "synchronet-native-lf/DOOR.SYS", {10: alias, 26: number, 36: alias[:8]}
    ),
    "CHAIN.TXT": lambda alias, number: by_file(
        "wwiv-mixed-eol/chain.txt", {1: number, 2: alias, 3: f"Caller {number}"}
    ),
    "DORINFO": lambda alias, number: dorinfo(alias),
    "--user": lambda alias, number: door32(alias, number, user=alias),
    "rlogin": lambda alias, number: by_rlogin(alias),
}


def at_the_console(user):
    return Identity("console", user, case_matters=True)


async def who(hall, *callers):
    return [await hall.store.write(identities.player_for, caller) for caller in callers]
