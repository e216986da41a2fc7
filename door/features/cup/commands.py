"""`sysop cup` and `sysop disqualify`."""

import click

from door.base.config import Config
from door.features.cup.service import sysop as acts
from door.sysop.access import player_named, still_there, writing
from door.sysop.options import sysop_commands, with_config
from door.sysop.output import confirm, done, reading, say, say_table, yes_option


@click.command()
@click.argument("pair", type=int, required=False)
@click.option("--reveal", is_flag=True, help="Show the cards of a pair that is not decided.")
@with_config
def cup(config: Config, pair: int | None, reveal: bool) -> None:
    """List the weekly cup's pairs, or replay the cards of one.

    The cup's cards are not rounds, so `rounds`, `replay` and `void` do not see them.
    """
    with reading(config) as tx:
        if pair is None:
            said, pairs = acts.overview(tx)
            lines = [said]
        else:
            lines, pairs = acts.replay(tx, pair, reveal), []
    for line in lines:
        say(line)
    if pairs:
        say_table(acts.HEADS, pairs)


@click.command()
@click.argument("name")
@yes_option
@with_config
def disqualify(config: Config, name: str, yes: bool) -> None:
    """Put a player out of the cup, or take back their latest title.

    Whoever they had already beaten stays out.
    """
    with reading(config) as tx:
        player = player_named(tx, name)
        foreseen, effect = acts.foresee_strike(tx, player.id)
    confirm(yes, f"{effect} It cannot be undone. Go ahead?")
    with writing(config) as tx:
        told = acts.strike(tx, still_there(tx, player).id, foreseen)
    done(config, told)


@sysop_commands.handler
def _commands() -> list[click.Command]:
    return [cup, disqualify]
