"""Newcomers share one line of the news, and push nothing else out."""

import pytest

from door.features.news import store as news
from door.features.news.headlines import SeasonBegan
from tests.support.clock import MARCH_10_2027

CAME = "came through the door for the first time."


@pytest.fixture
def start_time():
    return MARCH_10_2027


async def latest(hall):
    return [text for _, text in await hall.store.read(news.latest, 8)]


@pytest.mark.parametrize(
    ("count", "who"),
    [(1, "P1"), (2, "P2 and P1"), (3, "P3, P2 and P1"), (60, "P60, P59 and others")],
)
async def test_however_many_come_they_have_one_line_after_the_days_news(hall, count, who):
    await hall.store.write(news.report, SeasonBegan(False))
    for number in range(1, count + 1):
        await hall.tables.caller(f"P{number}")
    assert await latest(hall) == ["A new season has begun.", f"{who} {CAME}"]


async def test_only_the_last_days_newcomers_are_named(hall):
    await hall.tables.caller("Ann")
    await hall.store.write(news.report, SeasonBegan(False))
    await hall.pass_days(1)
    await hall.tables.caller("Zed")
    assert await latest(hall) == [f"Zed {CAME}", "A new season has begun."]
