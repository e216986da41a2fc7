"""Among other people a move ends with Enter, so a remark typed without the chat key is no move."""

import asyncio

import pytest

from tests.support.every_game import latest_round
from tests.support.tour import step

OFFERED = "That is no move. Say"


async def key_by_key(caller, keys):
    for key in keys:
        caller.send(key)
        await asyncio.sleep(0.06)


async def as_one_line(caller, keys):
    caller.send(keys.replace("\r", "\r\n"))


either_way = pytest.mark.parametrize("typist", [key_by_key, as_one_line])


def said(hall):
    return [text for (text,) in hall.query("SELECT text FROM chat")]


@pytest.fixture
async def zed(hall, pip):
    """At the menu, and challenged by Pip to a match of Dice 21."""
    zed = await hall.call("Zed")
    await step(pip, "lc4m50\rZed\r", "stands for seven days")
    hall.dice.line_up("61 666 666")
    return zed


@pytest.fixture
async def liar(hall, pip):
    """Zed, who is to answer Pip's first claim."""
    zed = await hall.call("Zed")
    await pip.challenge("liar", 50, "Zed")
    hall.dice.line_up("61 12246 33345")
    await zed.accept("Waiting")
    await pip.asked("dice do")
    await pip.type("y\r44432\r")
    await zed.settle("Your claim")
    return zed


@either_way
async def test_lol_calls_nobody_a_liar_and_one_more_enter_says_it(hall, pip, liar, typist):
    await typist(liar, "lol\r")
    await liar.asked(f'{OFFERED} "lol"')
    assert said(hall) == []
    await liar.type("\r")
    await pip.see("Zed says: lol")
    assert not latest_round(hall).over
    await typist(liar, "l\r")
    await liar.asked("The round is over")


async def test_a_slip_is_followed_by_the_move_and_is_not_said(hall, liar):
    await key_by_key(liar, "ll\rl\r")
    await liar.asked("The round is over")
    assert said(hall) == []


@pytest.mark.parametrize("claim", ["22345", "5555"])
async def test_a_bad_claim_gets_its_reason_and_is_not_offered_to_the_other_seat(liar, claim):
    await step(liar, f"{claim}\r", "Your claim")
    assert OFFERED.encode() not in liar.raw and liar.lines[20].strip()


async def test_only_enter_or_escape_leaves_a_line_of_chat(hall, pip, zed):
    await zed.accept("Waiting for Pip")
    await pip.settle("Roll or stand")
    await key_by_key(pip, '"hi\b\b\bsuch a nice roll\r')
    await zed.see("Pip says: such a nice roll")
    assert latest_round(hall).turn == 0


async def test_a_remark_goes_on_when_the_turn_comes_and_is_never_the_move(hall, pip, zed):
    await zed.accept("Waiting for Pip")
    await pip.settle("Roll or stand")
    await step(zed, "s", "Waiting for Pip. s")
    await pip.stand()
    await zed.settle("Roll or stand.* s$")
    await step(zed, "\r", f'{OFFERED} "s"')
    assert latest_round(hall).turn == 1


@either_way
@pytest.mark.parametrize("line", ["nice roll", "so close", "wow! you got 18", "! you win", "a/b"])
async def test_no_remark_stands_rolls_or_resigns(hall, pip, zed, typist, line):
    await zed.accept("Waiting for Pip")
    await pip.settle("Roll or stand")
    before = hall.query("SELECT state, record FROM rounds")
    for caller in (pip, zed):
        await typist(caller, f"{line}\r")
        await caller.settle(f"{OFFERED}|Roll or stand|Waiting")
    assert hall.query("SELECT state, record FROM rounds") == before


@pytest.mark.parametrize(
    ("key", "state"), [*zip("yand", ["open"] * 2 + ["withdrawn"] * 2, strict=True)]
)
async def test_a_challenge_takes_nothing_typed_before_it_and_then_one_key(hall, zed, key, state):
    await zed.type("l1ya", "too soon")
    assert hall.query("SELECT state FROM rounds") == [("offered",)]
    await step(zed, key, "Waiting|Your choice")
    assert hall.query("SELECT state FROM rounds") == [(state,)]


