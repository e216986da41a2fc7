"""`wall` and `lobby-chat`: listing and removing callers' lines, and closing either channel."""

import click

from door.base.config import Config
from door.base.errors import Problem
from door.features.wall import service
from door.features.wall.store import Channel
from door.sysop.options import STATES, Topics, sysop_commands, with_config
from door.sysop.output import carry_out, reading, say, say_table
from door.sysop.views import when

_order = click.argument("order", metavar="[open | close | remove NUMBER...]", nargs=-1)


@click.command()
@_order
@with_config
def wall(config: Config, order: tuple[str, ...]) -> None:
    """List the wall's lines, remove some, or close it.

    The latest 300 lines are kept. Closing hides them all, and loses none.
    """
    _obey(config, "wall", order)


@click.command("lobby-chat")
@_order
@with_config
def lobby_chat(config: Config, order: tuple[str, ...]) -> None:
    """List the lobby's chat, remove lines, or close it.

    The latest 300 lines are kept. Closing hides them all, and loses none.
    """
    _obey(config, "lobby", order)


def _obey(config: Config, channel: Channel, order: tuple[str, ...]) -> None:
    match [word.lower() for word in order]:
        case [] | ["list"]:
            _list(config, channel)
        case ["remove", *numbers]:
            carry_out(config, service.remove, channel, " ".join(numbers))
        case [state] if state in STATES:
            carry_out(config, service.set_open, channel, STATES[state])
        case _:
            raise Problem("Say open, close, or remove and the lines' numbers; or nothing, to list.")


def _list(config: Config, channel: Channel) -> None:
    with reading(config) as tx:
        lines = service.overview(tx, channel).lines
        state, zone = service.describe(tx, channel), tx.zone
    rows = [(str(p.id), when(zone, p.at), service.writer(p), p.text) for p in reversed(lines)]
    if rows:
        say_table(">Number,When,From,Said", rows)
    say(state if rows else f"Nothing has been said. {state}")


@sysop_commands.handler
def _commands() -> Topics:
    return {"Talk": [wall, lobby_chat]}
