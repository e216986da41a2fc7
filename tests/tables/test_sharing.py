"""At a terminal, a round that is worth telling of has lines to copy."""

import pytest

from tests.support.tour import step

LINKED = '[server]\npublic_url = "https://dice.example/hall"'
WIN, LOSS = "61 66665" + " 11111" * 6, "61 11112 66666"


async def play_high_dice(hall, faces, name="Pip"):
    caller = await hall.call(name)
    hall.dice.line_up(faces)
    await caller.open("high", "Your bet")
    await caller.bet(5, then="Roll which")
    await caller.stand("Your bet")
    return caller


@pytest.mark.parametrize("settings", [LINKED])
@pytest.mark.parametrize("mode", ["/auto", "/plain"])
async def test_a_win_names_the_caller_and_links_to_the_game(hall, mode):
    caller = await play_high_dice(hall, WIN, "Zoë")
    await step(caller, f"{mode}\r*", "Select the lines")
    lines = [line.rstrip() for line in caller.lines]
    start = lines.index("High Dice at Dice Hall")
    outcome, reason, link = lines[start + 1 : start + 4]
    assert (outcome, link) == ("Zoe wins $5.", "https://dice.example/hall/games/high")
    assert reason.startswith("Zoe's 29 spots beat Old Hoot's")
    await step(caller, "\r", "Your bet")
    assert await hall.bankroll("Zoë") == 1005


async def test_a_loss_is_not_offered(hall):
    caller = await play_high_dice(hall, LOSS)
    assert "You lose" in caller.text and "share" not in caller.text


@pytest.mark.parametrize("settings", [LINKED])
async def test_a_round_between_callers_links_to_itself_and_the_farewell_to_the_hall(hall):
    pip, zed = await hall.call(), await hall.call("Zed")
    await pip.challenge("barbudi", 5, "Zed")
    hall.dice.line_up("61 66")
    await zed.accept()
    await pip.asked("The round is over")
    await step(pip, "*", "Select the lines")
    assert "https://dice.example/hall/rounds/1" in pip.text
    await pip.type("/quit\r", "On the web: https://dice.example/hall/")
