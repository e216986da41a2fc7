"""How a round's end is put up: its verdict, a finished card, and a new best."""

import asyncio
import re
from unittest.mock import patch

import pytest

from door.features.scores.at_table import cheer_for
from door.features.scores.store.stats import NewBest
from door.tables.screen import verdict
from door.tables.seats import YOU, Sitter, seated
from door.ui.canvas import Canvas, Look
from door.ui.colours import BLUE
from door.ui.drawing.letters import in_pixels
from door.ui.input.keyboard import PAUSE_BEFORE_ENTER
from engine.record import new_record
from engine.round import Round
from tests.support import tour
from tests.support.caller import DOWN
from tests.support.menu import MENU_KEYS
from tests.support.tour import GAMES, step, walk_table

CHEER = "New best!|Hall record!"
CARD = {
    **{"o": "11123", "t": "22213", "h": "33312", "f": "44412", "v": "55512", "x": "66612"},
    **{"3": "66612", "4": "66662", "u": "22333", "s": "12346", "l": "12345", "c": "66543"},
    "y": "66666",
}


def ink_of(caller, words):
    """Of those words in large letters; None if they are not up."""
    rows = in_pixels(words)
    for y, line in enumerate(caller.lines[:-2]):
        for x in (found.start() for found in re.finditer(re.escape(rows[1]), line)):
            if caller.lines[y + 1][x:].startswith(rows[2]):
                return caller.screen.buffer[y][x + rows[1].index("█")].fg
    return None


async def under(hall, caller, stake, faces="12"):
    """One round of Under/Over. Returns what is cheered. A loss comes first, so no run builds."""
    hall.dice.line_up(f"66 {faces}")
    await step(caller, "1 u\r", "Your bet")
    await step(caller, f"{stake} u\r", "Your bet")
    cheers = (line.strip("╔═╗■ ") for line in caller.lines if re.search(CHEER, line))
    return " ".join(line.removeprefix("UNDER/OVER").strip() for line in cheers)


@pytest.mark.parametrize(
    ("game", "words", "ink"),
    [
        ("poker", "YOU LOSE $25", "white"),
        ("craps", "YOU WIN $75", "brown"),
        ("barbudi", "YOU WIN $50", "brown"),
        ("fourfivesix", "YOU WIN $50", "brown"),
        ("big6", "LOST", "white"),
        ("chuck", "WIN!", "brown"),
        ("underover", "$500", "brown"),
    ],
)
async def test_a_verdict_is_large_and_only_a_win_is_gold(hall, pip, game, words, ink):
    walk = next(each for each in GAMES if each[0] == MENU_KEYS[game])
    async for _ in walk_table(hall, pip, *walk):
        pass
    assert ink_of(pip, words).replace("default", "white") == ink


async def test_each_caller_gets_their_own_verdict(hall, pip):
    zed = await hall.call("Zed")
    await zed.challenge("barbudi", 20, "Pip")
    await step(pip, "l1", "will play you")
    hall.dice.line_up("61 55")
    await step(pip, "a", "The round is over")
    await zed.settle("The round is over")
    assert ink_of(zed, "YOU WIN $20") and ink_of(pip, "YOU LOSE $20")


@pytest.mark.parametrize("stake", [1, 9_999, 10_000, 1_000_000])
@pytest.mark.parametrize("charset", ["cp437", "ascii"])
def test_any_sum_stays_in_its_box(stake, charset):
    played = Round(new_record("underover", limits=(1, stake)))
    played.move(f"bet {stake} seven")
    played.roll((3, 4))
    (part,) = verdict(played.view(0), seated(YOU, 0, Sitter("House")), (0, 0), 25)
    canvas = Canvas(Look(BLUE, False, charset))
    part.draw(canvas)
    assert max(len(each.cells) for each in canvas.strips) == len(canvas.strips[0].cells)


