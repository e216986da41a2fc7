"""The screens that show other callers, when there are plenty to show; and the hall's sign."""

import re

import pytest

from tests.support.busy_hall import busy_tour, open_busy_hall, regular_calls


@pytest.fixture
async def busy(tmp_path):
    async with open_busy_hall(tmp_path) as hall:
        yield hall


async def test_a_busy_hall_keeps_clear_of_its_frame(busy):
    caller, texts = await regular_calls(busy), {}

    def look(name):
        texts[name] = caller.text
        assert all(line[0] == line[78] == "║" for line in caller.lines[2:19]), caller.text
        assert not re.search(r"║\w|[\w.]║", caller.text), caller.text

    await busy_tour(caller, look)
    assert re.search("Snake Eyes +Craps ║", texts["busy-lobby"])
    assert re.search("Hall of fame.*\n.*News", texts["busy-scores-1"])
    assert "1 OF 9" in texts["busy-scores-1"] and "1 OF 6" in texts["busy-record-1"]
    assert not [name for name, text in texts.items() if re.search(r"prov\w*~", text)]


async def test_a_busy_hall_reads_well_at_40_columns(busy):
    caller = await regular_calls(busy, size=(40, 60))
    await busy_tour(caller, lambda name: None)
    said = caller.raw.decode("ascii", "replace")
    assert "L, Lobby: 1 challenge for you;" in " ".join(said.split())
    assert "\nA challenge: L, " in said
    assert ", about " in said and "?." not in said


@pytest.mark.parametrize(
    ("settings", "shown"),
    [
        ("", "██  ██  ██  ██     ██▄▄▄    ██▄▄██"),
        ('hall.name = "Room 101"', "█▄▀ █ █ █ █ ███"),
        ('hall.name = "The Old Bone Yard Club"', "T H E   O L D   B O N E"),
        ('hall.name = "Würfelhalle"', "WÜRFELHALLE"),
    ],
    ids=["bold", "narrow", "spaced", "accented"],
)
async def test_the_sign_has_the_halls_name_as_large_as_it_can_be(pip, shown):
    assert shown in pip.lines[3]
