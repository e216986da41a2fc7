"""`sysop fix-clock`."""

import click

from door.base.config import Config
from door.base.text import counted
from door.core import seasons
from door.core.clock_fault import clock_fault
from door.sysop import access
from door.sysop.fix_clock import turn_back
from door.sysop.options import with_config
from door.sysop.output import confirm, done, say, yes_option
from door.sysop.views import when


@click.command("fix-clock")
@yes_option
@with_config
def fix_clock(config: Config, yes: bool) -> None:
    """Turn the calendar back to today, after a clock that was fast.

    Set the machine's clock first. Seasons that began too soon rejoin the one before, and their
    titles and fresh bankrolls are undone. Rounds that were forfeited or lapsed are open again, or
    else their stakes go back. Today's Daily reopens, attempts at later ones leave every list, and
    the cup moves to this week.

    Whatever callers won or lost meanwhile stands.
    """
    with access.reading(config) as tx:
        is_ahead, reached, now = clock_fault(tx), seasons.hall_day(tx), when(tx.zone, tx.now)
    if not is_ahead:
        say(f"The clock says {now}, and the hall is not ahead of it. Nothing was changed.")
        return
    confirm(yes, f"The hall has reached {reached}. Is it really {now}, so that it should go back?")
    with access.writing(config) as tx:
        undone, today = turn_back(tx), tx.today
    dailies = counted(undone["dailies"], "Daily", "Dailies")
    early = f"{counted(undone['seasons'], 'season')} and {dailies}"
    done(
        config,
        f"The hall's calendar is back at {today}.",
        f"Undid {early} that began too soon, and reopened {counted(undone['rounds'], 'round')}.",
    )
