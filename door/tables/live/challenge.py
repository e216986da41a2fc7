"""What a caller does at a challenge until it is accepted."""

from msgspec.structs import replace

from door.base.text import dollars
from door.call.call import Call
from door.call.exits import GetUp
from door.core.play.live import LiveTable
from door.tables.live.prompts import in_company
from door.tables.live.waiting_room import sit_down
from door.ui.prompt import Choice, Prompt

_ACCEPT = tuple(Choice(key, "accept", id="accept", guarded=True) for key in "ay")
_DECLINE = Choice("n", "decline", id="decline"), Choice("d", "", id="decline")
_WITHDRAW = Choice("w", "withdraw", weight="quiet")


def prompt(table: LiveTable, opponent: str, is_rematch: bool) -> Prompt:
    return _own(table) if table.seating.has_sat else _theirs(table, opponent, is_rematch)


async def obey(call: Call, table: LiveTable, pressed: str) -> None:
    if pressed == _WITHDRAW.key:
        await _call_off(call, table, "The challenge is withdrawn, and your stake is back.")
    elif pressed == "decline":
        await _call_off(call, table, "The challenge is declined.")
    else:
        await sit_down(call, table)


def _own(table: LiveTable) -> Prompt:
    label = f"Your challenge to {table.seating.other or 'anyone'} stands for seven days."
    return in_company(label, _WITHDRAW)


def _theirs(table: LiveTable, opponent: str, is_rematch: bool) -> Prompt:
    offered = [*_ACCEPT]
    if is_rematch:  # or the A of "rats" would accept what its R had opened
        offered[0] = replace(offered[0], does="", how="word")
    if table.seating.own:
        offered += _DECLINE
    length = f", best of {table.seating.best_of}" if table.seating.in_series else ""
    label = f"{opponent} will play you for {dollars(table.view().staked)}{length}."
    return in_company(label, *offered)


async def _call_off(call: Call, table: LiveTable, done: str) -> None:
    await table.call_off()
    call.display.announce(done)
    raise GetUp
