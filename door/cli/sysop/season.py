"""`sysop end-season`."""

import click

from door.base.config import Config
from door.base.text import dollars
from door.core import seasons
from door.sysop import access
from door.sysop.options import with_config
from door.sysop.output import confirm, done, yes_option


@click.command("end-season")
@yes_option
@with_config
def end_season(config: Config, yes: bool) -> None:
    """Name the season's champions now, and begin another.

    The season that follows still ends with the month.
    """
    with access.reading(config) as tx:
        season, month = seasons.season(tx)
    month = seasons.month_name(month)
    cost = "The season's lists start afresh"
    if config.money.reset_each_season:
        cost += f", open rounds lapse, and every bankroll becomes {dollars(config.money.start)}"
    confirm(yes, f"{cost}. End the season of {month}?")
    with access.writing(config) as tx:
        if seasons.season(tx)[0] == season:  # unless the calendar has just ended it
            seasons.end_season(tx)
    done(config, f"The season of {month} is over, and a new one has begun.")
