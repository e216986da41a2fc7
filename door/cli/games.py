"""The commands that need no hall: `replay`, `advise`, `review` and `odds`."""

import json
from collections.abc import Callable
from typing import Any, BinaryIO

import click

from door.base.config import Config
from door.sysop.options import json_option, with_config
from engine import coach
from engine.games import GAMES
from engine.grade import summary
from engine.odds import Odds, odds_of
from engine.round import Round, answer_line
from engine.tables import DamagedTable

_BLANK = b" \t\r\n\x1a"  # the last is how DOS ends a file

_records_argument = click.argument("file", type=click.File("rb"), default="-")


def _answer_records(
    file: BinaryIO, longest: int, answer: Callable[[Round], dict[str, Any]]
) -> None:
    while line := file.readline(longest + 1):
        if len(line) > longest and not line.endswith(b"\n"):
            _skip_rest_of_line(file)
            result = {"error": f"the record is longer than {longest} bytes", "move": None}
        elif not (record := line.removeprefix(b"\xef\xbb\xbf").rstrip(_BLANK)):
            continue
        else:
            try:
                result = answer_line(record, answer)
            except DamagedTable as damage:
                result = {"error": str(damage), "move": None}
        click.echo(json.dumps(result))


def _skip_rest_of_line(file: BinaryIO) -> None:
    while (part := file.readline(1 << 16)) and not part.endswith(b"\n"):
        pass


@click.command()
@_records_argument
@with_config
def replay(config: Config, file: BinaryIO) -> None:
    """Replay rounds: a JSON record a line in, its result a line out."""
    _answer_records(file, config.limits.record_bytes, Round.result)


@click.command()
@_records_argument
@with_config
def advise(config: Config, file: BinaryIO) -> None:
    """Advise on rounds: an unfinished JSON record a line in, the best move a line out."""
    _answer_records(file, config.limits.record_bytes, coach.advise)


@click.command()
@_records_argument
@with_config
def review(config: Config, file: BinaryIO) -> None:
    """Grade rounds: a finished JSON record a line in, seat 0's grade a line out."""
    _answer_records(file, config.limits.record_bytes, summary)


@click.command()
@json_option
@with_config
def odds(config: Config, as_json: bool) -> None:
    """Show every bet's exact chance and house edge."""
    bets = [bet for game in GAMES for bet in odds_of(game)]
    if as_json:
        click.echo(json.dumps([_fields(bet) for bet in bets], indent=1))
        return
    click.echo(f"{'Game':<15}{'Bet':<12}{'Pays':<14}{'Wins':<19}House keeps")
    for bet in bets:
        pays = ", ".join(map(str, bet.pays)) + " to 1"
        click.echo(
            f"{GAMES[bet.game].title:<15}{bet.bet:<12}{pays:<14}"
            f"{bet.win!s:<10}{float(bet.win):>6.2%}   {bet.edge!s:<8}{float(bet.edge):>6.2%}"
        )


def _fields(bet: Odds) -> dict[str, object]:
    chances = {"win": str(bet.win), "push": str(bet.push), "edge": str(bet.edge)}
    return {"game": bet.game, "bet": bet.bet, "pays": bet.pays, **chances}
