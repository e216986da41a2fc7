"""The cup as a caller meets it."""

import re

from door.features.bulletins.publish import refresh
from tests.support.bulletins import text_of
from tests.support.skill.cup import EIGHT, worst_move
from tests.support.tour import step


async def test_a_newcomer_plays_without_hints_and_sees_both_cards_later(hall, cup, pip):
    await step(pip, "c", "what now")
    await pip.type("eee", "Play your quarter-final against Puddle by Sunday")
    assert hall.query("SELECT * FROM cup_entries") == []
    first, *rest = await cup.keys_for("Pip")
    await step(pip, "p", "any key")
    await step(pip, first, "any key")
    await step(pip, " ", "Roll which")
    await pip.type("?", "no hints in the cup")
    await pip.hang_up()
    pip = await hall.call()
    await pip.type("c", "Finish your quarter-final")
    await step(pip, "p", "Roll which")
    for keys in (rest[0].lstrip(), *rest[1:]):
        await step(pip, keys, "any key|how you stand")
    await pip.see(r"Puddle scores \d+ on these dice, unless a caller takes that place")
    await step(pip, "\r", "what now")
    await pip.see("You play the next caller to enter, or else Puddle")
    await pip.see("P Play your semi-final by Sunday. It counts if you get there")
    await cup.enter("Ada")
    await cup.play("Ada")
    await pip.see("view cards")
    await step(pip, "v", "Press Enter to go on")
    await pip.see(rf"TOTAL +{(await cup.at(8)).score} +{(await cup.at(9)).score}")


async def test_looking_at_the_table_begins_nothing(hall, cup, pip):
    await pip.type("ce", "Play your")
    await step(pip, "p", "any key")
    await step(pip, "q", "what now")
    assert (await cup.at(8)).record is None


async def test_too_late_for_this_cup_one_enters_the_next_and_may_withdraw(hall, cup):
    await cup.enter(*EIGHT)
    await cup.pass_days(1)
    pip = await hall.call()
    await pip.type("c", "Enter the draw on Monday")
    await pip.type("e", "You are in the draw on Monday: 1 caller so far")
    await pip.type("w", "Enter the draw on Monday")


async def test_the_bracket_and_its_keys_follow_the_opponents_card(hall, cup, pip):
    await cup.enter("Ada")
    await pip.type("ce", "against Ada")
    await step(pip, "p", "any key")
    for keys in await cup.keys_for("Pip"):
        await step(pip, keys, "any key|how you stand")
    await step(pip, "\r", "what now")
    await pip.see(r"Your \d+ is sealed. Ada must play by Sunday")
    await cup.play("Ada", worst_move)
    await pip.see("Play your semi-final by Sunday.  ")
    await step(pip, "p", "any key")


async def test_midnight_closes_a_card_at_the_table(hall, cup, pip):
    await pip.type("ce", "Play your")
    await step(pip, "p", "any key")
    await step(pip, " ", "Roll which")
    await cup.pass_days(7)
    await pip.type("c", "That card is closed")


async def test_a_large_cup_opens_at_the_callers_own_part(hall, cup):
    await (await hall.call()).hang_up()
    await cup.draw("Pip", *(f"Caller {number}" for number in range(40)))
    pip = await hall.call()
    await pip.type("c", r"PART \d OF 9")
    await pip.see(">Pip")
    await pip.type("f", "PART 9 OF 9")
    await pip.type("n", "PART 1 OF 9")
    await pip.type("b", "Champion")


async def test_last_weeks_result_can_still_be_seen(hall, cup):
    await (await hall.call()).hang_up()
    await cup.win("Pip")
    await cup.enter("Ada")
    await cup.pass_days(2)
    pip = await hall.call()
    await pip.type("cl", "The cup is yours")
    await pip.type("v", "FINAL RESULT")


async def test_a_guest_may_look_but_not_enter(hall, cup):
    await cup.enter("Ada")
    guest = await hall.dial()
    await guest.see("Press Enter")
    await guest.type("\rguest\r", "Pick a game")
    await guest.type("c", "Ada")
    await guest.type("e", "To sign up")


async def test_plain_mode_says_it_briefly(hall, cup, pip):
    await cup.enter("Ada")
    await pip.type("/plain\r", "Pick a game")
    start = len(pip.raw)
    await pip.type("ce", "Play your")
    said = " ".join(pip.raw[start:].decode().split())
    assert "Quarter-final: Ada plays Pip." in said
    assert "Old Hoot" not in said


async def test_the_bulletin_draws_the_bracket_in_every_format_with_names_inert(hall, cup):
    await cup.enter("Ada", "Bram")
    for name in ("Ada", "Bram"):
        await cup.play(name)
    hall.query("UPDATE players SET name = '|04@X0C<b>Zed and more' WHERE name = 'Ada'")
    refresh(hall.config, hall.clock())
    files = {file.name: file.read_bytes() for file in (hall.folder / "data/bulletins").iterdir()}
    for text in text_of(files, "cup"):
        assert re.search(rf"!04\*X0C<b>\S* +{(await cup.at(8)).score}", text)
        assert "Old Hoot" in text and len(text.split("\n")) <= 23
    assert b"<b>Zed" not in files["cup.html"] and b"&lt;b&gt;Zed" in files["cup.html"]
