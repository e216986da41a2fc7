"""What a page is sent does not depend on dice that its player may not see."""

import json
import re

import pytest

from tests.support.caller import DOWN
from tests.support.hall import open_hall
from tests.support.web.visitor import visitors


def bytes_sent(tab):
    """But for the turns, which start anywhere, and for pages that are sent again."""
    sent = [re.sub(r'"turn":\d+,', "", message) for message in tab.raw]
    assert any(json.loads(message).get("page", {}).get("title") == "Liar Dice" for message in sent)
    return list(dict.fromkeys(sent))


async def against_the_house(hall, visit, dice):
    tab = await visit().come_in()
    await tab.tap(DOWN, r"0\.1 seconds")  # so that the dice tumble too
    await tab.sit_at("liar", "Your bet")
    tab.raw.clear()  # of a recovery code, which differs each time
    hall.dice.line_up(dice)
    await tab.tap("10\r")
    return tab


async def against_a_caller(hall, visit, dice):
    visitor = visit()
    tab, zed = await visitor.come_in(), await visit().come_in("Zed")
    await zed.tap("lc110\rPip\r", "stands for seven days")
    await tab.tap("l1", "will play you")
    tab.raw.clear()
    hall.dice.line_up(dice)
    await tab.tap("a", "Waiting for Zed")
    await zed.see("Your claim|Will these|Roll which")
    again = await visitor.open("Waiting for Zed")
    again.raw += tab.raw
    return again


@pytest.mark.parametrize(
    ("play", "deal"),
    [(against_the_house, "61 {mine} {theirs}"), (against_a_caller, "61 {theirs} {mine}")],
    ids=["house", "live"],
)
async def test_another_hidden_hand_changes_no_byte(tmp_path, play, deal):
    sent = []
    for mine, theirs in (("12346", "66662"), ("12346", "51324"), ("22345", "51324")):
        (folder := tmp_path / f"{mine}{theirs}").mkdir()
        async with open_hall(folder) as hall, visitors(await hall.serve_web()) as visit:
            sent.append(bytes_sent(await play(hall, visit, deal.format(mine=mine, theirs=theirs))))
            assert not hall.dice.faces
    assert sent[0] == sent[1]
    assert sent[1] != sent[2]  # whereas their own hand does
