"""The sysop's own picture in the main hall."""

import os

import pytest


@pytest.fixture
def settings():
    return '[hall]\nmenu_art = "menu.ans"'


def draw(hall, rows):
    lines = (b"\x1b[1;35mRow %02d " % row + b"\xb1" * 70 for row in range(1, rows + 1))
    (hall.folder / "menu.ans").write_bytes(b"\r\n".join(lines))


@pytest.mark.parametrize(
    ("rows", "shown", "lists_games"),
    [
        (1, 1, True),
        (11, 11, True),
        (12, 12, False),
        (14, 14, False),
        (15, 11, True),
        (99, 11, True),
    ],
)
async def test_keys_and_live_information_work_under_art(hall, rows, shown, lists_games):
    draw(hall, rows)
    pip = await hall.call()
    assert pip.text.count("Row ") == shown and pip.lines[1].startswith("Row 01")
    assert ("7 Four-Five-Six" in pip.text) == lists_games
    assert "$1,000" in pip.lines[0] and "L Lobby" in pip.text
    assert "Start here: 2 Poker Dice" in pip.lines[19]
    await hall.call("Zed")
    await pip.see("2 in the hall")
    await pip.open("yahtsee")
    await pip.start_turn()
    await pip.to_menu()
    assert (" Y Yahtsee *" if lists_games else "Rounds open: Y") in pip.text
    assert "Waiting for you: Y Yahtsee" in pip.lines[19]


BAD = {
    "missing": lambda file: None,
    "blank": lambda file: file.write_bytes(b"\x1b[2J  \r\n"),
    "a folder": lambda file: file.mkdir(),
    "a pipe": lambda file: os.mkfifo(file),
}


@pytest.mark.parametrize("fault", BAD)
async def test_without_usable_art_the_halls_own_is_shown(hall, fault):
    BAD[fault](hall.folder / "menu.ans")
    assert "START HERE" in (await hall.call()).text


async def test_new_art_is_shown_without_a_restart(hall, pip):
    draw(hall, 3)
    await pip.open("craps")
    await pip.to_menu()
    assert "Row 03" in pip.text
