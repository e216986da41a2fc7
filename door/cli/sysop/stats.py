"""`sysop stats` and `sysop who`."""

import json
from datetime import UTC, datetime, tzinfo

import click
import msgspec

from door.base.config import Config
from door.base.text import counted, dollars, signed_dollars
from door.cli.sysop import figures
from door.cli.sysop.figures import Figures
from door.core.accounts import calls
from door.core.accounts.presence import title_of
from door.core.seasons import month_name
from door.sysop.options import with_config
from door.sysop.output import reading, say, say_table
from door.sysop.views import when

json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON.")


@click.command()
@json_option
@with_config
def who(config: Config, as_json: bool) -> None:
    """Show who is on. Guests are not counted."""
    with reading(config) as tx:
        on, zone = calls.present(tx), tx.zone
    if as_json:
        fields = [
            {"name": p.name, "way": p.way, "node": p.node, "address": p.address or None}
            | {"since": _iso(p.began)}
            for p in on
        ]
        click.echo(json.dumps(fields, indent=1))
    elif on:
        rows = [
            (
                *(p.name, p.way, "" if p.node is None else str(p.node), p.address),
                *(when(zone, p.began), title_of(p.place)),
            )
            for p in on
        ]
        say_table("Name,Way in,>Node,Address,Since,At", rows)
    else:
        say("Nobody is on.")


@click.command()
@json_option
@with_config
def stats(config: Config, as_json: bool) -> None:
    """Show calls, minutes, games, the house's take and the league's state."""
    with reading(config) as tx:
        found, zone = figures.gather(tx), tx.zone
    if as_json:
        fields = msgspec.to_builtins(found)
        if found.league:
            fields["league"]["last_heard"] = _iso(found.league.last_heard)
            fields["league"]["last_sent"] = _iso(found.league.last_sent)
        click.echo(json.dumps(fields, indent=1))
        return
    for label, fact in _facts(found, zone):
        say(f"{label:<14}{fact}")
    if found.games:
        say()
        rows = [
            (figures.title_of(each.game), f"{each.rounds:,}", signed_dollars(each.house_take))
            for each in found.games
        ]
        say_table("Game,>Rounds,>House's take", rows)


def _facts(found: Figures, zone: tzinfo | None) -> list[tuple[str, str]]:
    facts = [
        ("Calls", f"{found.calls:,}, of which {found.guest_calls:,} by guests"),
        ("Minutes", f"{found.minutes:,}"),
        ("On now", f"{found.on_now:,}"),
        ("Players", f"{found.players:,}, with {dollars(found.money)} in hand"),
        ("Time zone", str(zone or "not yet settled")),
        ("Season", month_name(found.season)),
        ("Rounds", f"{found.rounds:,} finished, and {found.open_rounds:,} open"),
        ("House's take", signed_dollars(found.house_take)),
    ]
    if not (league := found.league):
        return [*facts, ("League", "off")]
    others = counted(league.other_boards, "other board")
    return [
        *facts,
        ("League", f"{league.name}, as {league.board}, with {others}"),
        ("Last heard", when(zone, league.last_heard)),
        ("Last sent", when(zone, league.last_sent)),
    ]


def _iso(moment: float | None) -> str | None:
    if moment is None:
        return None
    return datetime.fromtimestamp(moment, UTC).isoformat(timespec="seconds")
