"""A spare account gives its owner no money, rating or news at a table."""

import pytest

from door.base.errors import Refused
from door.call.addresses import of_round
from door.core import events
from door.core.rounds import offers
from door.features.scores.catalogue import gather
from tests.support import parties
from tests.support.live import DEAL, play_dice21
from tests.support.skill.ratings import beat, ratings, rivals
from tests.support.spares import AWAY, HOME, call_from


async def test_a_spare_cannot_sit_down_for_money_and_is_told_first(hall, browser_at):
    await (await browser_at(HOME).come_in("Pip")).close()
    pip = await hall.tables.caller("Pip")
    match = await hall.tables.offer(pip, None, "poker", 500, best_of=3)
    spare = await browser_at(HOME).come_in("Spare")
    await spare.go(of_round(match))
    assert "no stakes between you" in spare.text
    await spare.tap("a", "lately shared a browser, key or address play only for")
    await spare.close()
    with pytest.raises(Refused, match=r"only for \$0"):
        await hall.tables.offer(pip, await hall.tables.caller("Spare"), "poker", 500)
    assert (await hall.bankroll("Pip"), await hall.bankroll("Spare")) == (500, 1000)
    hall.sysop.ok("check")


async def test_sixteen_spares_that_resign_give_no_rating(hall, browser_at):
    browser, names = (
        browser_at(HOME),
        ["Pip", *(f"Spare {letter}" for letter in "ABCDEFGHJKMNPRST")],
    )
    for number, name in enumerate(names):
        browser.http.headers["X-Forwarded-For"] = f"198.51.100.{number + 1}"
        await (await browser.come_in(name)).close()
        await browser.post("/sign-out")
    pip, *spares = [await hall.tables.caller(name) for name in names]
    for spare in spares:
        await beat(hall, pip, spare)
    await hall.pass_days(31)  # they are graded when the link has been forgotten
    assert await ratings(hall, pip) == {} and await rivals(hall, pip) == []
    assert not next(
        each for each in (await hall.store.read(gather)).lists if each.key == "ratings"
    ).lines
    hall.sysop.ok("check")


async def test_only_those_who_are_linked_are_told_at_a_table(hall):
    pip, zed, ida = [await call_from(hall, *who) for who in (["Pip"], ["Zed"], ["Ida", AWAY])]
    table = await parties.open_table(hall, pip)
    await parties.sit(hall, zed, table)
    row = await parties.row_of(hall, table)
    for caller, is_told in ((pip, True), (zed, True), (ida, False)):
        notes = await hall.store.read(events.notes_on_sitting, caller.player, row)
        assert ("no rating between you" in "".join(notes)) == is_told


async def test_a_later_link_leaves_a_rating_and_a_household_plays_for_money(hall):
    pip, zed = await call_from(hall, "Pip"), await call_from(hall, "Zed", AWAY)
    await beat(hall, pip, zed)
    zed = await call_from(hall, "Zed")
    assert await rivals(hall, pip) == [("Zed", 1, 0)]
    hall.sysop.ok("vouch", "Pip", "Zed")
    await (await hall.tables.seat(zed, await hall.tables.sit_down(pip, zed))).resign()
    assert await rivals(hall, pip) == [("Zed", 2, 0)] and await hall.bankroll() == 1040


@pytest.mark.parametrize("best_of", [1, 3])
async def test_a_link_that_appears_in_a_round_for_money_calls_it_off(hall, browser_at, best_of):
    await (await browser_at(HOME).come_in("Pip")).close()
    browser = browser_at(AWAY)
    await (await browser.come_in("Spare")).close()
    pair = [await hall.tables.caller(name) for name in ("Pip", "Spare")]
    round_id = await hall.tables.sit_down(*pair, "liar", 500, best_of)
    browser.http.headers["X-Forwarded-For"] = HOME
    spare = await browser.open("Pick a game", at="")
    assert spare.bankroll == await hall.bankroll() == 1000
    await spare.go(of_round(round_id))
    assert "Called off: linked accounts play only for $0" in spare.text
    hall.sysop.ok("check")


@pytest.mark.parametrize(("seats", "state", "held"), [(3, "open", 950), (4, "offered", 1000)])
async def test_among_others_it_stands_them_up_but_ends_no_round(hall, seats, state, held):
    people = (
        await call_from(hall, "Pip"),
        await call_from(hall, "Zed", AWAY),
        await hall.tables.caller("Ida"),
    )
    table = await parties.open_table(hall, people[0], seats=seats, stake=50)
    for caller in people[1:]:
        await parties.sit(hall, caller, table)
    await call_from(hall, "Zed")
    assert ((await parties.row_of(hall, table)).state, await hall.bankroll("Zed")) == (state, held)
    assert await hall.bankroll("Pip") == 950
    hall.sysop.ok("check")


@pytest.mark.parametrize("other", ["a stranger", "a spare", "a guest", "in private"])
async def test_a_match_is_news_only_between_members_in_public(hall, other):
    pip = await call_from(hall, "Pip")
    zed = await call_from(hall, "Zed", HOME if other == "a spare" else AWAY)
    pair = pip, await hall.tables.guest("Visitor") if other == "a guest" else zed
    terms = offers.Terms("dice21", best_of=3, is_public=other != "in private")
    match = await hall.store.write(offers.open_table, pip, terms)
    hall.dice.line_up(DEAL)
    await parties.sit(hall, pair[1], match)
    for _ in range(2):
        await play_dice21(hall, pair, match, winner=0)
    assert hall.query("SELECT count(*) FROM rounds WHERE state = 'done'") == [(2,)]
    assert any("won a match" in line for line in hall.news()) == (other == "a stranger")