async def test_only_a_true_best_is_cheered(hall, pip):
    await pip.open("underover")
    assert await under(hall, pip, 10) == "", "there was nothing to beat"
    assert await under(hall, pip, 10) == "", "it only equals the last"
    assert await under(hall, pip, 20) == "New best! $20 is your biggest win this season."
    assert await under(hall, pip, 90, "66") == "", "it is lost"
    assert await under(hall, pip, 200) == "Hall record! $200 is the biggest win this season."
    zed = await hall.call("Zed")
    await zed.open("underover")
    assert await under(hall, zed, 150) == ""
    assert await under(hall, zed, 200) == "New best! $200 is your biggest win this season."
    assert await under(hall, zed, 201) == "Hall record! $201 is the biggest win this season."


async def test_a_guest_sets_no_record(hall):
    guest = await hall.dial()
    await guest.see("Press Enter")
    await guest.type("\rguest\r", "Pick a game")
    await guest.no_delay()
    await guest.open("underover")
    assert await under(hall, guest, 500) == "" and "You win $500" in guest.text


def test_two_bests_share_the_ribbon():
    both = cheer_for([NewBest("win", 500, leads=True), NewBest("streak", 4, leads=False)])
    assert both.ribbon == "The season's biggest win, $500! Your season's longest run, 4!"


async def fill_card(hall, caller, boxes):
    hall.dice.line_up(" ".join(CARD.values()))
    await caller.open("yahtsee")
    for box in boxes:
        await caller.start_turn()
        await caller.score(box)


async def test_a_key_skips_a_finished_cards_moment_and_is_kept(hall, pip):
    await fill_card(hall, pip, list(CARD)[:-1])
    await step(pip, " ", "Roll which")
    await pip.type(DOWN * 9, r"1\.5 seconds")
    await pip.type("y", "Hall record! 314 is the best score this season")
    assert "Play again" not in pip.prompt
    await pip.type("q", "Pick a game")


async def test_the_enter_that_skips_the_dailys_moment_goes_on_to_the_standing(
    hall, pip, monkeypatch
):
    async def turn(caller, keys, prompt):
        await caller.type(keys)
        await caller.see("any key|Final score")
        if "Final score" not in caller.text:
            await caller.settle(prompt)

    await pip.type(DOWN * 9, r"1\.5 seconds")
    await pip.open("daily")
    monkeypatch.setattr(tour, "step", turn)
    await tour.fill_daily_card(hall, pip)
    await asyncio.sleep(PAUSE_BEFORE_ENTER)
    assert "how you stand" not in pip.prompt
    await pip.type("\r", "What now")


async def test_a_plain_turn_is_short_and_the_card_is_read_on_request(hall):
    pip = await hall.dial(size=(40, 24))
    await pip.sign_up()
    with patch("door.tables.display.tutor_for", return_value=None):  # as for a regular
        await fill_card(hall, pip, "ot")
    start = len(pip.raw)
    await step(pip, " ", "Roll which")
    await step(pip, "h", "any key")
    assert pip.raw[start:].decode().split("\r\n")[1:] == [
        "You roll 3 3 3 1 2.",
        "E for 3 of a kind, 12; C for Chance,",
        "12; H for Threes, 9.",
        "Roll which dice? (2 re-rolls left)",
        "> H",
        "You score 9 in Threes.",
        "Your total: 18. Bonus: 18 of 63.",
        "Press any key to roll. ",
    ]
    await step(pip, "=", "any key")
    assert "Your card: Ones 3, Twos 6, Threes 9." in pip.text and "4 4 4" not in pip.text
    await step(pip, " ", "Roll which")
    await pip.type("=", r"Y for\s+Yahtsee")


async def test_a_guest_at_a_terminal_is_never_told_that_all_is_saved(hall):
    guest = await hall.dial()
    await guest.see("Press Enter")
    await guest.type("\rguest\r", "Pick a game")
    await guest.open("yahtsee")
    await guest.start_turn()
    await guest.type("\x03", "A guest's money and rounds are not kept")
    await guest.type("y", "Come again")
    assert b"saved" not in guest.raw
