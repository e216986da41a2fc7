"""Who has the sysop's menu, and the ways in which it must not change hands."""

import subprocess

import pytest

from door.base.errors import Problem
from door.core.accounts import players
from door.core.hall.passwords import hash_password
from tests.support.dropfiles import edited
from tests.support.hall import config_in

LISTED = '[sysop_menu]\naccounts = ["boss"]'


@pytest.fixture
async def hall(hall):
    """Boss and Eve have accounts, and only then does the config name one."""
    for name in ("Boss", "Eve"):
        await hall.store.write(players.sign_up, name, hash_password("open sesame"))
    hall.reopen(LISTED)
    return hall


async def has_menu(caller):
    await caller.settle("Pick a game")
    is_offered = "! sysop" in caller.text
    await caller.type("!", "Your order" if is_offered else "does nothing here")
    await caller.hang_up()
    return is_offered


async def signs_in_to_menu(hall, name, *, new=False):
    caller = await hall.dial()
    await (caller.sign_up(name) if new else caller.sign_in(name))
    return await has_menu(caller)


async def test_only_the_listed_account_has_it(hall):
    assert await signs_in_to_menu(hall, "Boss")
    assert not await signs_in_to_menu(hall, "Eve")


async def test_it_is_off_unless_the_config_names_the_account(hall):
    hall.sysop.ok("grant", "Boss", "--yes")
    hall.reopen()
    assert not await signs_in_to_menu(hall, "Boss")
    assert 'add "boss" to sysop_menu.accounts' in hall.sysop.run("grant", "Boss", "--yes").err


async def test_a_name_that_nobody_had_needs_the_sysops_word(hall):
    hall.reopen('[sysop_menu]\naccounts = ["Later"]')
    assert not await signs_in_to_menu(hall, "Later", new=True)
    assert "needs `sysop grant`" in hall.sysop.ok("show", "Later")
    assert hall.sysop.run("grant", "Later", typed="n\n").status == 2
    assert not await signs_in_to_menu(hall, "Later")
    hall.sysop.ok("grant", "Later", typed="y\n")
    assert await signs_in_to_menu(hall, "Later")


async def test_a_deleted_sysops_name_is_only_a_name(hall):
    hall.sysop.ok("delete", "Boss", "--yes")
    assert not await signs_in_to_menu(hall, "Boss", new=True)


async def test_it_stays_with_the_account_through_renamings(hall):
    hall.sysop.ok("rename", "Boss", "Chief")
    hall.sysop.ok("rename", "Eve", "Boss")
    assert not await signs_in_to_menu(hall, "Boss")
    assert await signs_in_to_menu(hall, "Chief")


@pytest.mark.parametrize("order", [("Eve", "Boss"), ("Boss", "Eve")])
async def test_a_merge_closes_it_to_both(hall, order):
    assert "menu will be closed" in hall.sysop.run("merge", *order, typed="y\n").err
    assert not await signs_in_to_menu(hall, "Eve")
    assert not await signs_in_to_menu(hall, "Boss")


async def test_a_name_sent_by_rlogin_never_has_it(hall):
    hall.reopen(LISTED + "\nlevels = { BBS = 1, local = 1 }")
    assert not await has_menu(await hall.call("Boss"))
    (from_board,) = set(hall.sysop.money()) - {"Boss", "Eve"}
    hall.sysop.ok("merge", from_board, "Boss", "--yes")
    hall.sysop.ok("grant", "Boss", "--yes")
    assert not await has_menu(await hall.call("Boss"))
    assert await signs_in_to_menu(hall, "Boss")


@pytest.mark.parametrize(
    ("levels", "level", "has_it"),
    [("bbs = 90", 90, True), ("BBS = 90", 89, False), ("ATTIC = 90", 255, False), ("", 255, False)],
)
async def test_a_doors_caller_has_it_by_their_own_boards_level(installed, levels, level, has_it):
    installed.configure(f"[sysop_menu]\nlevels = {{ {levels} }}")
    installed.drop_file.write_bytes(edited("mystic-handle-zero/door32.sys", {8: str(level)}))
    shown = subprocess.check_output(installed.command("dropfile", installed.drop_file), text=True)
    assert shown.split()[-2:] == ["level", str(level)]
    door = await installed.on_pipes(installed.door())
    await door.caller.come_in()
    assert await has_menu(door.caller) == has_it


@pytest.mark.parametrize(
    ("setting", "said"),
    [
        ('accounts = "Boss"', "a list of text"),
        ('accounts = [" "]', "empty name"),
        ("levels = { BBS = 0 }", "a whole number from 1"),
        ("levels = 255", "sysop_menu.levels must be"),
    ],
)
def test_a_bad_setting_gets_one_line(tmp_path, setting, said):
    with pytest.raises(Problem, match=said):
        config_in(tmp_path, f"[sysop_menu]\n{setting}")
