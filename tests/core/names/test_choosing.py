"""The names that a caller may sign up with, and that the sysop may give or act on."""

import pytest

from door.base.errors import Refused
from door.base.names import HOUSE_NAMES
from door.base.ticket import Ticket
from door.call.characters import CHARACTERS
from door.core.accounts import players
from door.core.sign_in.front_desk import FrontDesk
from tests.support.names import by_rlogin, who

REFUSED = (
    *("sysop", "SYS0P", "Ѕуѕор", "s.y.s.o.p", "Old Hoot", "OId_Hoot", "Puddle", "Guést", "You"),
    *("Bill [ATTIC]", "Bill （ATTIC）", "Bill {ATTIC}", "Zed\u202e", "Z\u200bed", "\u3164", "🎲"),
    *("BiII", "B1ll", "Вill", "Bіll", "Βill", "Ｂｉｌｌ", "𝐁𝐢𝐥𝐥", "Bíll", "Bepa", "Vera", "黎"),
)


@pytest.fixture
async def desk(hall):
    await hall.serve()
    await who(hall, *map(by_rlogin, ("Bill", "Вера", "李", "Zack")))
    return FrontDesk(hall.running, Ticket("telnet"))


async def test_reserved_names_and_look_alikes_are_refused(hall, desk):
    for name in REFUSED:
        with pytest.raises(Refused):
            await desk.allow_sign_up(name)
        assert hall.sysop.run("rename", "Zack", name).status == 2 or name.startswith("Z"), name
    with pytest.raises(Refused, match="too like Bill"):
        await hall.store.write(players.sign_up, "BiII", "hash")


async def test_names_that_are_only_near_are_allowed(desk):
    for name in ("Bili", "Billy", "Bill", "Олег", "王", "प्रिया", "Hoot", "Guesthouse", "Ann 🎲"):
        await desk.allow_sign_up(name)


def test_every_character_of_the_house_is_reserved():
    assert tuple(character.name for character in CHARACTERS) == HOUSE_NAMES


async def test_a_boards_caller_is_never_taken_for_the_house(hall):
    await who(hall, *map(by_rlogin, ("Old Hoot", "Sysop")))
    assert set(hall.sysop.money()) == {"Old Hoot (BBS)", "Sysop"}


async def test_an_account_in_any_script_signs_in_from_any_terminal(hall):
    first = await hall.dial(charset="utf-8")
    await first.sign_up("Олег")
    await first.see("Олег")
    await (await hall.dial(charset="utf-8")).sign_in("олег")
    on_a_pc = await hall.dial()
    await on_a_pc.sign_in("Oleg")
    assert list(hall.sysop.money()) == ["Олег"]


async def test_a_wrong_password_is_logged_by_the_players_name(hall, desk, caplog):
    caplog.set_level("INFO")
    account = await desk.sign_up("Олег", "open sesame")
    assert not await desk.knows_password(account, "shut sesame")
    assert "A wrong password for Олег" in caplog.text


COMMANDS = [
    *(
        ("show",),
        ("ban",),
        ("unban",),
        ("mute",),
        ("unmute",),
        ("password",),
        ("rounds", "--player"),
    ),
    *(("adjust", None, "5", "why"), ("rename", None, "New"), ("delete", None, "--yes")),
    *(("merge", None, "Bill", "--yes"), ("merge", "Bill", None, "--yes")),
]


@pytest.mark.parametrize("command", COMMANDS, ids=str)
async def test_a_command_given_a_doubtful_name_acts_on_nobody(hall, command):
    await who(hall, *map(by_rlogin, ("Bill", "Вера", "李", "黎", "René", "Rene", "Bi\u200bll")))
    before = hall.contents()
    for name in ("Олег", "????", "黎", "里", "Rene", "BiII", "Bi\u200bll", "Bil", ""):
        words = [name if word is None else word for word in command]
        outcome = hall.sysop.run(*words, *([] if None in command else [name]))
        assert outcome.status == 2 and "no player called" in outcome.err, name
    assert hall.contents() == before


async def test_a_command_acts_on_the_one_named_and_suggests_namesakes(hall):
    await who(hall, *map(by_rlogin, ("Вера", "Олег", "李", "黎")))
    assert hall.sysop.ok("ban", "Олег") == "Олег is banned.\n"
    assert hall.query("SELECT name FROM players WHERE banned") == [("Олег",)]
    assert hall.sysop.ok("unban", "oleg") == "Олег may call.\n"
    assert "Sysop: Олег is banned." in (hall.config.data / "dicehall.log").read_text("utf-8")
    assert 'mean "李" or "黎 (BBS)"' in hall.sysop.run("ban", "黎").err
    assert hall.sysop.ok("rename", "黎 (BBS)", "黎明") == "黎 (BBS) is now 黎明.\n"
