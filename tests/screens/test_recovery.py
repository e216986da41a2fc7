"""A recovery code resets a forgotten password."""

import asyncio
import logging

import pytest

from door.core.accounts import players
from door.core.hall.passwords import hash_password
from door.core.sign_in.codes import new_code
from tests.support.accounts import (
    CODE,
    PASSWORD,
    at_password,
    code_shown,
    code_works,
    newcomer,
    recover,
)
from tests.support.caller import F3
from tests.support.live import DEAL, ask_for_clock
from tests.support.tour import step

WRONG = "CCCC-CCCC-CCCC-CCCC"
PLAIN = {"terminal": None, "answers": False}


@pytest.fixture
async def code(hall):
    """Pip's, who has hung up."""
    pip, code = await newcomer(hall)
    await pip.hang_up()
    await asyncio.sleep(0.1)
    return code


def test_codes_differ_and_have_no_look_alikes():
    codes = {new_code() for _ in range(500)}
    assert len(codes) == 500 and all(map(CODE.fullmatch, codes))
    assert not set("".join(codes)) & set("0OQ1IL2Z5S8BGUV")


@pytest.mark.parametrize("details", [{}, PLAIN], ids=["ansi", "plain"])
async def test_it_works_once_and_is_never_kept_logged_or_echoed(hall, caplog, details):
    caplog.set_level(logging.INFO)
    first, code = await newcomer(hall, **details)
    pip = await at_password(hall, **details)
    await pip.type("forgotten\r", r"If you forgot it, type \? and Enter")
    await step(pip, f"?\r{code}\ra new secret\ra new secret\r", "Pick a game")
    await first.see("recovery code has been used")
    await first.dropped()
    new = await code_shown(pip)
    assert code.encode() not in pip.raw and b"secret" not in pip.raw
    assert not await code_works(hall, code)
    assert await code_works(hall, new)
    await (await at_password(hall)).type(f"{PASSWORD}\r", "password is wrong")
    await (await hall.dial()).sign_in("Pip", "a new secret")
    assert "Pip used a recovery code" in caplog.text
    kept = b"".join(file.read_bytes() for file in hall.config.data.glob("dicehall.*"))
    kept += (
        caplog.text + hall.sysop.ok("show", "Pip") + hall.sysop.ok("players", "--json")
    ).encode()
    for each in (code, new):
        assert each.encode() not in kept and each.replace("-", "").encode() not in kept


@pytest.mark.parametrize("dash", ["", " ", " - "])
async def test_case_spaces_and_dashes_are_forgiven(hall, code, dash):
    assert await code_works(hall, f" {code.lower().replace('-', dash)} ")


async def test_keys_typed_ahead_of_it_all_count_and_it_waits_at_the_menu(hall):
    hall.dice.line_up("65")
    pip = await hall.dial()
    await pip.see("Press Enter")
    await pip.type(f"\rPip\ry{PASSWORD}\r{PASSWORD}\r0400 u\r", r"Pip .*\$600")
    await step(pip, "5", "Your bet.* 5")
    await step(pip, "\bq0", "Your bet")
    assert not CODE.search(pip.text)
    await pip.to_menu()
    assert await code_works(hall, await code_shown(pip))


async def test_it_stays_to_be_written_down_and_is_then_not_shown_again(hall):
    pip, code = await newcomer(hall)
    await asyncio.sleep(100)
    await pip.type("x", "does nothing")
    assert code in pip.text
    await pip.open("craps")
    await pip.to_menu()
    assert code not in pip.text
    again = await hall.dial()
    await again.sign_in()
    await again.type("oa", "Recovery code +made")
    assert not CODE.search(again.raw.decode("cp437"))


async def test_plain_text_says_it_once(hall):
    pip, code = await newcomer(hall, **PLAIN)
    await step(pip, "5", "Your bet")
    await step(pip, "/menu\r", "Pick a game")
    assert pip.raw.count(code.encode()) == 1


@pytest.mark.parametrize("settings", ["limits.wrong_passwords_per_address = 2"])
async def test_wrong_codes_and_wrong_passwords_share_one_limit(hall, code):
    thief = await at_password(hall)
    await thief.type("a guess\r", "password is wrong")
    await thief.type(f"?\r{WRONG}\r", "code is wrong")
    await thief.type(f"{code}\r", "Too many wrong passwords from your address")
    await (await at_password(hall)).type(f"{PASSWORD}\r", "Too many wrong passwords from")


async def test_each_wrong_code_waits_longer_and_the_third_ends_the_call(hall, code):
    thief, took = await at_password(hall), []
    await thief.type("?\rtoo short\r", "has 16 letters and digits")
    for _ in range(2):
        began = hall.clock()
        await thief.type(f"{WRONG}\r", "One moment")
        await thief.see("code is wrong")
        took.append(hall.clock() - began)
    assert took[0] >= 1 and took[1] >= 2
    await thief.type(f"{WRONG}\r", "Too many wrong")
    await thief.dropped()


