"""A table of friends on the screen, from the waiting room to the next round."""

import asyncio

import pytest

from tests.support import parties as friends
from tests.support.parties import press_enter

HIGH_DICE = "611 66666 55555 11111"  # seat 0 starts, and wins


async def sit_all(screens):
    await asyncio.gather(*map(press_enter, screens))


async def stand_in_turn(screens):
    for screen in screens:
        await screen.asked("Roll which")
        await screen.type("0\r")
    for screen in screens:
        await screen.asked("The round is over")


async def played_one(hall, stake=5):
    hall.dice.line_up(HIGH_DICE)
    _, screens = await friends.at_screens(hall, 3, "high", 3, stake)
    for screen in screens[1:]:
        await press_enter(screen)
    await stand_in_turn(screens)
    return screens


@pytest.mark.parametrize("settings", ['server.public_url = "https://dice.example/"'])
async def test_the_waiting_room_has_the_terms_the_code_and_who_has_sat(hall):
    round_id, (ann, bob) = await friends.at_screens(hall, 2, stake=25)
    code = await friends.code_of(hall, round_id)
    for words in (r"Poker Dice for \$25", f"/join {code}", f"https://dice.example/join/{code}"):
        await bob.see(words)
    await bob.asked(r"put \$25 in the pot")
    assert await hall.bankroll("Bob") == 1000
    await press_enter(bob, "Waiting for the others")
    await ann.see(r"Bob +seated")
    await ann.see("2 of 6 seats taken")
    await bob.see(r"\$975")


async def test_five_who_press_at_once_all_sit_and_the_round_begins(hall):
    _, screens = await friends.at_screens(hall, 6)
    await sit_all(screens[1:])
    for screen in screens:
        await screen.asked("Roll which|Waiting for [A-Z]")
    assert hall.query("SELECT count(*) FROM seats WHERE state = 'taken'") == [(6,)]


async def test_the_host_adds_a_character_removes_somebody_and_starts_early(hall):
    _, (ann, bob, cy) = await friends.at_screens(hall, 3)
    await sit_all([bob, cy])
    await ann.settle("Start now")
    await ann.type("+3", r"Old Hoot +of the house")
    await ann.type("-", "Remove whom")
    await ann.type(next(key for key in "23" if f"{key} Bob" in ann.lines[-2]))
    await bob.see("The host has removed you")
    await press_enter(ann)
    for screen in (ann, cy):
        await screen.asked("Roll which|Waiting for (Ann|Cy)")
    assert hall.query("SELECT count(*), count(level) FROM seats") == [(3, 1)]


async def test_a_remark_in_the_waiting_room_is_chat_and_reaches_everyone_by_name(hall):
    _, (ann, bob, cy) = await friends.at_screens(hall, 3)
    await sit_all([bob, cy])
    await ann.settle("Start now")
    await ann.type("start when ready?\r", "Say ")
    await ann.type("\r", "You say")
    for screen in (bob, cy):
        await screen.see(r"Ann says: start when ready\?")
    assert hall.query("SELECT state FROM rounds") == [("offered",)]


async def test_one_press_each_plays_again_and_the_scoreboard_keeps_the_tally(hall):
    ann, bob, cy = screens = await played_one(hall)
    await ann.see(r"\$1,010")
    hall.dice.line_up(HIGH_DICE)
    await press_enter(ann, r"Bob +not in yet")
    await bob.see("Ann has sat down for the next round")
    await sit_all([bob, cy])
    await stand_in_turn(screens)
    await cy.see("Ann leads the table, with 2 wins")
    await cy.type("#", r"1\. +Ann +2 +2 +\+\$20")
    await cy.see(r"2\. +Cy +0 +2 +-\$10")


async def test_the_game_is_changed_and_the_others_see_which_before_they_sit(hall):
    ann, bob, cy = await played_one(hall)
    await bob.type(">", "Which game")
    assert "Liar" not in bob.lines[-2]
    await bob.type("4", r"Dice 21 for \$5")
    await ann.asked(r"Next: Dice 21 for \$5")
    await press_enter(ann, "It begins when all are in")
    await press_enter(ann, "Start without Cy")
    await ann.type("y")
    await cy.asked("The others have played on")
    await press_enter(cy, "in the midst of a round")


@pytest.mark.parametrize("remark", ["rats", "gg", "again?", "cheat"])
async def test_a_remark_after_the_round_stakes_nothing(hall, remark):
    _, bob, _ = await played_one(hall)
    for key in remark:
        await bob.type(key)
    await bob.type("\r", "That is no move")
    assert hall.query("SELECT count(*) FROM rounds") == [(1,)]


async def test_two_who_press_rematch_at_once_are_in_one_game(hall):
    pip, zed = await hall.call(), await hall.call("Zed")
    hall.dice.line_up("61 66666 11111 61")
    await pip.challenge("high", 20, "Zed")
    await zed.accept()
    await stand_in_turn([pip, zed])
    for screen in (pip, zed):
        await screen.settle()
    for screen in (pip, zed):
        screen.send("r")
    for screen in (pip, zed):
        await screen.asked("Roll which|Waiting for")
    assert hall.query("SELECT state FROM rounds") == [("done",), ("open",)]


@pytest.mark.parametrize("settings", ["tables.live_turn_seconds = 40"])
async def test_a_missed_turn_is_told_to_all_and_a_dropped_caller_comes_back(hall):
    _, (ann, bob, cy) = await friends.at_screens(hall, 3, "yahtsee", 3, live=True)
    for screen in (bob, cy):
        await press_enter(screen)
    await ann.see("Your time")
    await ann.hang_up()
    await bob.asked("Waiting for Ann to call back")
    await asyncio.sleep(40)
    await cy.see("Ann's time ran out, so the hall played")
    again = await hall.rlogin("Ann")
    await again.see("Welcome to .*, kept")
    await again.type("\r", "Waiting for Bob")


async def test_one_who_has_wandered_off_is_told_that_the_table_has_begun(hall):
    round_id, (ann, bob, cy) = await friends.at_screens(hall, 3, "yahtsee", 3, live=True)
    await ann.to_menu()
    await ann.open("craps")
    await sit_all([bob, cy])
    code = await friends.code_of(hall, round_id)
    await ann.see(f"Your table has begun its Yahtsee. Type /join {code}")
    await ann.type(f"/join {code}\r", "Roll which")


async def test_talk_never_hides_the_seats_and_gives_way_to_the_next_move(hall):
    _, (ann, bob, cy) = await friends.at_screens(hall, 3, "yahtsee", 3)
    for screen in (bob, cy):
        await press_enter(screen)
    await ann.asked("Roll which")
    for word in ("first", "second", "third"):
        await bob.type('"' + f"{word} " * 14 + "\r", "You say")
    await cy.see("Bob says: third")
    assert "first first" not in cy.text and "> Ann" in cy.text
    await asyncio.sleep(6)
    await ann.type("c\r")
    await cy.asked("Waiting for Bob")
    assert "third" not in cy.text
