"""Removing the SSH keys that sign a player in."""

from door.base.errors import Refused
from door.core.accounts import ssh_keys
from door.core.accounts.ssh_keys import RememberedKey
from door.db.tx import Tx
from door.sysop.access import still_there
from door.sysop.roster import PlayerRow

_PREFIX = "SHA256:"


def remove_question(tx: Tx, player: PlayerRow) -> list[str]:
    listed = [key.fingerprint for key in ssh_keys.of_player(tx, player.id)]
    return [*listed, f"Remove the SSH keys of {player.name}? Their password will still work."]


def remove(tx: Tx, player: PlayerRow, start: str | None = None) -> list[str]:
    """The one whose fingerprint has this start, or else all."""
    player = still_there(tx, player)
    held = ssh_keys.of_player(tx, player.id)
    if not held:
        raise Refused(f"{player.name} has no SSH key.")
    chosen = held if start is None else [_starting_with(start, held)]
    for key in chosen:
        ssh_keys.remove(tx, player.id, key.fingerprint)
    return [f"{key.fingerprint} no longer signs {player.name} in." for key in chosen]


def _starting_with(typed: str, held: list[RememberedKey]) -> RememberedKey:
    start = typed.strip().removeprefix(_PREFIX)
    found = [key for key in held if start and key.fingerprint.startswith(_PREFIX + start)]
    if len(found) != 1:
        how_many = "More than one" if found else "None"
        raise Refused(f'{how_many} of that player\'s keys starts with "{typed[:60]}".')
    return found[0]
