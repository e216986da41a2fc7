"""Changing one player."""

import pytest
from argon2 import PasswordHasher

from door.base.errors import CallEnded, Refused
from door.core import signals
from door.core.accounts import players
from door.core.rounds import seating


async def told(hall, caller):
    found = await hall.store.read(signals.since, 0)
    return [signal for signal in found if signal.player == caller.player]


async def assert_call_ended(hall, caller, why):
    last = next(s for s in await told(hall, caller) if s.ends_call == caller.call)
    assert why in last.reason
    with pytest.raises(CallEnded):
        await (await hall.tables.open(caller, "underover")).play("bet 1 under")


def richest(hall):
    return (hall.config.data / "bulletins/richest.txt").read_text()


@pytest.mark.parametrize(
    ("amount", "held"), [("250", 1250), ("-50", 950), ("+$1,500", 2500), ("-1000", 0)]
)
async def test_adjust_moves_money_by_the_ledger_and_tells_the_caller(hall, amount, held):
    pip = await hall.tables.caller("Pip")
    assert f"Pip now has ${held:,}" in hall.sysop.ok("adjust", "pip", amount, "line noise")
    assert hall.sysop.money() == {"Pip": (held, 0)}
    assert [signal.ends_call for signal in await told(hall, pip)] == [None]
    assert "line noise" in hall.sysop.ok("show", "Pip")
    assert "line noise" in (hall.config.data / "dicehall.log").read_text()
    assert f"${held:,}" in richest(hall)
    hall.sysop.ok("check")


async def test_a_bad_adjustment_changes_nothing(hall):
    await hall.tables.caller("Pip")
    before = hall.contents()
    for amount in ("-1001", "0", "nan", "2.5", "1e2", "1_0", "²", "1,0", "9" * 5000, "9" * 10):
        assert hall.sysop.run("adjust", "Pip", amount, "why").status == 2, amount
    assert hall.sysop.run("adjust", "Pip", "5", " ").status == 2
    assert hall.sysop.run("adjust", "Pip", "5", "why", "--dta", "x").status == 2
    assert 'Did you mean "Pip"?' in hall.sysop.run("adjust", "Pipp", "5", "why").err
    assert hall.contents() == before


async def test_a_change_stands_when_the_bulletins_cannot_be_written(hall):
    await hall.tables.caller("Pip")
    (hall.config.data / "bulletins").touch()
    outcome = hall.sysop.run("adjust", "Pip", "5", "why")
    assert outcome.status == 0 and "bulletins were not refreshed" in outcome.err
    assert hall.sysop.money() == {"Pip": (1005, 0)}


async def test_rename_changes_the_login_too(hall):
    pip = await hall.tables.caller("Pip")
    hall.sysop.ok("rename", "Pip", "  Sir   Pip ")
    await assert_call_ended(hall, pip, "renamed you Sir Pip")
    assert await hall.store.read(players.account, "sir pip") == (pip.player, "hash of Pip")
    assert await hall.store.read(players.account, "Pip") is None
    assert "Sir Pip" in richest(hall)
    hall.sysop.ok("rename", "Sir Pip", "SIR PIP")
    assert list(hall.sysop.money()) == ["SIR PIP"]


async def test_a_boards_caller_keeps_a_new_name(hall):
    pip = await hall.tables.caller("Pip", "ATTIC")
    hall.sysop.ok("rename", "Pip", "Pippin")
    assert (await hall.tables.caller("Pip", "ATTIC")).player == pip.player
    assert list(hall.sysop.money()) == ["Pippin"]


async def test_rename_refuses_a_name_that_could_not_be_used(hall):
    await hall.tables.caller("Pip")
    await hall.tables.caller("Zed", "ATTIC")
    await hall.tables.caller("Zed")  # shown as "Zed (hall)", with the login "zed"
    hall.sysop.ok("rename", "Zed", "Zeb")
    for name in ("zéb", "Zed", "", "\x1b", "x" * 31, "Guest", "?!"):
        assert hall.sysop.run("rename", "Pip", name).status == 2, name
    assert set(hall.sysop.money()) == {"Pip", "Zeb", "Zed (hall)"}


async def test_a_ban_shuts_a_player_out_until_it_is_lifted(hall):
    pip, zed = await hall.tables.caller("Pip"), await hall.tables.caller("Zed")
    await hall.tables.leave_open(pip, "liar", "bet 30")
    await hall.tables.offer(zed, pip)
    await hall.tables.offer(pip, None)
    hall.sysop.ok("ban", "Pip")
    await assert_call_ended(hall, pip, "closed the hall")
    with pytest.raises(Refused):
        await hall.tables.caller("Pip")
    assert hall.sysop.money() == {"Pip": (970, 30), "Zed": (1000, 0)}
    assert "Pip" not in richest(hall) and "banned" in hall.sysop.ok("players")
    hall.sysop.ok("unban", "Pip")
    assert (await hall.tables.open(await hall.tables.caller("Pip"), "liar")).view().staked == 30
    assert "Pip" in richest(hall)
    hall.sysop.ok("check")


