"""Playing a finished round back, and all that must not be."""

import pytest

from door.base.errors import Refused
from door.core.rounds import rows
from door.features.watching.service.feeds import feeds_of
from door.features.watching.service.listing import table_list_of
from door.features.watching.service.reels import playbacks_of
from door.sysop import voiding
from tests.support.every_game import FOR_TWO
from tests.support.skill.daily import play_daily
from tests.support.tour import step
from tests.support.watching import Pair


@pytest.fixture
async def ida(hall):
    return await hall.call("Ida")


@pytest.fixture
async def pair(hall, ida):
    pair = await Pair.arrive(hall)
    await pair.begin()
    await pair.finish_liar()
    return pair


async def test_stepping_forward_and_back_with_both_hands_shown(pair, ida):
    await ida.open("watching", r"6 Zed beat Pip +Liar Dice +\$40")
    await step(ida, "6bbnn", "Step 3 of 6")
    assert "Zed: four sixes" in ida.text and "Pip: a pair of threes" in ida.text
    await step(ida, "nn", "Step 5 of 6")
    assert "Pip claims 4 4 4 4 5" in ida.text and "wins" not in ida.text
    await step(ida, "nnnn", "Step 6 of 6: the end")
    assert "Zed wins $40" in ida.text
    await step(ida, "bb", "Step 4 of 6")
    assert "44445" not in ida.text and "wins" not in ida.text
    await step(ida, "s", "Step 1 of 6")
    await step(ida, "\x1b", "Watch which")


async def test_playing_on_runs_to_the_end_unless_a_key_stops_it(pair, ida):
    await step(ida, "t6p", "Playing on")
    await step(ida, "x", "Step [2-5] of 6")
    await step(ida, "p", "the end")
    await step(ida, "p", "Playing on")
    await step(ida, "q", "Watch which")


@pytest.mark.parametrize("game", FOR_TWO)
async def test_every_step_of_every_game_can_be_shown(hall, pig, ida, game):
    pair = await Pair.arrive(hall)
    await hall.tables.play_out(*pair.callers, await pair.begin(game, faces=""))
    await step(ida, "/plain\rt6", "Step 1 of")
    start = len(ida.raw)
    while "the end" not in ida.prompt:
        await ida.type("n")
        await ida.asked(r"Step .*\.$")
    told = ida.raw[start:].lower()
    assert (b"wins $40" in told or b"a push" in told) and b"you" not in told


async def test_only_a_finished_round_between_callers_is_played_back(hall, pair):
    pip, zed = pair.callers
    finished, playbacks = pair.round, playbacks_of(hall.running)
    await hall.tables.play_round(pip, "liar")
    await play_daily(hall, "Otto", 0)
    await pair.begin()
    await hall.tables.offer(pip, zed)
    others = [each for (each,) in hall.query("SELECT id FROM rounds WHERE id > 1 ORDER BY id")]
    assert len(others) == 4 and (await playbacks.of_round(pip.player, finished)).reel[-1].over
    for round_id in (*others, 999):
        with pytest.raises(Refused):
            await playbacks.of_round(pip.player, round_id)
    for round_id in others[:2] + others[3:]:
        with pytest.raises(Refused):
            async with feeds_of(hall.running).follow(round_id, print):
                pass
    listed = await table_list_of(hall.running).look()
    assert [each.facts.round for each in listed.finished] == [finished]


@pytest.mark.parametrize(
    ("change", "told"),
    [
        (lambda tx: voiding.void(tx, rows.get(tx, 1), "a test"), "sysop has voided"),
        (lambda tx: rows.close_unplayed(tx, 1, "lapsed"), "lapsed with the season"),
        (lambda tx: tx.run("DELETE FROM rounds"), "no longer there"),
        (lambda tx: tx.run("UPDATE rounds SET record = '{'"), "no longer there"),
        (lambda tx: tx.run("UPDATE seats SET player = NULL WHERE seat = 0"), "A past player"),
    ],
    ids=["void", "lapsed", "deleted", "damaged", "player removed"],
)
async def test_a_round_that_changes_after_it_is_listed(hall, pair, ida, change, told, monkeypatch):
    await ida.open("watching", "6 Zed beat Pip")
    monkeypatch.setattr("door.features.watching.service.listing.FRESH_SECONDS", 1000)
    await hall.store.write(change)
    await ida.type("6", told)


async def test_the_list_keeps_up_and_has_pages(hall, ida):
    await ida.open("watching", "No table is in play")
    assert "Old Hoot" in ida.text
    pair = await Pair.arrive(hall)
    for stake in range(1, 8):
        await pair.begin("liar", stake=stake)
    await ida.see("7 tables in play")
    await ida.type("n", r"2 Pip v Zed +Liar Dice +\$7")
    await ida.type("3", "There is no table 3")
    await ida.type("h", "The computer plays")
    await step(ida, "x", "Watch which")


async def test_a_player_plays_a_round_back_from_the_lobby_and_from_their_record(hall, pair):
    await hall.grade()
    pip = await hall.call()
    await step(pip, "lx", "The round is over")
    await step(pip, "pnn", "Step 3 of 6")
    assert "Zed: four sixes" in pip.text
    await step(pip, "q", "The round is over")
    await pip.to_menu()
    await step(pip, "rp", "Play back which")
    await step(pip, "1", "Step 1 of 6")
    await step(pip, "qq", "Press Enter")


async def test_a_forfeit_is_played_back_with_its_reason(hall, ida):
    await (await Pair.arrive(hall)).begin()
    await hall.pass_days(8)
    await step(ida, "t6e", "the end")
    assert "Pip forfeits, after seven days" in ida.text and "Zed: four sixes" in ida.text
