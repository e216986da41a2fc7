"""The one bulletin for a logon screen: every list's best, in 79 by 23."""

import json
import re
from datetime import datetime
from pathlib import Path

import pytest
from msgspec.structs import replace

from door.features.bulletins.publish import write_bulletins
from door.features.scores.catalogue import Line, ScoreList, Scores, gather
from tests.support.bulletins import text_of
from tests.support.skill.cup import Cup

LEAGUE = """[league]
broker = "mqtt://127.0.0.1:1883"
name = "test"
board = "attic"
secret = "a long shared phrase"
"""
STORY = ("Sep 30", "Somebody has won 12 in a row at Four-Five-Six, the season's longest run. " * 2)


def written(hall, scores):
    write_bulletins(hall.config, scores)
    return {
        file.name: file.read_bytes() for file in Path(hall.config.bulletins.folder).glob("front.*")
    }


def cup_in(scores):
    return next(each for each in scores.lists if each.key == "cup")


def led_by(listed, name, shown="$9,999,999,999"):
    return replace(listed, lines=[Line(rank, name, 1, shown, "") for rank in range(1, 11)])


@pytest.mark.parametrize("settings", ["", LEAGUE])
async def test_it_has_the_leader_of_every_list(hall):
    scores = await hall.store.read(gather)
    lists = [led_by(each, f"Top{at}x", "$1,500") for at, each in enumerate(scores.lists)]
    files = written(hall, replace(scores, lists=lists, news=[STORY] * 8))
    for text in (*text_of(files, "front"), files["front.html"].decode()):
        assert all(f"Top{at}x" in text for at in range(len(lists)))
        assert text.count("Top0x") == 3 and "Somebody has won" in text and scores.season in text
    assert files["front.txt"].count(b"\n") <= 23
    lines = json.loads(files["front.json"])["lines"]
    assert {line["list"] for line in lines} == {each.key for each in lists}


async def test_an_empty_hall_invites_play(hall):
    for text in text_of(written(hall, await hall.store.read(gather)), "front"):
        assert re.search("Biggest win +waiting for a name", text)
        assert "first!" in text and "make some news" in text


@pytest.mark.parametrize("name", ["W" * 30, "漢" * 30, "Ж" * 30])
async def test_no_hall_outgrows_the_screen(hall, name):
    keys = ["richest", "yahtsee", "daily", *(f"list-{number}" for number in range(30))]
    lists = [
        led_by(ScoreList(key, "T" * 30, "", [], "", is_featured=key in keys[:3]), name)
        for key in keys
    ]
    files = written(hall, Scores(name, "Season.", datetime(2031, 5, 4), lists, [STORY] * 8))
    for text in text_of(files, "front"):
        assert len(text.split("\n")) == 23 and "$9,999,999,999" in text and "Somebody" in text


async def test_it_tells_how_the_cup_stands_in_what_each_format_can_spell(hall):
    scores = await hall.store.read(gather)
    for text in text_of(written(hall, scores), "front"):
        assert re.search(f"The cup +{re.escape(cup_in(scores).when_empty)}", text)
    await Cup(hall).enter("Pip")
    while not cup_in(scores := await hall.store.read(gather)).last_eight:
        await hall.pass_days(1)  # until the draw
    cup = cup_in(scores)
    lists = [
        replace(cup, note="Вера |04 won it.") if each is cup else each for each in scores.lists
    ]
    files = written(hall, replace(scores, lists=lists))
    assert all("Vera !04 won it." in text for text in text_of(files, "front"))
    assert json.loads(files["front.json"])["cup"] == "Вера |04 won it."
