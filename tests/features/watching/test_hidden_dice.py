"""Until a round ends, what a watcher is sent depends only on what both seats know."""

import json
import re

import pytest

from engine.games import GAMES
from engine.reel import Reel
from engine.round import restore
from tests.support.every_game import FOR_TWO
from tests.support.hall import open_hall
from tests.support.tour import step
from tests.support.watching import Pair, disguised, open_round
from tests.support.web.visitor import visitors

pytestmark = pytest.mark.usefixtures("pig")

SAYS_NOTHING = ("liar, saying nothing", "pig, saying nothing")


@pytest.fixture(params=[*FOR_TWO, *SAYS_NOTHING])
def game(request, pig, monkeypatch):
    key = request.param.partition(",")[0]
    if request.param in SAYS_NOTHING:
        monkeypatch.delattr(GAMES[key], "public_table")
    return key


def frames(record):
    reel = Reel(record)
    list(reel.wind(record))
    return [reel[index] for index in range(len(reel))]


def test_no_frame_depends_on_what_a_seat_cannot_see(game):
    for seed in range(5):
        record = open_round(game, seed)
        assert frames(record) == frames(disguised(record))
        assert frames(record)[-1].events == restore(record).view(1).events


def test_the_disguise_changes_both_of_liars_hands_and_which_dice_are_rolled():
    record = open_round("liar", seed=1)
    other = disguised(record)
    assert record.moves != other.moves
    for seat in (0, 1):
        assert restore(record).view(seat).table.hand != restore(other).view(seat).table.hand


async def bytes_sent(folder, record, chat):
    """To a watcher in ANSI, one in plain text, and a guest in a browser: from the list on."""
    folder.mkdir()
    async with open_hall(folder) as hall, visitors(await hall.serve_web()) as visit:
        ansi, plain = await hall.call("Ida"), await hall.call("Otto")
        await step(plain, "/plain\r", "Pick a game")
        tab, pair = await visit().come_in(""), await Pair.arrive(hall)
        await pair.begin(record.game, record.faces)
        await (await pair.seat(0)).say(chat)
        for caller in (ansi, plain):
            await step(caller, "t", "Watch which")
        await tab.tap("t", "Watch which")
        starts = [each.raw.rindex(b"in play") for each in (ansi, plain)]
        del tab.raw[:-1]
        ansi.send("1"), plain.send("1"), await tab.send("1")
        for move in (None, *record.moves[1:]):
            if move:
                before = len(plain.raw)
                await pair.play(move)
                await plain.until(lambda before=before: len(plain.raw) > before)
            await tab.see("Waiting for|The round is over")
            for caller in (ansi, plain):
                await caller.settle("Waiting for|The round is over")
        assert not hall.dice.faces
        pages = [re.sub(r'"turn":\d+,', "", message) for message in tab.raw]
        return (
            ansi.raw[starts[0] :],
            plain.raw[starts[1] :],
            "\n".join(dict.fromkeys(pages)).encode(),
        )


async def test_hidden_dice_and_earlier_chat_change_no_byte(tmp_path, game):
    record = open_round(game, seed=1)
    sent = await bytes_sent(tmp_path / "one", record, "Good luck")
    assert sent == await bytes_sent(tmp_path / "twin", disguised(record), "I hold five aces")
    different = await bytes_sent(tmp_path / "other", open_round(game, seed=2), "Good luck")
    for mine, other in zip(sent, different, strict=True):
        assert mine != other  # whereas the open play does
        at_table = mine[re.search(rb"(?i)[a-z0-9] live", mine).start() :]
        assert b"Pip" in at_table and b"Zed" in at_table
        words = re.sub(rb"\x1b\[[0-9;]*[A-Za-z]", b" ", at_table)
        assert not re.search(rb"(?i)\b(your?|their|them)\b", words)
    assert json.loads(sent[2].splitlines()[-1])
