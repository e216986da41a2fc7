"""`sysop cup` and `sysop disqualify`. The sysop sees a sealed card only on insisting."""

import click

from door.base.config import Config
from door.base.errors import Refused
from door.core.accounts import players
from door.db.tx import Tx
from door.features.cup import upkeep
from door.features.cup.store import bracket, rows, summary
from door.features.cup.store.rows import Cup, Slot
from door.sysop import describe
from door.sysop.access import player_named, still_there, writing
from door.sysop.options import Topics, sysop_commands, with_config
from door.sysop.output import confirm, done, reading, say, say_table, yes_option
from engine.cup import CHAMPION, FINAL, round_name
from engine.record import MalformedRecord, parse_record
from engine.round import IllegalRecord

_HEADS = ">Pair,Round,Last day,Player,Card,Opponent,Card"


@click.command()
@click.argument("pair", type=int, required=False)
@click.option("--reveal", is_flag=True, help="Show the cards of a pair that is not decided.")
@with_config
def cup(config: Config, pair: int | None, reveal: bool) -> None:
    """List the weekly cup's pairs, or replay the cards of one.

    The cup's cards are not rounds, so `rounds`, `replay` and `void` do not see them.
    """
    with reading(config) as tx:
        if pair is None:
            said, pairs = _overview(tx)
            lines = [said]
        else:
            lines, pairs = _replay(tx, pair, reveal), []
    for line in lines:
        say(line)
    if pairs:
        say_table(_HEADS, pairs)


@click.command()
@click.argument("name")
@yes_option
@with_config
def disqualify(config: Config, name: str, yes: bool) -> None:
    """Put a player out of the cup, or take back their latest title.

    Whoever they had already beaten stays out.
    """
    with reading(config) as tx:
        player = player_named(tx, name)
        foreseen, effect = _foresee_strike(tx, player.id)
    confirm(yes, f"{effect} It cannot be undone. Go ahead?")
    with writing(config) as tx:
        told = _strike(tx, still_there(tx, player).id, foreseen)
    done(config, told)


def _overview(tx: Tx) -> tuple[str, list[tuple[str, ...]]]:
    """A sentence or two, and a row for each pair that has somebody in it."""
    cup = summary.shown_cup(tx)
    said = f"{summary.headline(tx, cup)} {summary.invitation(tx)}"
    if cup is None:
        return said, []
    slots = {at.slot: at for at in rows.slots(tx, "WHERE cup = ?", cup.id)}
    pairs = sorted({at.pair for at in slots.values()} - {0}, key=lambda p: (-p.bit_length(), p))
    return said, [
        (
            *(str(pair), round_name(pair), cup.ends),
            *_side(slots.get(2 * pair), slots.get(pair)),
            *_side(slots.get(2 * pair + 1), slots.get(pair)),
        )
        for pair in pairs
    ]


def _side(at: Slot | None, winner: Slot | None) -> tuple[str, str]:
    if at is None:
        return "", ""
    shown = bracket.entrant(at, winner)
    state = f"won ({shown.won_by})" if shown.state == "won" else shown.state
    return shown.name, state if shown.score is None else f"{shown.score}, {state}"


def _replay(tx: Tx, pair: int, reveal: bool) -> list[str]:
    cup = summary.shown_cup(tx)
    if cup is None or not FINAL <= pair < 2 * cup.first_pair:
        raise Refused(f"The cup has no pair {pair}.")
    lines = [f"Pair {pair}, in the {round_name(pair)}."]
    if not rows.is_decided(tx, cup, pair):
        if not reveal:
            return [*lines, "It is not decided, so its cards are sealed. --reveal shows them."]
        lines.append("It is not decided: a player may not know these dice. Tell nobody.")
    for at in rows.pair_at(tx, cup, pair):
        lines += ["", *_card(at)]
    return lines


def _card(at: Slot) -> list[str]:
    name = at.name or bracket.name_of(at)
    if at.record is None:
        return [f"{name} has not played."]
    try:
        moves = describe.move_by_move(parse_record(at.record), (name, ""), hide_dice=False)
    except (MalformedRecord, IllegalRecord):
        raise Refused("A card of that pair is damaged. Run dicehall sysop check.") from None
    return [*moves, f"{name}: {'no score' if at.score is None else at.score}."]


def _foresee_strike(tx: Tx, player: int) -> tuple[tuple[int, int], str]:
    """The cup and slot that would be struck, and the same in words."""
    cup, at = upkeep.to_strike(tx, player)
    return (cup.id, at.slot), f"{players.name_of(tx, player)} {_loss(cup, at)}."


def _strike(tx: Tx, player: int, foreseen: tuple[int, int]) -> str:
    where, told = _foresee_strike(tx, player)
    if where != foreseen:
        raise Refused("The cup has moved on meanwhile. Look at it again.")
    upkeep.strike(tx, *upkeep.to_strike(tx, player))
    return told


def _loss(cup: Cup, at: Slot) -> str:
    if at.slot == CHAMPION:
        return f"loses the title of the cup of {cup.ends}"
    return f"forfeits the {round_name(at.pair)} of the cup"


@sysop_commands.handler
def _commands() -> Topics:
    return {"Looking": [cup], "Keeping order": [disqualify]}