@pytest.mark.parametrize("line", ["are you there", "yo", "do you mind"])
async def test_a_whole_line_at_a_challenge_is_not_its_first_letter(hall, zed, line):
    await step(zed, "l1", "will play you")
    await step(zed, f"{line}\r\n", OFFERED)
    assert hall.query("SELECT state FROM rounds") == [("offered",)]


@pytest.mark.parametrize("settings", ["tables.chat = false"])
async def test_with_no_chat_it_is_only_refused(hall, liar):
    await liar.type("lol\r", "no move, and there is no chat")
    assert not latest_round(hall).over


async def test_ok_at_a_turns_first_roll_fills_no_box(hall, pip):
    zed = await hall.call("Zed")
    await pip.challenge("yahtsee", 5, "Zed")
    hall.dice.line_up("12345 12345 66662")
    await zed.accept("Waiting")
    for caller in (pip, zed):
        await caller.settle("Roll which")
        await caller.type("l\r")
    await pip.settle("Your roll")
    await key_by_key(pip, "ok\r")
    await pip.asked(f'{OFFERED} "ok"')
    await step(pip, "n\r ", "Roll which")
    assert latest_round(hall).moves[-1] == "score l"


async def test_a_space_while_waiting_spoils_no_move(hall, pip, zed):
    await zed.accept("Waiting for Pip")
    await pip.settle("Roll or stand")
    zed.send(" ")
    await pip.stand()
    await zed.settle("Roll or stand")
    await zed.stand()
    assert OFFERED.encode() not in zed.raw and "Ready for round 2" in zed.prompt


async def test_yes_as_a_line_cannot_be_typed_ahead_of_a_challenge_either(hall, zed):
    await zed.type("l1yes\r", "too soon")
    assert hall.query("SELECT state FROM rounds") == [("offered",)]


@pytest.mark.parametrize(("answer", "lines"), [("y", ["lol"]), ("n", [])])
async def test_yes_or_no_answers_the_offer_and_makes_no_move(hall, pip, answer, lines):
    zed = await hall.call("Zed")
    await pip.challenge("poker", 5, "Zed")
    hall.dice.line_up("16")
    await zed.accept("Roll which")
    await step(zed, "lol\r", OFFERED)
    await zed.type(answer)
    await step(zed, "\r", "Roll which")
    assert said(hall) == lines and latest_round(hall).turn == 1


async def test_a_remark_that_begins_with_the_clocks_key_is_offered_whole(zed):
    await zed.accept("Waiting for Pip")
    await key_by_key(zed, "@pip hi\r")
    await zed.asked(f'{OFFERED} "@pip hi"')


async def test_rats_opens_a_rematch_but_does_not_accept_it(hall, pip, liar):
    await step(liar, "l\r", "The round is over")
    await pip.settle("The round is over")
    await step(pip, "r", "stands for seven days")
    await key_by_key(liar, "rats\r")
    await liar.asked(OFFERED)
    assert hall.query("SELECT state FROM rounds ORDER BY id") == [("done",), ("offered",)]
    await step(liar, "n\r", "will play you")
    await step(liar, "y", "Waiting|dice do")


async def test_a_move_is_shown_to_one_who_is_writing_a_line(hall, pip):
    zed = await hall.call("Zed")
    await pip.challenge("liar", 50, "Zed")
    hall.dice.line_up("61 12246 33345")
    await zed.accept("Waiting")
    await step(zed, '"well', "Say: well")
    await pip.asked("Will these dice do")
    await pip.type("y\r22345\r")
    await zed.see("Pip claims 2 2")
    await step(zed, " then\r", "Your claim")
    assert said(hall) == ["well then"]
