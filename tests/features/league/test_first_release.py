"""A board of release 1.0.0 in a league with one of today's."""

import json
import subprocess
import time

from tests.support.clock import Clock
from tests.support.league.boards import write_config
from tests.support.releases import RELEASES, release_command
from tests.support.skill.ratings import play_best


async def test_a_message_that_it_sent_is_listed_whole(broker, join):
    """Its own code sealed this, on the day after the Daily."""
    await broker.retain("barn", "dicehall/north/barn", (RELEASES / "1.0.0/league.txt").read_bytes())
    sent = json.loads((RELEASES / "1.0.0/league.txt").read_bytes()[65:])["standings"]
    attic = join(broker, "attic")
    assert (await attic.sync()).complaints == []
    assert await attic.listed("richest") == [("Ida", sent["richest"][0]["bankroll"], "barn")]
    for kind in ("yahtsee", "daily"):
        assert await attic.listed(kind) == [("Ida", sent[kind][0]["score"], "barn")]


async def test_it_works_both_ways(broker, join, rng, tmp_path):
    program = release_command("1.0.0")
    attic = join(broker, "attic", clock=(clock := Clock(time.time() - 86400)))
    daily = await attic.daily("Pip", rng)
    clock.advance(days=1)
    await play_best(attic, await attic.tables.caller("Zed"), rounds=4)
    await attic.daily("Zed", rng)  # a rating and a Daily so far, neither of which it knows
    await attic.grade()
    await attic.sync()
    config = write_config(tmp_path / "barn", "barn", **broker.login("barn"))
    command = [*program, "league", "sync", "--config", config]
    done = subprocess.run(command, capture_output=True, text=True, timeout=60, check=True)
    assert "1 other board listed, 1 updated." in done.stdout and "Board attic" not in done.stdout
    bulletins = tmp_path / "barn/data/bulletins"
    assert not (bulletins / "ratings.txt").exists()  # so it was the old program
    assert await attic.listed("daily") == [("Pip", daily, "attic")]
    for kind in ("richest", "yahtsee", "daily"):
        lines = json.loads((bulletins / f"league-{kind}.json").read_text())["lines"]
        heard = [(line["name"], line["value"], line["detail"]) for line in lines]
        assert heard == await attic.listed(kind) != []
    outcome = await attic.sync()
    assert (outcome.boards, outcome.complaints) == (1, [])
    assert "barn" in [board for _, _, board in await attic.listed("boards")]
    assert await attic.listed("ratings") == [("Zed", 2000, "attic")]