async def test_of_two_uses_at_once_only_the_first_counts(hall, code):
    one, other = await at_password(hall), await at_password(hall)
    for caller in (one, other):
        await step(caller, f"?\r{code}\r", "Choose a new password")
    await step(one, "the first\rthe first\r", "Pick a game")
    await other.type("the second\rthe second\r", "just been used or replaced")
    await (await hall.dial()).sign_in("Pip", "the first")


async def test_a_banned_player_changes_nothing_with_it(hall, code):
    hall.sysop.ok("ban", "Pip")
    pip = await at_password(hall)
    await pip.type(f"?\r{code}\ra new secret\ra new secret\r", "closed the hall to you")
    hall.sysop.ok("unban", "Pip")
    assert await code_works(hall, code)


async def test_using_it_is_no_way_to_stop_a_turn_clock(hall, code):
    pair = [await hall.tables.caller(name) for name in ("Pip", "Zed")]
    hall.dice.line_up(DEAL)
    table = await hall.tables.sit_down(*pair, "dice21", 5)
    for caller in pair:
        await ask_for_clock(hall, caller, table)
    pip = await at_password(hall)
    await pip.type(f"?\r{code}\ra new secret\ra new secret\r", "DICE 21")
    assert (await hall.tables.seat(pair[1], table)).seating.clock
    assert "is off" not in pip.text


async def test_an_older_account_has_none_until_it_gives_its_password(hall):
    await hall.store.write(players.sign_up, "Pip", hash_password(PASSWORD))
    await (await at_password(hall)).type("?\r", "has no recovery code. The sysop can")
    assert "Recovery" in (shown := hall.sysop.ok("show", "Pip")) and "has a code" not in shown
    pip = await hall.dial()
    await pip.sign_in()
    await pip.type("o", "has no recovery code")
    await pip.type("ara guess\r", "password is wrong")
    assert not CODE.search(pip.raw.decode("cp437"))
    await step(pip, f"{PASSWORD}\r", "Do what")
    assert await code_works(hall, await code_shown(pip))
    await pip.type("q", "has a recovery code")
    assert "has a code" in hall.sysop.ok("show", "Pip")


@pytest.mark.parametrize(
    "keys",
    [f"oar{PASSWORD}\r", f"ow{PASSWORD}\rthe next\rthe next\r", "ow?\r{}\rthe next\rthe next\r"],
    ids=["renewed", "new password", "used while signed in"],
)
async def test_a_new_one_ends_the_old(hall, code, keys):
    pip = await hall.dial()
    await pip.sign_in()
    await pip.type(keys.format(code), CODE)
    assert not await code_works(hall, code)
    assert await code_works(hall, await code_shown(pip))
    await step(pip, F3, "Pick a game")


async def test_the_sysops_reset_ends_it_and_the_next_sign_in_brings_another(hall, code):
    hall.sysop.ok("password", "Pip", typed="from the sysop\n")
    assert not await code_works(hall, code)
    pip = await hall.dial()
    await pip.sign_in("Pip", "from the sysop")
    assert await code_works(hall, await code_shown(pip))


async def test_it_follows_a_rename_and_outlasts_a_fresh_start(hall, code):
    hall.sysop.ok("rename", "Pip", "Pop")
    hall.sysop.ok("start-afresh", "--yes")
    await newcomer(hall, "Pip")
    assert not await code_works(hall, code, "Pip")
    assert await code_works(hall, code, "Pop")


async def test_after_a_merge_each_works_until_one_is_used(hall, code):
    _, zeds = await newcomer(hall, "Zed")
    hall.sysop.ok("merge", "Pip", "Zed", "--yes")
    assert await code_works(hall, zeds, "Zed")
    await recover(hall, code)
    assert not await code_works(hall, zeds, "Zed")


@pytest.mark.parametrize("is_deleted", [False, True])
async def test_a_restore_revives_no_used_code(hall, code, tmp_path, is_deleted):
    await hall.tables.hang_up(await hall.tables.caller("Zed"))
    hall.sysop.ok("backup", tmp_path / "saved.db")
    pip = await recover(hall, code)
    new = await code_shown(pip)
    await pip.hang_up()
    await asyncio.sleep(0.1)
    if is_deleted:
        hall.sysop.ok("delete", "Pip", "--yes")
    hall.sysop.ok("restore", tmp_path / "saved.db", "--yes")
    assert not await code_works(hall, code)
    assert await code_works(hall, new) != is_deleted
