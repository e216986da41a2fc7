"""`sysop start-afresh`, `sysop purge` and `sysop void`."""

import click

from door.base.config import Config
from door.base.text import counted, dollars
from door.cli.sysop.backups import back_up_before
from door.core.accounts import calls
from door.db.tx import Tx
from door.sysop import admin, disputes, numbers, reset, roster
from door.sysop.access import reading, writing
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
        reset.start_afresh(tx, forget_players=forget_players)
        left = counted(len(roster.names(tx)), "player")
    done(config, f"The game has started afresh, with {left}.")


def _afresh_question(tx: Tx, forget_players: bool) -> str:
    players = counted(len(roster.names(tx)), "player")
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
            player for each in admin.idle_since(tx, moment) if (player := roster.get(tx, each))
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
                for player in set(lot) & set(admin.idle_since(tx, moment)):
                    admin.delete(tx, player)
                    purged += 1
            advance(len(lot))
    return purged


@click.command()
@click.argument("round_id", metavar="ROUND", type=numbers.ROUND)
@click.argument("words", metavar="REASON", nargs=-1)  # so that it needs no quotes
@yes_option
@with_config
def void(config: Config, round_id: int, words: tuple[str, ...], yes: bool) -> None:
    """Undo a round's money, and take it off every list.

    The round may be open or finished, and its record stays for `replay`. The house makes up
    whatever the winner no longer has. No money moves if a season has reset the bankrolls since.

    A match between callers is void as a whole. A title, prize or badge that rested on the round is
    taken back, but the title of richest stands. A void Daily gives no second attempt.

    For example: void 41 "the line dropped"
    """
    reason = " ".join(words)
    with reading(config) as tx:
        revision, effects = disputes.foresee_void(tx, round_id, reason)
    confirm(yes, " ".join([*effects, "Void it? It cannot be undone."]))
    with writing(config) as tx:
        lines = disputes.void(tx, round_id, revision, reason)
    done(config, *lines)
