"""The bailout has no key. It is offered wherever a caller may be broke."""

from door.base.text import dollars
from door.call.call import Call
from door.call.entries import offer_money
from door.features.bailout import service
from engine.games import GAMES


@offer_money.handler
async def _offer(call: Call) -> str:
    found = await service.collect(call.player)
    if found.due:
        call.display.say(f"Today's play has earned you {dollars(found.due)} from the house.")
    if not found.to_earn:
        return ""
    ways = ["the puzzles"] if await service.puzzles_would_pay(call.player) else []
    ways += [f"a {GAMES[game].title} card" for game in service.cards_that_pay(call.player)]
    return f"Earn up to {dollars(found.to_earn)} today by {' or '.join(ways)}." if ways else ""
