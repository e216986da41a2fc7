"""`odds`: what each bet pays, and what the house keeps."""

import json

import click

from door.base.config import Config
from door.sysop.options import with_config
from engine.games import GAMES
from engine.odds import Odds, odds_of


@click.command()
@click.option("--json", "as_json", is_flag=True, help="Print JSON.")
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
