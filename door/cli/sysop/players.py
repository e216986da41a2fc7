"""The commands that show or change a player."""

import json
import sys
from collections.abc import Callable

import click

from door.base.config import Config
from door.base.errors import Problem
from door.base.text import dollars, signed_dollars
from door.core.accounts import ssh_keys
from door.core.hall.passwords import hash_password
from door.db.tx import Tx
from door.features.record.store import records
from door.sysop import describe, editing, output, roster, views
from door.sysop.access import player_named, reading, refusals_as_problems
from door.sysop.options import json_option, with_config
from door.sysop.output import carry_out, confirm, say, say_table, yes_option
from door.sysop.roster import PlayerRow
from door.sysop.ssh_keys import remove
from door.sysop.views import notes_on, when
from engine.games import GAMES

_LATEST = 10


@click.command()
@json_option
@with_config
def players(config: Config, as_json: bool) -> None:
    """List the players, with their money."""
    with output.reading(config) as tx:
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
    """Show a player's logins, addresses, links, rounds and ledger."""
    with output.reading(config) as tx:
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
        seat = row.seat_of(player.id) or 0
        other, result = (
            describe.others(describe.seats(row, names), seat),
            describe.outcome(row, seat),
        )
        rows.append((str(row.id), when(tx.zone, row.moved), describe.title(row), other, result))
    return rows


def _ledger(tx: Tx, player: PlayerRow) -> list[tuple[str, ...]]:
    return [
        (when(tx.zone, e.at), signed_dollars(e.amount), e.kind, str(e.round or ""), e.note or "")
        for e in roster.latest_entries(tx, player.id, _LATEST)
    ]


_OnPlayer = Callable[[Tx, PlayerRow], str]


@click.command(context_settings={"ignore_unknown_options": True})  # as -50 would be
@click.argument("name")
@click.argument("amount")
@click.argument("reason")
@with_config
def adjust(config: Config, name: str, amount: str, reason: str) -> None:
    """Add to a bankroll, or take from it.

    For example: adjust Pip -50 "paid twice"
    """
    carry_out(config, lambda tx: editing.adjust(tx, player_named(tx, name), amount, reason))


@click.command()
@click.argument("name")
@click.argument("new_name")
@with_config
def rename(config: Config, name: str, new_name: str) -> None:
    """Change a player's name, and their login with it.

    A board's caller keeps the new name until they change their alias on that board.
    """
    carry_out(config, lambda tx: editing.rename(tx, player_named(tx, name), new_name))


@click.command()
@click.argument("name")
@click.argument("into")
@yes_option
@with_config
def merge(config: Config, name: str, into: str, yes: bool) -> None:
    """Give all that NAME has to INTO, and remove NAME.

    Use it for a caller who has come to have two players. Bankrolls and totals are added up, both
    lots of starting money included, which `adjust` can take back. Every login, title, ban and mute
    is kept, but the sysop's menu must be granted again.

    Unfinished rounds between the two are refunded, and so is NAME's where both have one open at
    the same game. Of two attempts at one Daily the first stands, and of two places in the cup, the
    further. A ladder prize that both had won is taken back once.
    """
    with reading(config) as tx:
        old, kept = player_named(tx, name), player_named(tx, into)
        question = editing.merge_question(tx, old, kept)
    confirm(yes, " ".join(question))
    carry_out(config, editing.merge, old, kept)


@click.command()
@click.argument("name")
@with_config
def password(config: Config, name: str) -> None:
    """Reset a password. It is asked for, or read from standard input.

    The player's SSH keys are removed, and their browsers are signed out.
    """
    with reading(config) as tx:
        player = player_named(tx, name)
        editing.require_account(tx, player)
    typed = _new_password()
    with refusals_as_problems():
        editing.check_password(typed, config.limits.line_length)
    carry_out(config, editing.set_password, player, hash_password(typed))


def _new_password() -> str:
    if sys.stdin.isatty():
        return str(click.prompt("New password", hide_input=True, confirmation_prompt=True))
    return sys.stdin.buffer.readline(1024).decode("utf-8-sig", "replace").rstrip("\r\n")


@click.command()
@click.argument("name")
@yes_option
@with_config
def delete(config: Config, name: str, yes: bool) -> None:
    """Remove a player, with their money, rounds and scores.

    Their challenges are refunded, and whoever was playing them wins by forfeit. They can come back
    as a new player with the starting money, so use `ban` to keep someone out.
    """
    _ask_then_act(config, name, editing.delete_question, editing.delete, yes=yes)


@click.command()
@click.argument("name")
@yes_option
@with_config
def grant(config: Config, name: str, yes: bool) -> None:
    """Give the sysop's menu to an account that took its name after the config listed it."""
    _ask_then_act(config, name, editing.grant_question, editing.grant, yes=yes)


def _ask_then_act(config: Config, name: str, ask: _OnPlayer, act: _OnPlayer, *, yes: bool) -> None:
    """No lock is held while the sysop thinks."""
    with reading(config) as tx:
        player = player_named(tx, name)
        question = ask(tx, player)
    confirm(yes, question)
    carry_out(config, act, player)


@click.command()
@click.argument("name")
@with_config
def keys(config: Config, name: str) -> None:
    """List a player's remembered SSH keys."""
    with output.reading(config) as tx:
        player = player_named(tx, name)
        rows = [
            (key.fingerprint, key.algorithm, when(tx.zone, key.added), when(tx.zone, key.used))
            for key in ssh_keys.of_player(tx, player.id)
        ]
    if rows:
        say_table("Fingerprint,Type,Added,Last used", rows)
    else:
        say(f"{player.name} has no SSH key.")


@click.command("remove-key")
@click.argument("name")
@click.argument("fingerprint", required=False)
@click.option("--all", "every", is_flag=True, help="Remove all of the player's keys.")
@with_config
def remove_key(config: Config, name: str, fingerprint: str | None, every: bool) -> None:
    """Remove an SSH key. The start of its fingerprint is enough."""
    if every == (fingerprint is not None):
        raise Problem("Give either a fingerprint, as `sysop keys` lists them, or --all.")
    carry_out(config, lambda tx: remove(tx, player_named(tx, name), fingerprint))
