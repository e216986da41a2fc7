"""`sysop stats` and `sysop who`."""

import json
from datetime import UTC, datetime, tzinfo

import click
import msgspec
from msgspec import Struct

from door.base.config import Config
from door.base.text import counted, dollars, signed_dollars
from door.call.entries import room_title
from door.core import seasons
from door.core.accounts import call_totals, calls
from door.db.tx import Tx
from door.features.attendance import service as attendance
from door.features.attendance.service import Attendance
from door.features.league import store as league
from door.sysop import totals
from door.sysop.options import json_option, with_config
from door.sysop.output import reading, say, say_table
from door.sysop.totals import GameTotals
from door.sysop.views import when
from door.ui.parts.graphs import bar_length
from engine.games import GAMES

_TITLES = {totals.LIVE: "Between callers", totals.DAILY: "The Daily", totals.LADDER: "The ladder"}
_LONGEST_BAR = 36


class LeagueState(Struct, frozen=True):
    name: str
    board: str
    other_boards: int
    last_heard: float | None  # when the latest of those spoke
    last_sent: float | None  # when this board last made a message


class Figures(Struct, frozen=True):
    calls: int
    guest_calls: int
    minutes: int
    on_now: int
    players: int
    money: int  # in their hands
    season: str
    rounds: int
    open_rounds: int
    house_take: int
    games: list[GameTotals]
    league: LeagueState | None


@click.command()
@json_option
@with_config
def who(config: Config, as_json: bool) -> None:
    """Show who is on, guests too."""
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
                *(when(zone, p.began), room_title(p.place)),
            )
            for p in on
        ]
        say_table("Name,Way in,>Node,Address,Since,At", rows)
    else:
        say("Nobody is on.")


@click.command()
@click.option(
    "--days",
    type=click.IntRange(1, 3660),
    default=attendance.DAYS_SHOWN,
    metavar="N",
    help=f"How many to graph; {attendance.DAYS_SHOWN} unless given.",
)
@json_option
@with_config
def stats(config: Config, days: int, as_json: bool) -> None:
    """Show totals, calls by day, and who comes back or called last.

    A player counts once in a day, and guests count only among the calls. A player has come back
    once they begin a call on a later day than they joined.
    """
    with reading(config) as tx:
        found, calling, zone = _gather(tx), attendance.read(tx, days), tx.zone
    if as_json:
        fields = msgspec.to_builtins(found) | msgspec.to_builtins(calling)
        for caller in fields["last_callers"]:
            caller["at"] = _iso(caller["at"])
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
            (_title_of(each.game), f"{each.rounds:,}", signed_dollars(each.house_take))
            for each in found.games
        ]
        say_table("Game,>Rounds,>House's take", rows)
    _say_attendance(calling, zone)


def _say_attendance(found: Attendance, zone: tzinfo | None) -> None:
    most = max(max(day.calls, day.players) for day in found.days)
    rows = []
    for day in found.days:
        players, calls = (bar_length(n, most, _LONGEST_BAR) for n in (day.players, day.calls))
        counts = (f"{n:,}" for n in (day.calls, day.guest_calls, day.players, day.newcomers))
        rows.append((attendance.label_of(day), *counts, ("#" * players).ljust(calls, ".")))
    say()
    say_table("Day,>Calls,>Guests',>Players,>New,Players # and calls .", rows)
    say()
    for sentence in found.returns.sentences():
        say(sentence)
    if callers := found.last_callers:
        say()
        say_table("Last callers,When", [(each.name, when(zone, each.at)) for each in callers])


def _facts(found: Figures, zone: tzinfo | None) -> list[tuple[str, str]]:
    facts = [
        ("Calls", f"{found.calls:,}, of which {found.guest_calls:,} by guests"),
        ("Minutes", f"{found.minutes:,}"),
        ("On now", f"{found.on_now:,}"),
        ("Players", f"{found.players:,}, with {dollars(found.money)} in hand"),
        ("Time zone", str(zone or "not yet settled")),
        ("Season", seasons.month_name(found.season)),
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


def _gather(tx: Tx) -> Figures:
    called, games = call_totals.read(tx), totals.by_game(tx)
    players, money = totals.players(tx)
    return Figures(
        calls=called.calls,
        guest_calls=called.guest_calls,
        minutes=called.minutes,
        on_now=len(calls.present(tx)),
        players=players,
        money=money,
        season=seasons.season(tx)[1],
        rounds=sum(game.rounds for game in games),
        open_rounds=totals.open_rounds(tx),
        house_take=sum(game.house_take for game in games),
        games=games,
        league=_league(tx) if tx.config.in_league else None,
    )


def _title_of(game: str) -> str:
    return GAMES[game].title if game in GAMES else _TITLES.get(game, game)


def _league(tx: Tx) -> LeagueState:
    boards, heard = league.others(tx)
    settings, stamp = tx.config.league, league.last_stamp(tx)
    return LeagueState(settings.name, settings.board, boards, heard, stamp / 1000 or None)
