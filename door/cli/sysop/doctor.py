"""`sysop doctor`."""

import sys
from pathlib import Path

import click

from door.base.config_file import load_config
from door.base.errors import Problem
from door.base.text import counted
from door.bbs.doctor import examine
from door.bbs.doctor.finding import Finding
from door.bbs.doctor.hall import has_database
from door.sysop.options import hall_options
from door.sysop.output import say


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
