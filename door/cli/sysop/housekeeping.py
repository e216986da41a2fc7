"""The commands that change the whole hall: its players, its season or its calendar."""

import click

from door.base.config import Config
from door.base.text import counted, dollars
from door.cli.sysop.backups import back_up_before
from door.core import seasons
from door.core.accounts import calls
from door.core.clock_fault import clock_fault
from door.db.tx import Tx
from door.sysop import numbers, removal, reset, roster
from door.sysop.access import reading, writing
from door.sysop.fix_clock import turn_back
from door.sysop.options import with_config
from door.sysop.output import confirm, done, progress, say, say_table, yes_option
from door.sysop.views import when

_DAY = 86400
_PURGED_AT_ONCE = 20  # callers' moves wait for each lot


@click.command("start-afresh")
@click.option("--forget-players", is_flag=True, help="Remove the players and their logins too.")
@yes_option
@with_config
def start_afresh(config: Config, forget_players: bool, yes: bool) -> None:
    """Wipe all money, rounds, scores and titles. A backup is taken first.

    Chat, the wall, badges, ratings and the news go too. Logins, options, bans, mutes, the count of
    calls and other boards' scores stay. Every player's call ends, and they may call again at once.
    Today's Daily gets new dice, except in a league, where its attempts stay used.
    """
    with reading(config) as tx:
        question = _afresh_question(tx, forget_players)
    confirm(yes, question)
    back_up_before(config, "afresh")
    with writing(config) as tx:
        reset.reset_hall(tx, forget_players=forget_players)
        left = counted(roster.count_players(tx), "player")
    done(config, f"The game has started afresh, with {left}.")


def _afresh_question(tx: Tx, forget_players: bool) -> str:
    players = counted(roster.count_players(tx), "player")
    lines = [f"This wipes {counted(roster.count_rounds(tx), 'round')}, and every score and title."]
    if forget_players:
        lines.append(f"Of {players}, only the banned and the sysops stay.")
    else:
        lines.append(f"It puts {players} back to {dollars(tx.config.money.start)}.")
    if on := calls.present(tx):
        lines.append(f"It ends {counted(len(on), 'call')}.")
    return " ".join([*lines, f"Start the game in {tx.config.data} afresh?"])


@click.command(context_settings={"ignore_unknown_options": True})  # as -5 would be
@click.argument("days", type=numbers.DAYS)
@yes_option
@with_config
def purge(config: Config, days: int, yes: bool) -> None:
    """Delete the players who have not called for DAYS days. A backup is taken first.

    It spares the banned, the sysops, those with a title, and those at a table with another caller.
    """
    with reading(config) as tx:
        moment, zone = tx.now - days * _DAY, tx.zone
        found = [
            player for each in removal.idle_since(tx, moment) if (player := roster.get(tx, each))
        ]
    period = counted(days, "day")
    if not found:
        say(f"There is nobody to purge after {period}. Nothing was changed.")
        return
    rows = [(p.name, dollars(p.bankroll + p.staked), when(zone, p.last_call)) for p in found]
    say_table("Name,>Worth,Last call", rows)
    confirm(yes, f"Delete {counted(len(found), 'player')}, with their money, rounds and scores?")
    back_up_before(config, "purge")
    purged = _delete_if_still_idle(config, [player.id for player in found], moment)
    done(config, f"Purged {counted(purged, 'player')}, idle for {period}.")


def _delete_if_still_idle(config: Config, players: list[int], moment: float) -> int:
    purged = 0
    with progress("Purging", len(players)) as advance:
        for start in range(0, len(players), _PURGED_AT_ONCE):
            lot = players[start : start + _PURGED_AT_ONCE]
            with writing(config) as tx:
                for player in set(lot) & set(removal.idle_since(tx, moment)):
                    removal.delete(tx, player)
                    purged += 1
            advance(len(lot))
    return purged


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
    with reading(config) as tx:
        is_ahead, reached, now = clock_fault(tx), seasons.hall_day(tx), when(tx.zone, tx.now)
    if not is_ahead:
        say(f"The clock says {now}, and the hall is not ahead of it. Nothing was changed.")
        return
    confirm(yes, f"The hall has reached {reached}. Is it really {now}, so that it should go back?")
    with writing(config) as tx:
        undone, today = turn_back(tx), tx.today
    dailies = counted(undone["dailies"], "Daily", "Dailies")
    early = f"{counted(undone['seasons'], 'season')} and {dailies}"
    done(
        config,
        f"The hall's calendar is back at {today}.",
        f"Undid {early} that began too soon, and reopened {counted(undone['rounds'], 'round')}.",
    )


@click.command("end-season")
@yes_option
@with_config
def end_season(config: Config, yes: bool) -> None:
    """Name the season's champions now, and begin another.

    The season that follows still ends with the month.
    """
    with reading(config) as tx:
        season, month = seasons.season(tx)
    month = seasons.month_name(month)
    cost = "The season's lists start afresh"
    if config.money.reset_each_season:
        cost += f", open rounds lapse, and every bankroll becomes {dollars(config.money.start)}"
    confirm(yes, f"{cost}. End the season of {month}?")
    with writing(config) as tx:
        if seasons.season(tx)[0] == season:  # unless the calendar has just ended it
            seasons.end_season(tx)
    done(config, f"The season of {month} is over, and a new one has begun.")
