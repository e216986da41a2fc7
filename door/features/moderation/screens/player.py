"""The player editor."""

from door.base.text import signed_dollars
from door.call.asking import ask
from door.call.call import Call
from door.call.places import fixed
from door.features.moderation.screens.dialogue import (
    act_list,
    act_prompt,
    ask_line,
    ask_reason,
    ask_term,
    ask_until,
    make_sure,
    one_act,
    report,
    show_lines,
)
from door.features.moderation.service import discipline
from door.features.moderation.service.desk import Desk
from door.screens.passwords import choose_password
from door.sysop import editing, ssh_keys, views
from door.sysop.roster import PlayerRow
from door.sysop.views import Profile
from door.ui.colours import BLACK, BLUE, LIME
from door.ui.drawing.boxes import TOP
from door.ui.page import Scene
from door.ui.parts.lists import Column, Listing, Row
from door.ui.parts.part import Panel

_LEFT, _MOST_FACTS = 3, 9
_ENDS_THEIR_CALL = "rwkbjd"


async def edit_player(call: Call, desk: Desk, player: PlayerRow) -> None:
    while True:
        profile = await desk.read(views.profile, player)
        player, acts = profile.player, _acts(profile)
        with one_act(call), call.at("sysop", fixed(_scene(profile))):
            pressed = await ask(call, act_prompt("Do what?", "".join(acts)))
            if pressed == "q":
                return
            if pressed == "c":
                said = await desk.read(discipline.chat_lines, player)
                await show_lines(call, "Table chat", said, "Nothing has been said.")
                continue
            if pressed in _ENDS_THEIR_CALL:
                await desk.require_no_sysop(player)
            await report(call, await _carry_out(call, desk, player, pressed))
            if pressed in "jd":
                return


async def _carry_out(call: Call, desk: Desk, player: PlayerRow, pressed: str) -> list[str]:
    match pressed:
        case "a":
            return await _adjust(call, desk, player)
        case "r":
            return await _rename(call, desk, player)
        case "w":
            return await desk.set_password(player, await choose_password(call, "New password:"))
        case "s":
            await make_sure(call, *await desk.read(ssh_keys.remove_question, player))
            return await desk.act(ssh_keys.remove, player)
        case "k":
            reason = await ask_reason(call)
            await make_sure(call, f"End the call of {player.name}? They may call again.")
            return await desk.act_by_name(discipline.kick, player, reason)
        case "b":
            reason, term = await ask_reason(call), await ask_term(call)
            length = f"for {term}" if term else "until you lift it"
            await make_sure(call, f"Ban {player.name} {length}? It takes them off every list.")
            return await desk.act_by_name(discipline.ban, player, reason, term)
        case "l":
            return await desk.act_by_name(discipline.unban, player)
        case "m":
            change = discipline.unmute if player.muted else discipline.mute
            return await desk.act_by_name(change, player)
        case "j":
            return await _merge(call, desk, player)
    assert pressed == "d"
    await make_sure(call, await desk.read(editing.delete_question, player))
    return await desk.act(editing.delete, player)


async def _adjust(call: Call, desk: Desk, player: PlayerRow) -> list[str]:
    amount = await ask_line(call, "Add how much (or -50 to take)?", editing.checked_amount)
    reason = await ask_line(call, "Reason, for the ledger:", editing.checked_reason)
    change = signed_dollars(editing.checked_amount(amount))
    await make_sure(call, f"Change the bankroll of {player.name} by {change}?")
    return await desk.act(editing.adjust, player, amount, reason)


async def _rename(call: Call, desk: Desk, player: PlayerRow) -> list[str]:
    async def rename(name: str) -> list[str]:
        await make_sure(call, f"Rename {player.name} to {name}? It ends any call of theirs.")
        return await desk.act(editing.rename, player, name)

    return await ask_until(call, "New name:", rename)


async def _merge(call: Call, desk: Desk, player: PlayerRow) -> list[str]:
    kept = await ask_until(call, "Merge into whom?", desk.find)
    await desk.require_no_sysop(kept)
    await make_sure(call, *await desk.read(editing.merge_question, player, kept))
    return await desk.act(editing.merge, player, kept)


def _acts(profile: Profile) -> dict[str, tuple[str, str]]:
    player = profile.player
    names = {"a": "Adjust the bankroll", "r": "Rename"}
    if profile.has_password:
        names["w"] = "New password"
    if profile.has_keys:
        names["s"] = "Remove SSH keys"
    names |= {"j": "Merge into another", "d": "Delete", "c": "Read their chat"}
    names["m"] = "Unmute" if player.muted else "Mute"
    if profile.is_on:
        names["k"] = "Kick"
    names |= {"b": "Change the ban", "l": "Lift the ban"} if player.banned else {"b": "Ban"}
    return {key: (name, "") for key, name in names.items()}


def _scene(profile: Profile) -> Scene:
    facts = tuple(
        Row(((label, LIME), fact), say=f"{label}: {fact}.")
        for label, fact in profile.facts[:_MOST_FACTS]
    )
    acts = list(_acts(profile).items())
    top = TOP + _MOST_FACTS + 2
    parts = [
        Panel((_LEFT - 1, TOP), (75, _MOST_FACTS + 1)),
        Listing((_LEFT, TOP), (Column(12, name="About"), Column(61, name="Fact")), facts, on=BLACK),
        act_list((_LEFT, top), dict(acts[:5]), widths=(24, 1)),
        act_list((_LEFT + 37, top), dict(acts[5:]), widths=(24, 1)),
    ]
    return Scene("Player editor", BLUE, parts)
