"""Paying a broke caller what they have earned today, and telling them how to earn it."""

from door.base.text import dollars
from door.call.call import Call
from door.features.bailout import service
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
