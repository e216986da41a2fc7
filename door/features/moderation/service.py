"""Kicks, bans, mutes, what is open, and broadcasts. Each act raises Refused, or reports."""

from door.base.addresses import Network, forms_of, is_within
from door.base.errors import Refused
from door.base.text import NAME_WIDTH, as_sentence
from door.core import arrivals, guests, signals
from door.core.accounts import calls, naming, players
from door.core.admission import bans, mutes, notices, switches
from door.core.admission.bans import Ban
from door.core.rounds import chat, sitting, turn_clock
from door.core.rounds.chat import Remark
from door.db.tx import Tx
from door.features.invitations import store as invitations
from door.features.wall import store as posts
from door.sysop import editing, roster
from door.sysop.access import player_named, still_there
from door.sysop.arguments import network_named, one_line, seconds_in, term_seconds
from door.sysop.roster import PlayerRow
from door.sysop.views import when

_CHANNELS: dict[posts.Channel, str] = {"wall": "the wall", "lobby": "the lobby"}


def kick(tx: Tx, name: str, reason: str = "") -> str:
    player, reason = _player(tx, name), one_line(reason, "a reason")
    if all(on.player != player.id for on in calls.present(tx)):
        raise Refused(f"{player.name} is not on.")
    why = _why(reason)
    arrivals.end_for(tx, player.id, f"The sysop has ended your call.{why} Everything is saved.")
    return f"{player.name} is kicked off.{why}"


def ban(tx: Tx, name: str, reason: str = "", term: str | None = None) -> str:
    """With no term, until it is lifted. It replaces any ban that they have."""
    player = _player(tx, name)
    order = Ban(player.name, one_line(reason, "a reason"), _end_of(tx, term, reason))
    arrivals.end_for(tx, player.id, bans.message(tx, order))
    bans.ban_player(tx, player.id, order.reason, order.ends)
    signals.send(tx, None)
    for row in roster.unfinished(tx, player.id):
        if row.state == "offered":  # their rounds stay, but no table is left waiting on them
            sitting.vacate(tx, row, player.id, "called off")
    if player.is_guest and (address := guests.address_of(tx, player.id)):
        hint = f"A guest can call under another name, unless you ban their address, {address}."
        return f"{_banned(tx, order)} {hint}"
    return _banned(tx, order)


def unban(tx: Tx, name: str) -> str:
    player = _player(tx, name)
    bans.unban_player(tx, player.id)
    return f"{player.name} may call."


def ban_address(tx: Tx, address: str, reason: str = "", term: str | None = None) -> str:
    network = network_named(address)
    order = Ban(
        _shown(network), one_line(reason, "a reason"), _end_of(tx, term, reason), is_address=True
    )
    bans.ban_network(tx, network, order)
    message = bans.message(tx, order)
    for on in calls.present(tx):
        if is_within(on.address, network):
            arrivals.end_for(tx, on.player, message)
    notices.send(tx, message, ends_calls=True, network=str(network))
    return _banned(tx, order)


def unban_address(tx: Tx, address: str) -> str:
    network = network_named(address)
    shown = _shown(network)
    was_banned = bans.unban_network(tx, shown)
    other = bans.on_address(tx, str(network[0]))
    if not was_banned:
        hint = f" There is one on {other.on}." if other else ""
        raise Refused(f"{shown} has no ban of its own.{hint}")
    if other:
        return f"The ban on {shown} is lifted, but that on {other.on} stands."
    return f"{shown} may call."


def mute(tx: Tx, name: str, term: str | None = None) -> str:
    """With no term, until it is lifted. It replaces any mute that they have."""
    player = _player(tx, name)
    mutes.mute(tx, player.id, _end_of(tx, term))
    editing.tell_opponents(tx, player.id)
    return f"{player.name} is muted{mutes.term_of(tx, player.id)}."


def unmute(tx: Tx, name: str) -> str:
    player = _player(tx, name)
    mutes.unmute(tx, player.id)
    editing.tell_opponents(tx, player.id)
    return f"{player.name} may chat."


def recent_chat(tx: Tx, name: str | None = None, count: int = 50) -> list[Remark]:
    """Oldest first. With a name, all that they said, and what others said at their tables."""
    player = None if name is None else _player(tx, name).id
    said = chat.recent(tx, player, count) + invitations.lines(tx, player, count)
    for channel, listener in _CHANNELS.items():
        said += (
            Remark(post.at, 0, post.name, listener, post.text)
            for post in reversed(posts.every(tx, channel))
            if player in (None, post.player)
        )
    return sorted(said, key=lambda remark: remark.at)[-count:]


