"""`sysop keys` and `sysop remove-key`: the SSH keys that sign a player in."""

import click

from door.base.config import Config
from door.base.errors import Problem
from door.core.accounts import ssh_keys
from door.sysop.access import player_named, writing
from door.sysop.options import with_config
from door.sysop.output import done, reading, say, say_table
from door.sysop.ssh_keys import remove
from door.sysop.views import when


@click.command()
@click.argument("name")
@with_config
def keys(config: Config, name: str) -> None:
    """List a player's remembered SSH keys."""
    with reading(config) as tx:
        player = player_named(tx, name)
        rows = [
            (key.fingerprint, key.algorithm, when(tx.zone, key.added), when(tx.zone, key.used))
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
        report = remove(tx, player_named(tx, name), fingerprint)
    done(config, *report)
