"""Data stored by every release opens whole. Never change a sample here; add one."""

import gzip
import json
from importlib.metadata import version
from pathlib import Path

import pytest

from tests.support.caller import F3
from tests.support.clock import Clock
from tests.support.hall import open_hall
from tests.support.installed import InstalledHall
from tests.support.menu import MENU_KEYS
from tests.support.releases import PASSWORD, contents
from tests.support.tour import step

SAMPLES = sorted(Path(__file__).parent.glob("*.db.gz"))
RESUMES = {
    "liar": "Your claim",
    "poker": "2 re-rolls left",
    "high": "5 re-rolls left",
    "dice21": "Roll or stand",
    "craps": "Another bet",
    "big6": "Another bet",
    "yahtsee": "1 re-roll left",
}


def test_this_release_has_a_sample():
    assert f"{version('dicehall')}.db.gz" in [sample.name for sample in SAMPLES]


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda sample: sample.name)
async def test_it_opens_whole_and_plays_on(sample, tmp_path):
    held = json.loads(sample.with_name(sample.name.replace(".db.gz", ".json")).read_text())
    (tmp_path / "data").mkdir()
    (tmp_path / "data/dicehall.db").write_bytes(gzip.decompress(sample.read_bytes()))
    clock = Clock(held.pop("at"))
    async with open_hall(tmp_path, '[hall]\ntimezone = "UTC"', clock=clock) as hall:
        assert await contents(hall.store) == held
        assert held["fame"]
        renee = await hall.dial()
        await renee.sign_in("Renée", PASSWORD)
        await renee.see("F1 Sound on")
        for game, prompt in RESUMES.items():
            await step(renee, MENU_KEYS[game], prompt)
            await step(renee, F3, "Pick a game")
        await renee.type("l", r"Pip +Liar Dice +\$12")
        assert "Barbudi" in renee.text and "Four-Five-Six" in renee.text
    hall.sysop.ok("check")
    InstalledHall(tmp_path).sysop("check")  # by the real clock, before or after the sample's days
