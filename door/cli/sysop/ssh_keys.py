"""`sysop keys` and `sysop remove-key`: the SSH keys that sign a player in."""

import click

from door.cli.options import with_config
from door.cli.sysop.output import done, reading, say, say_table
from door.config import Config
from door.errors import Problem
from door.store.accounts import ssh_keys
from door.store.accounts.ssh_keys import RememberedKey
from door.sysop.access import player_named, writing
from door.sysop.views import when
from door.text import inert

_PREFIX = "SHA256:"


@click.command()
@click.argument("name")
@with_config
def keys(config: Config, name: str) -> None:
    """List a player's remembered SSH keys."""
    with reading(config) as tx:
        player = player_named(tx, name)
        rows = [
            (key.fingerprint, key.algorithm, when(config, key.added), when(config, key.used))
            for key in ssh_keys.of_player(tx, player.id)
        ]
    if rows:
        say_table("Fingerprint,Type,Added,Last used", rows)
    else:
        say(f"{player.name} has no SSH key.")


@click.command("remove-key")
@click.argument("name")
@click.argument("fingerprint", required=False)
@click.option("--all", "every", is_flag=True, help="Remove all of the player's keys.")
@with_config
def remove_key(config: Config, name: str, fingerprint: str | None, every: bool) -> None:
    """Remove an SSH key. The start of its fingerprint is enough."""
    if every == (fingerprint is not None):
        raise Problem("Give either a fingerprint, as `sysop keys` lists them, or --all.")
    with writing(config) as tx:
        player = player_named(tx, name)
        chosen = ssh_keys.of_player(tx, player.id)
        if not chosen:
            raise Problem(f"{inert(player.name)} has no SSH key.")
        if fingerprint is not None:
            chosen = [_starting_with(fingerprint, chosen)]
        for key in chosen:
            ssh_keys.remove(tx, player.id, key.fingerprint)
    done(config, *(f"{key.fingerprint} no longer signs {player.name} in." for key in chosen))


def _starting_with(typed: str, held: list[RememberedKey]) -> RememberedKey:
    start = typed.strip().removeprefix(_PREFIX)
    found = [key for key in held if start and key.fingerprint.startswith(_PREFIX + start)]
    if len(found) != 1:
        how_many = "More than one" if found else "None"
        raise Problem(f'{how_many} of that player\'s keys starts with "{inert(typed[:60])}".')
    return found[0]
