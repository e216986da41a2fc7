"""The commands that only read."""

import json

import pytest

from door.base.config_file import load_config, starter_text
from door.core import calendar
from engine.games import GAMES
from tests.support.hall_parts.sysop import run

READERS = [("players",), ("show", "Pip"), ("who",), ("rounds",), ("replay", 1), ("check",)]
WRITERS = [("adjust", "Pip", 5, "why"), ("ban", "Pip"), ("end-season", "--yes"), ("backup",)]


@pytest.mark.parametrize("command", READERS + WRITERS)
def test_no_command_creates_a_database(tmp_path, command):
    outcome = run("sysop", *command, "--data", tmp_path / "none")
    assert outcome.status == 2 and f"no database at {tmp_path}/none/dicehall.db" in outcome.err
    assert not list(tmp_path.iterdir())


async def test_readers_name_the_database_and_leave_the_calendar_to_writers(hall):
    await hall.tables.play_round(await hall.tables.caller("Pip"), "chuck")
    hall.query("UPDATE hall SET day = '2020-01-15'")
    before = hall.contents()
    for command in READERS:
        outcome = hall.sysop.run(*command)
        assert (outcome.status, outcome.err) == (0, f"Reading {hall.database}\n")
    assert hall.contents() == before
    hall.sysop.ok("unban", "Pip")
    assert hall.query("SELECT season FROM hall") == [(2,)]


async def test_players_counts_money_that_is_out(hall):
    assert (hall.sysop.ok("players"), hall.sysop.money()) == ("Nobody has called yet.\n", {})
    pip, zed = await hall.tables.caller("Pip"), await hall.tables.caller("Zed")
    await hall.tables.leave_open(pip, "liar", "bet 30")
    await hall.tables.offer(pip, zed, stake=5)
    await hall.tables.sit_down(pip, zed, stake=40)
    assert hall.sysop.money() == {"Pip": (925, 75), "Zed": (960, 40)}
    assert hall.sysop.ok("players").splitlines()[1].split()[:3] == ["Pip", "$925", "$75"]


async def test_who_shows_only_calls_whose_process_lives(hall):
    await hall.tables.hang_up(await hall.tables.caller("Zed"))
    await hall.tables.caller("Pip")
    assert hall.sysop.ok("who").splitlines()[1].split()[:4] == ["Pip", "telnet", "3", "10.0.2.7"]
    assert "Zed" not in hall.sysop.ok("who")
    hall.close_store()
    assert hall.sysop.ok("who") == "Nobody is on.\n"


async def test_replay_agrees_with_every_line_of_rounds(hall):
    pip, zed = await hall.tables.caller("Pip"), await hall.tables.caller("Zed")
    for game in (*GAMES, "daily"):
        await hall.tables.play_round(pip, game)
    await hall.tables.play_out(zed, pip, await hall.tables.sit_down(zed, pip, "yahtsee"))
    await (await hall.tables.leave_open(zed, "yahtsee")).play("quit")
    await hall.tables.leave_open(pip, "liar", "bet 30")
    printed = hall.sysop.ok("rounds")
    lines = [json.loads(line) for line in printed.splitlines()]
    results = [json.loads(line) for line in run("replay", typed=printed).out.splitlines()]
    assert [line["id"] for line in lines] == list(range(1, len(GAMES) + 4))
    for line, result in zip(lines, results, strict=True):
        assert result["finished"]
        assert all(line.get(key, "no") == result.get(key, "no") for key in ("net", "score"))
        assert f"Round {line['id']}: " in hall.sysop.ok("replay", line["id"])
    assert (lines[-2]["player"], lines[-2]["opponent"]) == ("Zed", "Pip")
    assert len(hall.sysop.ok("rounds", "--player", "zed").splitlines()) == 2


async def test_a_round_is_told_move_by_move_with_its_money(hall):
    table = await hall.tables.open(await hall.tables.caller("Pip"), "underover")
    hall.dice.dice = lambda roll: (6, 5)
    await table.play("bet 400 over")
    lines = [" ".join(line.split()) for line in hall.sysop.ok("replay", 1).splitlines()]
    assert lines[:5] == [
        "Round 1: Under/Over. Pip against the house.",
        "",
        "1. Pip: bet 400 over",
        "Pip rolls 6 5",
        "the bet on over comes to +$400",
    ]
    assert lines[-2].endswith("Pip stake -$400") and lines[-1].endswith("Pip payout +$800")
    assert hall.sysop.run("replay", 2).status == 2


async def test_an_open_rounds_dice_are_shown_only_on_request(hall):
    table = await hall.tables.leave_open(await hall.tables.caller("Pip"), "liar", "bet 30")
    houses = " ".join(map(str, table.played.game.hands[1]))
    hidden, revealed = (hall.sysop.ok("replay", table.row.id, *flag) for flag in ([], ["--reveal"]))
    assert "dice are hidden" in hidden and "the house rolls ? ? ? ? ?" in hidden
    assert houses not in hidden
    assert "players have not seen" in revealed and f"the house rolls {houses}" in revealed


async def test_a_dailys_dice_are_hidden_until_its_day_is_over(hall):
    row = await hall.tables.play_round(await hall.tables.caller("Pip"), "daily")
    first = f"Pip rolls {' '.join(json.loads(row.record)['faces'][:5])}"
    assert first not in hall.sysop.ok("replay", row.id)
    hall.clock.advance(2)
    await hall.store.write(calendar.catch_up)
    assert first in hall.sysop.ok("replay", row.id)


async def test_names_print_inert(hall):
    name = "|04@HANGUP@\x1b[2J\x01rZed"
    await hall.tables.play_round(await hall.tables.caller(name, "ATTIC"), "chuck")
    commands = [("players",), ("show", name), ("who",), ("replay", 1), ("mute", name)]
    outcomes = [
        hall.sysop.run(*command) for command in [*commands, ("delete", name), ("ban", "|04")]
    ]
    for outcome in outcomes:
        assert "!04" in outcome.out + outcome.err
        assert not set(outcome.out + outcome.err.replace(str(hall.database), "")) & set(
            "|@\x1b\x01"
        )


def test_the_starter_config_is_the_defaults(tmp_path):
    file = tmp_path / "config.toml"
    assert run("sysop", "config").out == starter_text()
    assert run("sysop", "config", file).status == 0
    assert load_config(file, tmp_path).money == load_config(None, tmp_path).money
    assert run("sysop", "config", tmp_path).status == 2
    assert run("sysop", "config", tmp_path / "no/such.toml").status == 2
    assert list(tmp_path.iterdir()) == [file]
