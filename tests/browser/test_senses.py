"""The page without sight of it, without motion, and with sound."""

import pytest
from playwright.async_api import expect

pytestmark = pytest.mark.asyncio(loop_scope="session")


async def test_what_has_changed_is_said_once(hall, player):
    hall.dice.line_up("61 664 2 666 1")
    await player.open("dice21")
    await player.bet()
    await player.answer(player.button("Roll"))
    await player.answer(player.button("Stand"))
    spoken = await player.spoken()
    talk = [line for line in spoken if line.startswith('Old Hoot: "')]
    assert talk and len(talk) == len(set(talk))
    spoken = [line for line in spoken if line not in talk]
    assert spoken[spoken.index("You roll 4, making 16.") + 1 :] == [
        "The safe rolls are made for you. Now Roll risks going over 21, and Stand stops and keeps "
        "your total.",
        "Bankroll $995.",
        "You have 16. Roll or stand?",
        "You roll 2, making 18.",
        "You have 18. Roll or stand?",
        *(f"Old Hoot rolls 6, making {total}." for total in (6, 12, 18)),
        "Old Hoot stands on 18.",
        "You lose $5.",
        "Both made 18, but Old Hoot's rolls were fewer, 3 to 4.",
        "Your bet, $1 to $500:",
    ]


async def test_a_tune_is_played_unless_the_sound_is_off(hall, player):
    await player.page.evaluate("""() => {
        window.played = [];
        const start = OscillatorNode.prototype.start;
        OscillatorNode.prototype.start = function (when) {
            played.push(this.frequency.value);
            start.call(this, when);
        };
    }""")
    hall.dice.line_up("11 11")
    await player.open("underover")
    await player.bet(on="u")
    notes = next(each["notes"] for each in player.heard if each.get("tune") == "win")
    played = await player.page.evaluate("played.splice(0)")
    assert played == pytest.approx([hertz for hertz, _ in notes])
    await player.press(player.button("Sound off"))
    await expect(player.button("Sound on")).to_be_attached()
    await player.bet(on="u")
    assert await player.page.evaluate("played") == []


@pytest.mark.parametrize(("motion", "moves"), [("no-preference", True), ("reduce", False)])
async def test_nothing_moves_for_whoever_asks_for_less_motion(hall, visit, motion, moves):
    visitor = await visit(hall.url, reduced_motion=motion)
    await visitor.as_guest()
    await visitor.page.evaluate("""() => {
        window.moved = false;
        new MutationObserver(() => (moved ||= document.getAnimations().length > 0))
            .observe(document.body, {subtree: true, childList: true, attributes: true});
    }""")
    await visitor.open("yahtsee")
    await visitor.answer(visitor.button("Roll"))
    assert await visitor.page.evaluate("moved") == moves
