"""`sysop vouch` and `sysop unvouch`."""

import click

from door.base.config import Config
from door.base.errors import Refused
from door.core.accounts import players
from door.db.tx import Tx
from door.features.spares import store
from door.sysop.access import player_named
from door.sysop.options import Topics, sysop_commands, with_config
from door.sysop.output import carry_out


@click.command()
@click.argument("names", metavar="NAME NAME...", nargs=-1, required=True)
@with_config
def vouch(config: Config, names: tuple[str, ...]) -> None:
    """Say that these players are different people of one household.

    Accounts that shared a browser, an SSH key or a public address in the last 30 days are linked:
    they play each other unrated and for $0, and only one counts in each Daily and cup. Those in a
    household are never linked to each other. Cards and rounds already played stay as they are.

    To add to a household, name the newcomer and anyone in it. `show` lists links and households.
    """
    carry_out(config, _vouch, names)


@click.command()
@click.argument("name")
@with_config
def unvouch(config: Config, name: str) -> None:
    """Take a player out of their household."""
    carry_out(config, _unvouch, name)


def _vouch(tx: Tx, names: tuple[str, ...]) -> str:
    named = {player_named(tx, name).id for name in names}
    if len(named) < 2:
        raise Refused("Name two players or more.")
    store.join_household(tx, named)
    first = min(named)
    everyone = sorted(players.name_of(tx, each) for each in (first, *store.household_of(tx, first)))
    return f"These are now a household, and not linked to each other: {', '.join(everyone)}."


def _unvouch(tx: Tx, name: str) -> str:
    player = player_named(tx, name)
    if not store.household_of(tx, player.id):
        raise Refused(f"{player.name} is in no household.")
    store.leave_household(tx, player.id)
    return f"{player.name} is no longer in a household."


@sysop_commands.handler
def _commands() -> Topics:
    return {"Players": [vouch, unvouch]}
