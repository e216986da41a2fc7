"""The bailout has no key: the menu and the tables offer it."""

from door.call.call import Call
from door.call.entries import offer_money
from door.features.bailout.screens import collect_way_back


@offer_money.handler
async def _offer(call: Call) -> str:
    return await collect_way_back(call)
