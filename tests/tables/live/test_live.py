"""Two callers at one table. Each has a hall of their own, as two doors would."""

import asyncio

import pytest

from tests.support.caller import F3
from tests.support.hall import open_hall
from tests.support.tour import step


@pytest.fixture
async def other(tmp_path, hall):
    async with open_hall(tmp_path, clock=hall.clock) as second:
        yield second


async def meet(hall, other, game, faces):
    pip, zed = await hall.call(), await other.call("Zed")
    await zed.open("lobby", "Your choice")
    await pip.challenge(game, 50)
    await zed.see(r"1 Pip .*\$50 wants a game")
    other.dice.line_up(faces)
    await step(zed, "1", "will play you")
    await zed.type("y")
    return pip, zed


async def test_liar_dice_keeps_each_hand_from_the_other_link(hall, other):
    pip, zed = await meet(hall, other, "liar", "61 33452 66661 2")
    await pip.asked("Will these dice do")
    await pip.type("/plain\r?", "no hints against another caller")
    await zed.type("/plain\r")
    await pip.type("y\rh\r")
    await zed.see("Pip claims 3 3 2 4 5")
    await zed.type("r\r5\r22234\r")
    await pip.see("Zed re-rolls 1 die")
    await pip.asked("Your claim")
    assert b"6 6 6 6" not in pip.raw and b"four sixes" not in pip.raw
    assert b"3 3 4 5 2" not in zed.raw
    await pip.type("l\r", r"Zed shows 6 6 6 6 2: true\.\s+You lose \$50")
    await zed.see(r"You win \$50")
    assert (await hall.bankroll(), await hall.bankroll("Zed")) == (950, 1050)
    await zed.type("v", "Pip claimed 3 3 2 4 5")


async def test_a_round_goes_on_a_turn_a_call(hall, other):
    await (await other.call("Zed")).hang_up()
    pip = await hall.call()
    await pip.type("lc450\rnobody\r", "No one player has that name")
    await step(pip, "ze\r", "challenge to Zed stands")
    await pip.hang_up()
    zed = await other.call("Zed")
    assert "* challenge" in zed.text
    other.dice.line_up("16 666 5")
    hall.dice.line_up("56")
    await zed.accept("Roll or stand")
    await step(zed, "s\r", "Waiting for Pip, who is not on")
    await zed.type(F3, "Lobby +their move")
    await step(zed, "45\r", "Roll or stand|Your bet")  # the house's table is still free
    pip = await hall.call()
    await step(pip, "l1", "You have 16")
    await pip.stand(r"You lose \$50")
    await zed.type(F3 + "l", r"Pip +Dice 21 +\+\$50")


async def test_chat_is_text_and_can_be_muted(hall, other):
    pip, zed = await meet(hall, other, "poker", "61")
    await zed.asked("Waiting for Pip")
    await pip.asked("Roll which")
    await pip.type("12")
    await zed.type('"|04hi @HANGUP@\r', "You say")
    await pip.see(r"Zed says: \|04hi @HANGUP@")
    assert pip.prompt.endswith(" 12")
    await zed.type('"again\r', "You say: again")
    await pip.type("/chat\r", "muted")
    await pip.until(lambda: "HANGUP" not in pip.text)


async def test_a_rematch_and_a_refusal(hall, other):
    pip, zed = await meet(hall, other, "barbudi", "61 33")
    await pip.see(r"You win \$50")
    await step(pip, "r", "challenge to Zed stands")
    await zed.see("Pip offers a rematch")
    await step(zed, "r", r"Pip will play you for \$50")
    await zed.type("d", "declined")
    await pip.see("Any stake is back")
    assert await hall.bankroll() == 1050


async def test_yahtsee_on_two_cards(hall, other):
    pip, zed = await meet(hall, other, "yahtsee", "66562")
    await pip.asked("Roll which")
    hall.dice.line_up("12345")
    await step(pip, "x\r", "Waiting for Zed")
    await zed.see(r"Large straight +\+40")
    assert zed.lines[8][5:26].split() == ["Sixes", "+0", "18"]
    await zed.type("0\rq\r", r"Abandon the game, and lose \$50")
    await zed.type("y\r")
    await pip.see(r"18 against 0\. You win \$50")


async def test_a_forfeit_is_found_on_the_next_call(hall, other):
    pip, zed = await meet(hall, other, "dice21", "16")
    await zed.asked("Roll or stand")
    await zed.hang_up()
    await pip.asked("Waiting for Zed, who is not on")
    await pip.hang_up()
    await hall.expect_calls(8)
    hall.clock.advance(8)
    pip = await hall.call(quick=False)
    assert "$1,050" in pip.lines[0] and "You beat Zed at Dice 21: +$50." in pip.text
    await pip.type("lx", "Zed forfeits")


async def test_no_line_of_chat_is_lost(hall, other):
    pip, zed = await meet(hall, other, "poker", "61")
    await zed.asked("Waiting for Pip")
    await pip.asked("Roll which")
    await step(pip, '"half a thou', "Say: half a thou")
    long = "Those who roll the bones at midnight seldom sleep well, they say in the town"
    await zed.type(f'"{long}\r"one\r"two\r', "You say: two")
    await pip.see(r"(?s)seldom sleep well.*town.*Zed says: one.*Zed says: two")
    assert pip.prompt.endswith("Say: half a thou")
    await pip.type("ght\r", "You say: half a thought")
    await zed.see("Pip says: half a thought")


async def test_a_line_that_must_wait_is_kept_to_send_again(hall, other):
    pip, zed = await meet(hall, other, "poker", "61")
    await zed.asked("Waiting for Pip")
    await zed.type('"spam\r' * 10 + '"once more\r', "every few seconds")
    await zed.settle("Say: once more")
    hall.clock.advance(1 / 1440)
    zed.send("\r")
    await pip.see("Zed says: once more")


async def test_waiting_for_an_opponent_who_is_on_is_not_idling(tmp_path, hall):
    async with open_hall(tmp_path, "[time]\nidle_seconds = 3", clock=hall.clock) as strict:
        pip, zed = await meet(hall, strict, "poker", "61")
        await zed.asked("Waiting for Pip")
        await asyncio.sleep(4)
        assert not zed.closed and "Still there" not in zed.text
        await pip.hang_up()
        await zed.see("idle too long")


async def test_the_farewell_knows_of_a_live_turn(hall, other):
    _, zed = await meet(hall, other, "poker", "61")
    await zed.asked("Waiting for Pip")
    await zed.leave(linger=True)
    await zed.see("Your moves are saved")
