"""`league sync`: one exchange of scores with other boards."""

import asyncio
import time
from collections.abc import Callable
from contextlib import closing

import click

from door.base.config import Config
from door.base.errors import Problem
from door.base.text import counted
from door.core.store import Store
from door.db.existence import database_path
from door.features.bulletins.publish import refresh
from door.features.league.service import Outcome, sync_once
from door.sysop.options import top_commands, with_config


@click.group()
def league() -> None:
    """Share scores with other boards."""


@league.command()
@with_config
def sync(config: Config) -> None:
    """Publish this board's standings, and fetch the other boards'."""
    if not config.in_league:
        raise Problem("This hall is in no league. Set league.broker, and pass --config.")

    stored_news = False

    def changed() -> None:
        nonlocal stored_news
        stored_news = True

    # Windows' usual loop cannot watch the MQTT client's socket.
    with asyncio.Runner(loop_factory=asyncio.SelectorEventLoop) as runner:
        try:
            outcome = runner.run(_exchange(config, changed))
        except Problem:
            if stored_news:  # a board that may not publish can still read
                refresh(config, time.time())
            raise
    settings = config.league
    click.echo(f"Published {settings.board} in {settings.name}, from {database_path(config)}.")
    click.echo(f"{counted(outcome.boards, 'other board')} listed, {outcome.updated:,} updated.")
    for complaint in outcome.complaints:
        click.echo(complaint)
    refresh(config, time.time())
    click.echo(f"Refreshed the bulletins in {config.bulletins.folder}.")


async def _exchange(config: Config, changed: Callable[[], None]) -> Outcome:

    with closing(Store(config)) as store:
        return await sync_once(store, changed)


@top_commands.handler
def _commands() -> list[click.Command]:
    return [league]
