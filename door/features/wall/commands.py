"""`wall` and `lobby-chat`: listing and removing callers' lines, and closing either place."""

import click

from door.base.config import Config
from door.base.errors import Problem
from door.features.wall.service import sysop
from door.features.wall.service.sysop import Place
from door.sysop.options import STATES, sysop_commands, with_config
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


def _obey(config: Config, place: Place, order: tuple[str, ...]) -> None:
    match [word.lower() for word in order]:
        case [] | ["list"]:
            _list(config, place)
        case ["remove", *numbers]:
            carry_out(config, sysop.remove, place, " ".join(numbers))
        case [state] if state in STATES:
            carry_out(config, sysop.set_open, place, STATES[state])
        case _:
            raise Problem("Say open, close, or remove and the lines' numbers; or nothing, to list.")


def _list(config: Config, place: Place) -> None:
    with reading(config) as tx:
        lines, state, zone = sysop.every(tx, place), sysop.describe(tx, place), tx.zone
    rows = [(str(p.id), when(zone, p.at), sysop.writer(p), p.text) for p in reversed(lines)]
    if rows:
        say_table(">Number,When,From,Said", rows)
    say(state if rows else f"Nothing has been said. {state}")


@sysop_commands.handler
def _commands() -> list[click.Command]:
    return [wall, lobby_chat]
