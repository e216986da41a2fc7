"""Every game, from the menu to its end, by the page's buttons alone."""

import pytest

from door.base.text import dollars
from engine.games import GAMES
from tests.support.every_game import latest_round

pytestmark = pytest.mark.asyncio(loop_scope="session")

MOST_MOVES = 60


def offered(visitor, on):
    return [choice["key"] for choice in visitor.question["choices"] if choice["on"] == on]


async def place_bet(visitor):
    if "Another bet" in visitor.prompt:
        await visitor.answer(visitor.button("Roll"))
    else:
        await visitor.bet(on=next(iter(offered(visitor, "spots")), None))


async def hold_and_roll(visitor):
    if not visitor.question["picks"]:
        await visitor.press(visitor.button("Hold die 2"))
    await visitor.answer(visitor.page.locator("#send"))


async def claim(visitor):
    if "l" in offered(visitor, ""):
        await visitor.answer(visitor.button("Liar"))
        return
    for face in "66554":
        await visitor.press(visitor.page.locator(f"#chips button[data-face='{face}']"))
    await visitor.answer(visitor.button("Claim"))


async def bid_or_call(visitor):
    if "l" in offered(visitor, ""):
        await visitor.answer(visitor.button("Liar"))
        return
    await visitor.press(visitor.button("sixes"))
    await visitor.answer(visitor.page.locator("#choices .count").first)


async def make_move(visitor, *, has_rerolled):
    entry = visitor.question["entry"]
    if entry == "amount":
        await place_bet(visitor)
    elif entry == "faces":
        await claim(visitor)
    elif entry == "bid":
        await bid_or_call(visitor)
    elif entry == "dice" and not has_rerolled:
        await hold_and_roll(visitor)
    elif boxes := offered(visitor, "card"):
        await visitor.answer(visitor.on_stage(boxes[-1]))
    else:
        await visitor.answer(visitor.page.locator("#choices [data-action]").first)


async def play_to_the_end(hall, visitor, game):
    await visitor.open(game)
    has_rerolled = False
    for _ in range(MOST_MOVES):
        assert await visitor.too_wide() == [], visitor.prompt
        played = latest_round(hall)
        is_over = played and played.record().game == game and played.over
        if is_over and not visitor.question["any_key"]:
            return played
        is_dice = visitor.question["entry"] == "dice"
        await make_move(visitor, has_rerolled=has_rerolled)
        has_rerolled |= is_dice
    raise AssertionError(f"{game} never ends: {visitor.prompt}")


@pytest.mark.parametrize("by", ["quick finger", "mouse", "tab"])
async def test_every_game_is_played_to_its_end(hall, player):
    bankroll = 1000
    player.sent.clear()
    for game in GAMES:
        played = await play_to_the_end(hall, player, game)
        bankroll += played.view(0).net
        await player.see(dollars(bankroll))
        if game in ("poker", "high", "yahtsee"):
            assert "reroll 1345" in played.moves
        await player.answer(player.page.locator("#controls").get_by_role("button", name="Menu"))
    assert len(player.actions) == player.moves_meant
    assert hall.query("SELECT count(DISTINCT game) FROM rounds") == [(len(GAMES),)]
