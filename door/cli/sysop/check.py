"""`sysop check` and `sysop doctor`."""

import os
import sys
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

import click

from door.base.config import Config
from door.base.config_file import load_config
from door.base.errors import Problem, StoreFailure
from door.base.text import counted
from door.bbs.doctor import examine
from door.bbs.doctor.finding import Finding
from door.bbs.doctor.hall import has_database
from door.core.clock_fault import clock_fault, clock_is_slow
from door.db import existence, soundness
from door.db.connect import require_database
from door.db.existence import database_path
from door.sysop import roster
from door.sysop.audit import books
from door.sysop.audit.rounds import round_faults
from door.sysop.audit.settings import config_faults
from door.sysop.options import hall_options
from door.sysop.output import progress, reading, say
from engine import tables

_MOST_SHOWN = 100


@click.command()
@hall_options
def check(config_file: Path | None, data: Path | None) -> None:
    """Audit the config and the data: exit 0 if sound, 1 if not.

    It reads one snapshot, changes nothing, and prints up to 100 faults. It replays every round,
    holds every bankroll to the ledger and every list, rating and prize to the rounds behind it,
    and checks the database's structure and the shipped tables.

    It finds damage and careless edits. Someone who can write to the file could still forge a round
    and its ledger rows together.
    """
    try:
        config = load_config(config_file, data)
    except Problem as problem:
        if config_file and not os.path.isfile(config_file):  # noqa: PTH113 (it never raises)
            raise
        click.echo(f"dicehall: {problem}", err=True)
        sys.exit(1)
    path = database_path(config)
    if not existence.has_held_hall(config):
        require_database(path)
    faults = [*config_faults(config), *tables.faults()]
    try:
        audited = _audit(config, faults)
    except StoreFailure as failure:
        audited, verdict = "", str(failure)
    else:
        more = " or more" if len(faults) >= _MOST_SHOWN else ""
        verdict = f"{counted(len(faults), 'fault')}{more} in {path} or its settings."
    for fault in faults:
        say(fault)
    if faults or not audited:
        click.echo(f"dicehall: {verdict}", err=True)
        sys.exit(1)
    say(f"All is sound: {audited}.")


def _audit(config: Config, faults: list[str]) -> str:
    """Add to `faults`, and say how much was audited; nothing, if the file itself is at fault."""

    def note(found: Iterator[str]) -> None:
        faults.extend(islice(found, _MOST_SHOWN - len(faults)))

    existence.require_not_lost(config)
    if not database_path(config).stat().st_size:  # which SQLite would take for a new hall
        faults.append("The file is empty.")
        return ""
    with reading(config) as tx:
        with progress("Checking the file   ", 2) as advance:
            if damage := soundness.file_faults(tx):
                faults += damage
                return ""
            advance(1)
            note(books.data_faults(tx))
            fault = clock_fault(tx)
            if fault and clock_is_slow(tx):
                click.echo(f"dicehall: {fault}", err=True)  # and the data itself may be sound
            elif fault:
                faults.append(fault)
        rounds = roster.count_rounds(tx)
        with progress("Replaying each round", rounds) as advance:
            note(round_faults(tx, advance))
        return f"{counted(roster.count_players(tx), 'player')} and {counted(rounds, 'round')}"


@click.command()
@hall_options
def doctor(config_file: Path | None, data: Path | None) -> None:
    """Make a test call: exit 0 if a caller could play, 1 if not.

    Checks the config, permissions, tables, database, server and launcher too, and says how to mend
    what it finds. The call goes to a copy of the hall, so it leaves no player behind.
    """
    try:
        config = load_config(config_file, data)
    except Problem as problem:
        remedy = "Correct that. `dicehall sysop config FILE` writes every setting at its default."
        faults = _report("Settings", [Finding(str(problem), remedy)])
    else:
        say(f"Examining the hall in {config.data}")
        faults = sum(_report(*looked_at) for looked_at in examine(config, config_file))
    if faults:
        click.echo(f"dicehall: A caller could not play: {counted(faults, 'fault')}.", err=True)
        sys.exit(1)
    say("A caller could play." if has_database(config) else "A caller could begin a new hall.")


def _report(subject: str, findings: list[Finding]) -> int:
    """Returns how many of them stop play."""
    faults = sum(finding.stops_play for finding in findings)
    say(f"{'FAULT' if faults else 'note' if findings else 'ok':<7}{subject}")
    for finding in findings:
        say(f"       {finding.trouble}")
        say(f"       To mend: {finding.remedy}")
    return faults
