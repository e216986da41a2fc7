"""What a caller sees once their card is played, and once its day is over."""

import re

import pytest

from door.base.text import ordinal
from door.features.daily.service import Field
from door.features.daily.store.ranks import Entrant
from door.features.scores.catalogue import gather
from engine.grade import grade
from engine.levels import BEGINNER, PRACTISED, STRONGEST
from engine.record import parse_record
from tests.support.skill.daily import play_daily
from tests.support.tour import fill_daily_card, step


async def after_playing(hall, level=PRACTISED, **details):
    """Pip at the menu with today's card played, and its row."""
    await (await hall.call()).hang_up()
    row = await play_daily(hall, "Pip", level, **details)
    return await hall.call(), row


async def pages_from(caller, key):
    await step(caller, key, "Press Enter")
    pages = []
    while "Press Enter" in caller.prompt:
        pages.append(caller.text)
        await step(caller, " ", ".")
    return "\n".join(pages)


async def test_a_lone_caller_has_the_house_for_rivals_and_d_comes_back(hall, pip):
    await pip.open("daily")
    await fill_daily_card(hall, pip)
    await step(pip, "\r", "What now")
    ((score,),) = hall.query("SELECT score FROM rounds")
    shown = pip.text
    assert re.search(rf"> +1\. Pip +{score} +you", shown) and "1 day running" in shown
    assert "New dice in 12 hours" in shown and re.search(r"Old Hoot +\? ", shown)
    for level, name in ((BEGINNER, "Puddle"), (PRACTISED, "Marmalade")):
        assert re.search(rf"{name} +{(await play_daily(hall, f'As {level}', level)).score} ", shown)
    await step(pip, "q", "Pick a game")
    await step(pip, "d", "What now")
    assert "of 3 so far" in pip.text


@pytest.mark.parametrize("mode", ["/auto", "/plain"])
async def test_the_lines_to_post_stand_alone_and_tell_only_of_the_whole_card(hall, mode):
    pip, row = await after_playing(hall, BEGINNER)
    rival = await play_daily(hall, "Ann", BEGINNER)
    assert rival.score == row.score
    await step(pip, f"{mode}\rdc", "Select the lines")
    lines = [line.rstrip() for line in pip.lines]
    start = lines.index("Dice Hall Daily, 2030-03-10")
    bar, place, *rest = lines[start + 1 : lines.index("Streak: 1 day")]
    assert re.fullmatch(rf"\[#*\.*\] {row.score} points", bar) and place == "1st of 2 so far"
    assert rest in ([], ["Beat Marmalade"])


async def test_best_play_is_not_so_much_as_worked_out_today(hall, monkeypatch):
    pip, _ = await after_playing(hall)
    asked = []
    monkeypatch.setattr("engine.solvers.yahtsee.rank", asked.append)
    await hall.grade()
    await step(pip, "d", "What now")
    await pip.type("v", "The key V does nothing")
    await step(pip, "c", "Select the lines")
    await pip.to_menu()
    shown = await pages_from(pip, "r") + await pages_from(pip, "s")
    assert re.search(r"Mar 10 +\d+ +1st of 1 +║", shown)
    assert asked == [] and hall.query("SELECT * FROM grades") == []


async def test_a_day_that_is_over_is_shown_beside_best_play(hall):
    pip, row = await after_playing(hall, BEGINNER)
    best = await play_daily(hall, "Ann", STRONGEST)
    await play_daily(hall, "Quitter", give_up=True)
    await hall.pass_days(1)
    await step(pip, "d", "any key")
    shown, graded = await pages_from(pip, "v"), grade(parse_record(row.record))
    assert f"YOU SCORED {row.score}, AND BEST PLAY {best.score}" in shown
    assert f"2nd of 2: {graded.rating} (" in shown and re.search(r"1\. Ann +2000", shown)
    assert re.search(rf"Total: {row.score} +{graded.cost:.1f} +Total: {best.score}", shown)
    turns = re.findall(r"║ +\d+  [1-6]{5}  [\w ]+: (\d+) ", shown)
    assert sum(map(int, [*turns, re.search(r"Bonus: (\d+)", shown)[1]])) == row.score
    assert shown.count("You chose:") == len(graded.mistakes) and "Quitter" not in shown
    assert hall.query("SELECT count(*) FROM rounds WHERE day = '2030-03-11'") == [(0,)]
    listed = {each.key: each.lines for each in (await hall.store.read(gather)).lists}
    skills = [(line.name, line.value) for line in listed["daily-skill"]]
    assert skills == [("Ann", 2000), ("Pip", graded.rating)]
    await pip.to_menu()
    history = rf"Mar 10 +{row.score} +\w+ of 2 +{best.score} +{graded.rating} "
    assert re.search(history, await pages_from(pip, "r"))


async def test_earlier_days_can_be_gone_over_even_unfinished(hall):
    pip, _ = await after_playing(hall, give_up=True)
    await hall.pass_days(2)
    await step(pip, "d ", "Roll which")
    await pip.to_menu()
    await hall.pass_days(1)
    await step(pip, "dv", "Press Enter")
    assert "DAILY OF MAR 12" in pip.text and "Only a full card is ranked" in pip.text
    await pip.type("e", "DAILY OF MAR 10")
    await pip.type(" ", "Cost: the points given away")
    if "No score" not in pip.text:  # an extra Yahtsee gives best play more turns than a page holds
        await pip.type(" ", "No score")
    assert "earlier" not in pip.text


@pytest.mark.parametrize(
    ("you", "places"),
    [(1, [1, 2, 3, 4]), (3, [1, 2, 3, 4]), (6, [1, 5, 6, 7]), (9, [1, 7, 8, 9]), (0, [1, 2, 3, 4])],
)
def test_the_nearest_rivals_are_the_leader_and_those_on_either_side(you, places):
    field = Field.of([Entrant(f"P{n}", 300 - n, n) for n in range(1, 10)], you)
    assert [each.rank for each in field.nearest(4)] == places


def test_places_are_written_as_they_are_said():
    said = " ".join(map(ordinal, (1, 2, 3, 4, 11, 12, 13, 21, 112, 1002)))
    assert said == "1st 2nd 3rd 4th 11th 12th 13th 21st 112th 1,002nd"
