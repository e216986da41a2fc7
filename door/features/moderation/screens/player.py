"""The player editor."""

from functools import partial

from door.base.text import signed_dollars
from door.call.call import Call
from door.features.moderation import service
from door.screens import sysop_dialogue as dialogue
from door.screens.passwords import choose_password
from door.screens.sysop_dialogue import Act, Acts, act_list, ask_line, ask_until, make_sure
from door.sysop import editing, ssh_keys, views
from door.sysop.arguments import checked_amount, checked_reason, term_seconds
from door.sysop.desk import Desk
from door.sysop.roster import PlayerRow
from door.sysop.views import Profile
from door.ui.colours import BLACK, BLUE, LIME
from door.ui.drawing.boxes import TOP
from door.ui.page import Scene
from door.ui.parts.lists import Column, Listing, Row
from door.ui.parts.part import Panel

_LEFT, _MOST_FACTS, _ACTS_IN_A_COLUMN = 3, 9, 7
_HOW_LONG = "For how long (such as 12h or 7d)?"


async def edit_player(call: Call, desk: Desk, player: PlayerRow) -> None:
    while True:
        profile = await desk.read(views.profile, player)
        player = profile.player
        acts = _Editor(call, desk, player).acts(profile)
        if not await dialogue.choose_act(call, _scene(profile, acts), acts):
            return


async def show_chat(call: Call, desk: Desk, player: PlayerRow | None) -> None:
    said = await desk.read(service.chat_lines, player)
    await dialogue.show_lines(call, "What was said", said, "Nothing has been said.")


async def ask_ban_terms(call: Call, whom: str, effect: str) -> tuple[str, str | None]:
    """The reason and the term, once the sysop is sure of them."""
    reason = await dialogue.ask_reason(call)
    term = await ask_line(
        call, _HOW_LONG, lambda t: t and term_seconds(t), if_empty="until it is lifted"
    )
    await make_sure(call, f"Ban {whom} {f'for {term}' if term else 'until you lift it'}? {effect}")
    return reason, term or None


class _Editor:
    """Each act that would end the player's call is first refused if they are a sysop."""

    def __init__(self, call: Call, desk: Desk, player: PlayerRow) -> None:
        self._call, self._desk, self._player = call, desk, player

    def acts(self, profile: Profile) -> Acts:
        player, by_name = self._player, self._desk.act_by_name
        acts = {"a": Act("Adjust the bankroll", self._adjust)}
        if not player.is_guest:
            acts["r"] = Act("Rename", self._rename)
        if profile.has_password:
            acts["w"] = Act("New password", self._set_password)
        if profile.has_keys:
            acts["s"] = Act("Remove SSH keys", self._remove_keys)
        if not player.is_guest:
            acts["j"] = Act("Merge into another", self._merge, leaves_page=True)
        acts["d"] = Act("Delete", self._delete, leaves_page=True)
        if len(profile.facts) > _MOST_FACTS:
            lines = [f"{label}: {fact}" for label, fact in profile.facts]
            show_all = partial(dialogue.show_lines, self._call, "Player editor", lines, "")
            acts["f"] = Act("More facts", show_all)
        acts["c"] = Act("Read their chat", partial(show_chat, self._call, self._desk, player))
        if player.muted:
            acts["m"] = Act("Unmute", partial(by_name, service.unmute, player))
        else:
            acts["m"] = Act("Mute", partial(by_name, service.mute, player))
        acts["t"] = Act("Mute for a time", self._mute_for_a_time)
        if profile.is_on:
            acts["k"] = Act("Kick", self._kick)
        acts["b"] = Act("Change the ban" if player.banned else "Ban", self._ban)
        if player.banned:
            acts["l"] = Act("Lift the ban", partial(by_name, service.unban, player))
        return acts

    async def _adjust(self) -> list[str]:
        call, player = self._call, self._player
        amount = await ask_line(call, "Add how much (or -50 to take)?", checked_amount)
        reason = await ask_line(call, "Reason, for the ledger:", checked_reason)
        change = signed_dollars(checked_amount(amount))
        await make_sure(call, f"Change the bankroll of {player.name} by {change}?")
        return await self._desk.act(editing.adjust, player, amount, reason)

    async def _rename(self) -> list[str]:
        async def rename(name: str) -> list[str]:
            await make_sure(call, f"Rename {player.name} to {name}? It ends any call of theirs.")
            return await self._desk.act(editing.rename, player, name)

        call, player = self._call, await self._no_sysop()
        return await ask_until(call, "New name:", rename)

    async def _set_password(self) -> list[str]:
        player = await self._no_sysop()
        typed = await choose_password(self._call, "New password:")
        return await self._desk.set_password(player, typed)

    async def _remove_keys(self) -> list[str]:
        await make_sure(self._call, *await self._desk.read(ssh_keys.remove_question, self._player))
        return await self._desk.act(ssh_keys.remove, self._player)

    async def _merge(self) -> list[str]:
        desk, player = self._desk, await self._no_sysop()
        kept = await ask_until(self._call, "Merge into whom?", desk.find)
        await desk.require_no_sysop(kept)
        await make_sure(self._call, *await desk.read(editing.merge_question, player, kept))
        return await desk.act(editing.merge, player, kept)

    async def _delete(self) -> list[str]:
        player = await self._no_sysop()
        await make_sure(self._call, await self._desk.read(editing.delete_question, player))
        return await self._desk.act(editing.delete, player)

    async def _mute_for_a_time(self) -> list[str]:
        term = await ask_line(self._call, _HOW_LONG, term_seconds)
        return await self._desk.act_by_name(service.mute, self._player, term)

    async def _kick(self) -> list[str]:
        player = await self._no_sysop()
        reason = await dialogue.ask_reason(self._call)
        await make_sure(self._call, f"End the call of {player.name}? They may call again.")
        return await self._desk.act_by_name(service.kick, player, reason)

    async def _ban(self) -> list[str]:
        player = await self._no_sysop()
        terms = await ask_ban_terms(self._call, player.name, "It takes them off every list.")
        return await self._desk.act_by_name(service.ban, player, *terms)

    async def _no_sysop(self) -> PlayerRow:
        await self._desk.require_no_sysop(self._player)
        return self._player


def _scene(profile: Profile, acts: Acts) -> Scene:
    facts = tuple(
        Row(((label, LIME), fact), say=f"{label}: {fact}.")
        for label, fact in profile.facts[:_MOST_FACTS]
    )
    listed, top = list(acts.items()), TOP + _MOST_FACTS + 1
    parts = [
        Panel((_LEFT - 1, TOP), (75, _MOST_FACTS)),
        Listing((_LEFT, TOP), (Column(12, name="About"), Column(61, name="Fact")), facts, on=BLACK),
        act_list((_LEFT, top), dict(listed[:_ACTS_IN_A_COLUMN]), widths=(24, 1)),
        act_list((_LEFT + 37, top), dict(listed[_ACTS_IN_A_COLUMN:]), widths=(24, 1)),
    ]
    return Scene("Player editor", BLUE, parts)