def refuse_split_name(tx: Tx, name: str, reason: tuple[str, ...]) -> None:
    """Without its quotes, Pip Varga would be Pip, for the reason "Varga"."""
    for count in range(min(len(reason), NAME_WIDTH // 2), 0, -1):
        if longer := naming.find(tx, " ".join((name, *reason[:count]))):
            meant = players.name_of(tx, longer)
            raise Refused(f'Did you mean "{meant}"? Put a name with spaces in quotes.')


def _player(tx: Tx, name: str) -> PlayerRow:
    try:
        return player_named(tx, name)
    except Refused as refusal:
        is_address = forms_of(name.strip().partition("/")[0])
        hint = " An address takes ban-address or unban-address." if is_address else ""
        raise Refused(f"{refusal}{hint}") from None


def _end_of(tx: Tx, term: str | None, reason: str = "") -> float | None:
    if term is None and seconds_in(reason.lower().removeprefix("for ")):
        raise Refused("That reason looks like a term, and the ban would never end. Use --for.")
    return None if term is None else tx.now + term_seconds(term)


def _shown(network: Network) -> str:
    return str(network[0] if network.num_addresses == 1 else network)


def _banned(tx: Tx, order: Ban) -> str:
    return f"{order.on} is banned{bans.until(tx, order.ends)}.{_why(order.reason)}"


def _why(reason: str) -> str:
    return f" Reason: {as_sentence(reason)}" if reason else ""


def chat_lines(tx: Tx, player: PlayerRow | None) -> list[str]:
    """The latest first."""
    said = recent_chat(tx, still_there(tx, player).name if player else None)
    return [
        f"{when(tx.zone, each.at)} {each.speaker} to {each.listener or 'anyone'}: {each.text}"
        for each in reversed(said)
    ]


def close_hall(tx: Tx, reason: str = "") -> str:
    """No move is made once this is committed. Closing it again changes the reason."""
    switches.close(tx, reason := one_line(reason, "a reason"))
    turn_clock.stop_all(tx)
    message = switches.read(tx).closed_message
    for on in calls.present(tx):
        arrivals.end_for(tx, on.player, message)
    notices.send(tx, message, ends_calls=True)
    why = f": {as_sentence(reason)}" if reason else "."
    return f"The hall is closed for maintenance{why} `sysop open` reopens it."


def open_hall(tx: Tx) -> str:
    switches.reopen(tx)
    return "The hall is open."


def set_sign_ups(tx: Tx, is_open: bool) -> str:
    if is_open and not tx.config.moderation.sign_ups:
        raise Refused("The config closes sign-ups: set moderation.sign_ups = true there.")
    switches.set_sign_ups(tx, is_open)
    return describe_sign_ups(tx)


def set_guests(tx: Tx, is_open: bool) -> str:
    if is_open and not tx.config.moderation.guests:
        raise Refused("The config keeps guests out: set moderation.guests = true there.")
    switches.set_guests(tx, is_open)
    return describe_guests(tx)


def describe_sign_ups(tx: Tx) -> str:
    return "Sign-ups are open." if switches.read(tx).sign_ups else "Sign-ups are closed."


def describe_guests(tx: Tx) -> str:
    return "Guests may come in." if switches.read(tx).guests else "Guests may not come in."


def broadcast(tx: Tx, text: str) -> str:
    if not (text := one_line(text, "a broadcast")):
        raise Refused("There is nothing to say: give the text to broadcast.")
    notices.send(tx, text)
    return f"Sent to everyone who is on: {text}"


def set_motd(tx: Tx, text: str) -> str:
    if not (text := one_line(text, "the message of the day")):
        raise Refused("There is nothing to say: give the message of the day, or clear it.")
    switches.set_motd(tx, text)
    return describe_motd(tx)


def clear_motd(tx: Tx) -> str:
    switches.set_motd(tx, "")
    return describe_motd(tx)


def describe_motd(tx: Tx) -> str:
    motd = switches.read(tx).motd
    return f"The message of the day is: {motd}" if motd else "There is no message of the day."
