"""The commands that show or void rounds."""

import json
import sys
from collections.abc import Iterator
from contextlib import contextmanager

import click

from door.base.config import Config
from door.base.errors import Problem
from door.base.text import inert, signed_dollars
from door.core.round_state import NO_SEASON, RoundRow
from door.core.rounds import rows
from door.db.tx import Tx
from door.features.daily.store import daily
from door.sysop import describe, numbers, output, roster, voiding
from door.sysop.access import player_named, reading
from door.sysop.options import with_config
from door.sysop.output import carry_out, confirm, progress, say, say_table, yes_option
from door.sysop.views import when
from engine.record import MalformedRecord, parse_record
from engine.round import IllegalRecord


@click.command()
@click.option("--player", "name", metavar="NAME", help="Only the rounds that NAME played in.")
@with_config
def rounds(config: Config, name: str | None) -> None:
    """Print every finished round, a JSON record a line."""
    for line in _lines(config, name):
        sys.stdout.write(line)
    sys.stdout.flush()


def _lines(config: Config, name: str | None) -> Iterator[str]:
    with output.reading(config) as tx:
        player = None if name is None else player_named(tx, name).id
        names, total = roster.names(tx), roster.count_rounds(tx, player)
        with progress("Writing rounds", total, shown=not sys.stdout.isatty()) as advance:
            for row in roster.each_round(tx, player):
                if row.state == "done" and (player or row.season != NO_SEASON):
                    with _replayable(row):
                        yield json.dumps(describe.as_data(row, names)) + "\n"
                advance(1)


@click.command()
@click.argument("round_id", metavar="ROUND", type=numbers.ROUND)
@click.option("--reveal", is_flag=True, help="Show the dice of an open round, or of today's Daily.")
@with_config
def replay(config: Config, round_id: int, reveal: bool) -> None:
    """Replay one round move by move. `show` and `rounds` give its number."""
    with output.reading(config) as tx:
        row = rows.get(tx, round_id)
        if row is None:
            raise Problem(f"There is no round {round_id}.")
        names, entries = roster.names(tx), roster.entries_for(tx, row)
        secret, zone = _why_secret(tx, row), tx.zone
    who = describe.seats(row, names)
    with _replayable(row):
        record = parse_record(row.record)
        lines = describe.move_by_move(record, who, hide_dice=bool(secret) and not reveal)
    rules = f", {record.rules} rules" if record.rules else ""
    say(
        f"Round {row.id}: {describe.title(row)}{rules}. {who[0]} against {describe.others(who, 0)}."
    )
    if secret and reveal:
        say(f"{secret}: these dice include some that players have not seen. Tell nobody.")
    elif secret:
        say(f"{secret}, so its dice are hidden. --reveal shows them.")
    for line in ("", *lines, ""):
        say(line)
    if row.unaided is not None:
        say("A hint was taken.")
    say(f"For {who[0]}: {describe.outcome(row, 0)}, as of {when(zone, row.moved)}.")
    if entries:
        say()
        money = [
            (when(zone, e.at), names[e.player], e.kind, signed_dollars(e.amount)) for e in entries
        ]
        say_table("Ledger,Player,For,>Amount", money)


def _why_secret(tx: Tx, row: RoundRow) -> str:
    if row.kind == "daily" and not daily.is_over(tx, row.day):
        return "Others may yet play this Daily"
    return "This round is still open" if row.state == "open" else ""


@contextmanager
def _replayable(row: RoundRow) -> Iterator[None]:
    try:
        yield
    except (MalformedRecord, IllegalRecord) as error:
        reason = inert(str(error))
        raise Problem(f"Round {row.id} is damaged ({reason}). Run dicehall sysop check.") from None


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
        revision, effects = voiding.foresee_void(tx, round_id, reason)
    confirm(yes, " ".join([*effects, "Void it? It cannot be undone."]))
    carry_out(config, voiding.void_as_foreseen, round_id, revision, reason)