async def test_mute_takes_table_chat_away(hall):
    pip, zed = await hall.tables.caller("Pip"), await hall.tables.caller("Zed")
    table = await hall.tables.seat(pip, round_id := await hall.tables.sit_down(pip, zed))
    await table.say("rude")
    hall.sysop.ok("mute", "Pip")
    with pytest.raises(Refused, match="muted"):
        await table.say("ruder")
    assert (await hall.store.read(seating.for_player, zed.player, round_id)).said == ""
    hall.sysop.ok("unmute", "Pip")
    await table.say("sorry")
    assert (await hall.store.read(seating.for_player, zed.player, round_id)).said == "sorry"


async def test_a_password_is_read_from_stdin_and_written_nowhere(hall):
    pip = await hall.tables.caller("Pip")
    outcome = hall.sysop.run("password", "Pip", typed="open sesame\r\n")
    await assert_call_ended(hall, pip, "changed your password")
    _, stored = await hall.store.read(players.account, "Pip")
    assert PasswordHasher().verify(stored, "open sesame")
    assert "sesame" not in outcome.out + outcome.err
    assert b"sesame" not in (hall.config.data / "dicehall.log").read_bytes()


async def test_a_password_that_could_not_be_used_is_refused(hall):
    await hall.tables.caller("Pip")
    await hall.tables.caller("Zed", "ATTIC")
    before = hall.contents()
    for typed in ("", "ab\n", "x" * 61, "tab\tbed word"):
        assert hall.sysop.run("password", "Pip", typed=typed).status == 2
    assert hall.sysop.run("password", "Pip", "open sesame").status == 2
    assert "has no password" in hall.sysop.run("password", "Zed", typed="open sesame").err
    assert hall.contents() == before


@pytest.mark.parametrize("typed", ["", "n\n", "\n"])
async def test_whatever_destroys_data_asks_first(hall, tmp_path, typed):
    await hall.tables.hang_up(await hall.tables.caller("Pip"), await hall.tables.caller("Zed"))
    hall.sysop.ok("backup", tmp_path / "copy.db")
    hall.sysop.ok("adjust", "Pip", "5", "since the backup")
    before, files = hall.contents(), (tmp_path / "copy.db", hall.config_file)
    texts = [file.read_bytes() for file in files]
    for command in (
        ("delete", "Pip"),
        ("merge", "Pip", "Zed"),
        ("end-season",),
        ("restore", files[0]),
        ("backup", files[0]),
        ("config", files[1]),
    ):
        outcome = hall.sysop.run(*command, typed=typed)
        assert outcome.status == 2 and "[y/N]" in outcome.err, command
    assert hall.contents() == before and [file.read_bytes() for file in files] == texts


async def test_delete_costs_other_players_nothing(hall):
    pip, zed, ada = [await hall.tables.caller(name) for name in ("Pip", "Zed", "Ada")]
    shared = await hall.tables.play_out(pip, zed, await hall.tables.sit_down(pip, zed, "barbudi"))
    zed_had = hall.sysop.money()["Zed"][0]
    for game in ("chuck", "yahtsee", "daily"):
        await hall.tables.play_round(pip, game)
    await hall.tables.leave_open(pip, "liar", "bet 30")
    await hall.tables.offer(pip, None)
    await hall.tables.offer(ada, pip)
    await hall.tables.sit_down(pip, zed, stake=10)
    await hall.tables.sit_down(zed, pip, stake=7)

    hall.sysop.ok("delete", "Pip", typed="y\n")
    assert (await told(hall, pip))[-1].player == pip.player
    assert hall.sysop.money() == {"Ada": (1000, 0), "Zed": (zed_had + 17, 0)}
    assert "a deleted player against Zed" in hall.sysop.ok("replay", shared)
    assert "a deleted player" in hall.sysop.ok("show", "Zed")
    assert "pip" not in repr(hall.contents()).casefold()
    assert len(await hall.store.read(seating.results, zed.player)) == 3
    hall.sysop.ok("check")

    assert (await hall.tables.caller("Pip")).player > ada.player
    hall.sysop.ok("delete", "Zed", "--yes")
    hall.sysop.ok("delete", "Ada", "--yes")
    assert hall.sysop.ok("check") == "All is sound: 1 player and 0 rounds.\n"
