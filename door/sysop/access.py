"""Opening the hall's data for one of the sysop's commands."""

import logging
from collections.abc import Iterator
from contextlib import closing, contextmanager
from difflib import get_close_matches

from door.base.config import Config
from door.base.errors import Problem, Refused
from door.base.files import share_like
from door.base.log import start_log
from door.base.names import name_key
from door.base.privacy import keep_private
from door.base.text import inert
from door.core import calendar
from door.core.accounts import naming
from door.db import locks
from door.db.connect import db_version, open_as_stored, snapshot, transaction
from door.db.existence import database_path
from door.db.opening import open_database
from door.db.tx import Tx
from door.sysop import events, roster
from door.sysop.roster import PlayerRow

log = logging.getLogger(__name__)

Report = str | list[str]  # of an act

_MOST_SUGGESTED = 4


@contextmanager
def reading(config: Config) -> Iterator[Tx]:
    """One snapshot, which neither holds callers up nor turns the calendar."""
    with snapshot(config) as tx, refusals_as_problems():
        keep_private(config, database_path(config))
        yield tx


@contextmanager
def reading_as_stored(config: Config) -> Iterator[Tx]:
    """For a backup, which the release that wrote the data must be able to restore."""
    with closing(open_as_stored(config)) as db, transaction(db, config) as tx:
        keep_private(config, database_path(config))
        if not db_version(db):
            raise Problem(f"{database_path(config)} is empty.")
        yield tx


@contextmanager
def writing(config: Config) -> Iterator[Tx]:
    """Callers' moves wait for this, so ask the sysop nothing inside it."""
    locks.require_same_files(config)
    with closing(open_database(config)) as db, transaction(db, config, write=True) as tx:
        if config.source or not any(events.needs_config(tx)):
            calendar.catch_up(tx)
        with refusals_as_problems():
            yield tx


@contextmanager
def refusals_as_problems() -> Iterator[None]:
    try:
        yield
    except Refused as refusal:
        raise Problem(inert(str(refusal))) from None


def lines_of(report: Report) -> list[str]:
    return [report] if isinstance(report, str) else report


def follow_up(config: Config, done: str) -> None:
    """Log a change that has been made, and tell the features."""
    start_log(config)
    log.info("Sysop: %s", done)
    share_like(config.data / "dicehall.log", database_path(config))
    events.sysop_acted(config)


def player_named(tx: Tx, name: str) -> PlayerRow:
    """A guest's nickname will do, if no member has that name and no other guest has."""
    found, members = naming.find(tx, name), naming.namesakes(tx, name)
    guests = naming.namesakes(tx, name, guests=True)
    if not (found or members) and len(guests) == 1:
        found = guests[0][0]
    if player := found and roster.get(tx, found):
        return player
    meant = [each for _, each in members + guests][:_MOST_SUGGESTED]
    if not meant:
        known = {name_key(each): each for each in roster.names(tx).values()}
        meant = [known[key] for key in get_close_matches(name_key(name), known, n=1)]
    quoted = " or ".join(f'"{each}"' for each in meant)
    hint = f" Did you mean {quoted}?" if meant else ""
    raise Refused(inert(f'There is no player called "{name[:60]}".{hint}'))


def still_there(tx: Tx, player: PlayerRow) -> PlayerRow:
    """The player as they are now, after a question to the sysop."""
    if found := roster.get(tx, player.id):
        return found
    raise Refused(f"{inert(player.name)} has just been removed.")
