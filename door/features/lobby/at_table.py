"""What a guest needs before sitting down with other callers."""

from door.call.call import Call
from door.core.rounds.stakes import GUESTS_PLAY_FREE
from door.tables import events


@events.ready_to_sit.handler
async def _ready_to_sit(call: Call, stake: int, address: str) -> bool:
    """A nickname; and for money, an account."""
    if not call.player.is_guest:
        return True
    from door.screens.account import offer_sign_up
    from door.screens.nickname import require_nickname

    if stake:
        await offer_sign_up(call, f"This table is for money. {GUESTS_PLAY_FREE}", address)
    return await require_nickname(call)
