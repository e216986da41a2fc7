"""The commands that show players."""

import json

import click

from door.base.config import Config
from door.base.text import dollars, signed_dollars
from door.db.tx import Tx
from door.features.record.store.totals import records
from door.sysop import describe, roster, views
from door.sysop.access import player_named
from door.sysop.options import with_config
from door.sysop.output import reading, say, say_table
from door.sysop.roster import PlayerRow
from door.sysop.views import notes_on, when
from engine.games import GAMES

_LATEST = 10


@click.command()
@click.option("--json", "as_json", is_flag=True, help="Print JSON.")
@with_config
def players(config: Config, as_json: bool) -> None:
    """List the players, with their money."""
    with reading(config) as tx:
        everyone, zone = roster.everyone(tx), tx.zone
    if as_json:
        fields = [{"name": p.name, "bankroll": p.bankroll, "staked": p.staked} for p in everyone]
        click.echo(json.dumps(fields, indent=1))
    elif everyone:
        rows = [
            (p.name, dollars(p.bankroll), dollars(p.staked), when(zone, p.last_call), notes_on(p))
            for p in everyone
        ]
        say_table("Name,>Bankroll,>Staked,Last call,Notes", rows)
    else:
        say("Nobody has called yet.")


@click.command()
@click.argument("name")
@with_config
def show(config: Config, name: str) -> None:
    """Show a player's logins, games, latest rounds and ledger."""
    with reading(config) as tx:
        player = player_named(tx, name)
        facts = views.facts(tx, player)
        tables = {
            "Game,>Rounds,>Won,>Lost,>Net": _games(tx, player),
            ">Round,Last move,Game,Against,Result": _rounds(tx, player),
            "Ledger,>Amount,For,>Round,Reason": _ledger(tx, player),
        }
    for label, fact in facts:
        say(f"{label:<12}{fact}")
    for heads, rows in tables.items():
        if rows:
            say()
            say_table(heads, rows)


def _games(tx: Tx, player: PlayerRow) -> list[tuple[str, ...]]:
    return [
        (
            each.title if each.game in GAMES else "Against callers",
            *(f"{count:,}" for count in (each.rounds, each.wins, each.losses)),
            signed_dollars(each.net),
        )
        for each in records(tx, player.id)
    ]


def _rounds(tx: Tx, player: PlayerRow) -> list[tuple[str, ...]]:
    names = roster.names(tx)
    rows: list[tuple[str, ...]] = []
    for row in roster.latest_rounds(tx, player.id, _LATEST) + roster.unfinished(tx, player.id):
        seat = int(row.player0 != player.id)
        other, result = describe.seats(row, names)[1 - seat], describe.outcome(row, seat)
        rows.append((str(row.id), when(tx.zone, row.moved), describe.title(row), other, result))
    return rows


def _ledger(tx: Tx, player: PlayerRow) -> list[tuple[str, ...]]:
    return [
        (when(tx.zone, e.at), signed_dollars(e.amount), e.kind, str(e.round or ""), e.note or "")
        for e in roster.latest_entries(tx, player.id, _LATEST)
    ]
