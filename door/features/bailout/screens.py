"""Paying a broke caller what they have earned today, and telling them how to earn it."""

from door.base.text import dollars
from door.call.call import Call
from door.features.bailout import service
from door.tables.games import screen_for
from engine.games import GAMES


async def collect_way_back(call: Call) -> str:
    """Pays what is due, and says so. Returns how more may be earned today, if it may."""
    player, money = call.player, call.hall.config.money
    found = await service.collect(player)
    if found.due:
        call.display.say(f"Today's play has earned you {dollars(found.due)} from the house.")
    if not found.to_earn:
        return ""
    ways = [f"a {GAMES[game].title} card" for game in service.cards_that_pay(player)]
    if money.way_back_puzzle and await service.has_puzzles_left(player):
        ways.insert(0, "the puzzles")
    return f"Earn up to {dollars(found.to_earn)} today by {' or '.join(ways)}." if ways else ""


async def without_money(call: Call) -> str:
    """What can still be played, and when money comes."""
    offers, due = call.hall.config.offers, await call.player.next_money()
    free = [
        screen_for(key).short_title()
        for key, game in GAMES.items()
        if game.may_be_free and offers(key)
    ]
    play = f"Free to play: {', '.join(free)}." if free else "You have too little to bet."
    if call.player.is_guest:
        can_sign_up = call.hall.orders.switches.sign_ups
        return f"{play} Sign up to start afresh." if can_sign_up else play
    if due:
        return f"{play} Tomorrow brings you {dollars(due)}."
    return f"{play} Finish your open rounds." if (await call.player.worth())[1] else play
