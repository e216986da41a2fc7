"""Tables of several, as the lobby and the main hall word them."""

from door.core.rounds import offers
from door.core.rounds.offers import Terms
from tests.support import parties
from tests.support.tour import step


async def four(hall):
    await hall.serve()
    return [await hall.tables.caller("Pip", "LOCAL"), *await parties.callers(hall, 3)]


async def test_a_move_among_several_names_one_and_counts_the_rest(hall):
    hall.dice.line_up("6111 2")
    await parties.seated(hall, await four(hall), "dice21", 5)
    pip = await hall.call()
    await pip.see(r"(?s)YOUR MOVE.*against Ann and\b.*2 others")
    await pip.type("l", r"1 Ann \+2 +Dice 21 +\$5 your move")
    await pip.type("/plain\r", r"1, Dice 21 with Ann and 2 others for \$5: your move")


async def test_a_result_gives_the_place_and_then_a_seat_is_kept(hall):
    hall.dice.line_up("6111 6 1 2 3")
    people = await four(hall)
    round_id = await parties.seated(hall, people, "dice21", 5)
    await parties.move(hall, people, round_id, "stand")
    await hall.tables.hang_up(people[0])
    hall.clock.advance(seconds=60)
    for _ in range(3):
        await parties.move(hall, people, round_id, "stand")
    pip = await hall.call()
    await pip.see(r"You came 1st of 4 at Dice 21: \+\$15")
    await pip.type("l", r"X Ann \+2 +Dice 21 +\+\$15 1st of 4")
    await hall.store.write(offers.play_again, people[1], 1, Terms("high"), hall.dice)
    await pip.see(r"Ann has kept you a seat at High Dice for \$0")
    await pip.type("/join\r", "Sit down")


async def test_a_guest_sits_at_a_public_table_for_nothing_and_sees_no_private_one(hall):
    await hall.serve()
    ann, bob = await parties.callers(hall, 2)
    await parties.open_table(hall, ann, "high", public=False)
    await parties.sit(hall, bob, await parties.open_table(hall, ann))
    guest = await hall.dial()
    await guest.see("Press Enter")
    await guest.type("\rguest\rl", r"1 Ann \+1 +Poker Dice +\$0 room for 4")
    assert "High Dice" not in guest.text
    await step(guest, "1", "Sit down")
    await step(guest, "\r", "Your nickname")
    await guest.type("Kit\r", "3 of 6 seats")


async def test_a_challenge_points_to_a_table_for_more(pip):
    await pip.type("lc", "For three to six, go back and press O")
    await step(pip, "qo", "Open this table")
    await step(pip, "q", "Your choice")
