"""The commands that only read."""

import json

import pytest

from door.config import load_config, starter_text
from door.store import calendar
from engine.games import GAMES
from tests.support.desk import DAY, run

READERS = [("players",), ("show", "Pip"), ("who",), ("rounds",), ("replay", 1), ("check",)]
WRITERS = [("adjust", "Pip", 5, "why"), ("ban", "Pip"), ("end-season", "--yes"), ("backup",)]


@pytest.mark.parametrize("command", READERS + WRITERS)
def test_no_command_creates_a_database(tmp_path, command):
    outcome = run("sysop", *command, "--data", tmp_path / "none")
    assert outcome.status == 2 and f"no database at {tmp_path}/none/dicehall.db" in outcome.err
    assert not list(tmp_path.iterdir())


async def test_readers_name_the_database_and_leave_the_calendar_to_writers(hall):
    await hall.play(await hall.call("Pip"), "chuck")
    hall.sql("UPDATE hall SET day = '2020-01-15'")
    before = hall.contents()
    for command in READERS:
        outcome = hall.sysop(*command)
        assert (outcome.status, outcome.err) == (0, f"Reading {hall.path}\n")
    assert hall.contents() == before
    hall.ok("unban", "Pip")
    assert hall.sql("SELECT season FROM hall") == [(2,)]


async def test_players_counts_money_that_is_out(hall):
    assert (hall.ok("players"), hall.money()) == ("Nobody has called yet.\n", {})
    pip, zed = await hall.call("Pip"), await hall.call("Zed")
    await hall.begin(pip, "liar", "bet 30")
    await hall.offer(pip, zed, stake=5)
    await hall.sit_down(pip, zed, stake=40)
    assert hall.money() == {"Pip": (925, 75), "Zed": (960, 40)}
    assert hall.ok("players").splitlines()[1].split()[:3] == ["Pip", "$925", "$75"]


async def test_who_shows_only_calls_whose_process_lives(hall):
    await hall.hang_up(await hall.call("Zed"))
    await hall.call("Pip")
    assert hall.ok("who").splitlines()[1].split()[:4] == ["Pip", "telnet", "3", "192.0.2.7"]
    assert "Zed" not in hall.ok("who")
    hall.stop()
    assert hall.ok("who") == "Nobody is on.\n"


async def test_replay_agrees_with_every_line_of_rounds(hall):
    pip, zed = await hall.call("Pip"), await hall.call("Zed")
    for game in (*GAMES, "daily"):
        await hall.play(pip, game)
    await hall.play_out(zed, pip, await hall.sit_down(zed, pip, "yahtsee"))
    await (await hall.begin(zed, "yahtsee")).play("quit")
    await hall.begin(pip, "liar", "bet 30")
    printed = hall.ok("rounds")
    lines = [json.loads(line) for line in printed.splitlines()]
    results = [json.loads(line) for line in run("replay", typed=printed).out.splitlines()]
    assert [line["id"] for line in lines] == list(range(1, 15))
    for line, result in zip(lines, results, strict=True):
        assert result["finished"]
        assert all(line.get(key, "no") == result.get(key, "no") for key in ("net", "score"))
        assert f"Round {line['id']}: " in hall.ok("replay", line["id"])
    assert (lines[12]["player"], lines[12]["opponent"]) == ("Zed", "Pip")
    assert len(hall.ok("rounds", "--player", "zed").splitlines()) == 2


async def test_a_round_is_told_move_by_move_with_its_money(hall):
    table = await hall.table(await hall.call("Pip"), "underover")
    hall.chance.dice = lambda roll: (6, 5)
    await table.play("bet 400 over")
    lines = [" ".join(line.split()) for line in hall.ok("replay", 1).splitlines()]
    assert lines[:5] == [
        "Round 1: Under/Over. Pip against the house.",
        "",
        "1. Pip: bet 400 over",
        "Pip rolls 6 5",
        "the bet on over comes to +$400",
    ]
    assert lines[-2].endswith("Pip stake -$400") and lines[-1].endswith("Pip payout +$800")
    assert hall.sysop("replay", 2).status == 2


async def test_an_open_rounds_dice_are_shown_only_on_request(hall):
    table = await hall.begin(await hall.call("Pip"), "liar", "bet 30")
    houses = " ".join(map(str, table.played.game.hands[1]))
    hidden, revealed = (hall.ok("replay", table.row.id, *flag) for flag in ([], ["--reveal"]))
    assert "dice are hidden" in hidden and "the house rolls ? ? ? ? ?" in hidden
    assert houses not in hidden
    assert "players have not seen" in revealed and f"the house rolls {houses}" in revealed


async def test_a_dailys_dice_are_hidden_until_its_day_is_over(hall):
    row = await hall.play(await hall.call("Pip"), "daily")
    first = f"Pip rolls {' '.join(json.loads(row.record)['faces'][:5])}"
    assert first not in hall.ok("replay", row.id)
    hall.store.clock.ahead = 2 * DAY
    await hall.store.write(calendar.catch_up)
    assert first in hall.ok("replay", row.id)


async def test_names_print_inert(hall):
    name = "|04@HANGUP@\x1b[2J\x01rZed"
    await hall.play(await hall.call(name, "ATTIC"), "chuck")
    commands = [("players",), ("show", name), ("who",), ("replay", 1), ("mute", name)]
    outcomes = [hall.sysop(*command) for command in [*commands, ("delete", name), ("ban", "|04")]]
    for outcome in outcomes:
        assert "!04" in outcome.out + outcome.err
        assert not set(outcome.out + outcome.err.replace(str(hall.path), "")) & set("|@\x1b\x01")


def test_the_starter_config_is_the_defaults(tmp_path):
    file = tmp_path / "config.toml"
    assert run("sysop", "config").out == starter_text()
    assert run("sysop", "config", file).status == 0
    assert load_config(file, tmp_path).money == load_config(None, tmp_path).money
    assert run("sysop", "config", tmp_path).status == 2
    assert run("sysop", "config", tmp_path / "no/such.toml").status == 2
    assert list(tmp_path.iterdir()) == [file]
