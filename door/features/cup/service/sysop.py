"""The cup at the sysop's desk. A sealed card is hidden from the sysop too, unless they insist."""

from door.base.errors import Refused
from door.core.accounts import players
from door.db.tx import Tx
from door.features.cup import upkeep
from door.features.cup.store import bracket, rows, summary
from door.features.cup.store.rows import Cup, Place
from door.sysop import describe
from engine.cup import CHAMPION, FINAL, round_name
from engine.record import MalformedRecord, parse_record
from engine.round import IllegalRecord

HEADS = ">Pair,Round,Last day,Player,Card,Opponent,Card"


def overview(tx: Tx) -> tuple[str, list[tuple[str, ...]]]:
    """A sentence or two, and a row for each pair that has somebody in it."""
    cup = summary.shown_cup(tx)
    said = f"{summary.headline(tx, cup)} {summary.invitation(tx)}"
    if cup is None:
        return said, []
    places = {at.place: at for at in rows.places(tx, "WHERE cup = ?", cup.id)}
    pairs = sorted({at.pair for at in places.values()} - {0}, key=lambda p: (-p.bit_length(), p))
    return said, [
        (
            *(str(pair), round_name(pair), cup.last_day(pair).isoformat()),
            *_side(places.get(2 * pair), places.get(pair)),
            *_side(places.get(2 * pair + 1), places.get(pair)),
        )
        for pair in pairs
    ]


def _side(at: Place | None, winner: Place | None) -> tuple[str, str]:
    if at is None:
        return "", ""
    shown = bracket.entrant(at, winner)
    state = f"won ({shown.won_by})" if shown.state == "won" else shown.state
    return shown.name, state if shown.score is None else f"{shown.score}, {state}"


def replay(tx: Tx, pair: int, reveal: bool) -> list[str]:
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


def _card(at: Place) -> list[str]:
    name = at.name or bracket.name_of(at)
    if at.record is None:
        return [f"{name} has not played."]
    try:
        moves = describe.move_by_move(parse_record(at.record), (name, ""), hide_dice=False)
    except (MalformedRecord, IllegalRecord):
        raise Refused("A card of that pair is damaged. Run dicehall sysop check.") from None
    return [*moves, f"{name}: {'no score' if at.score is None else at.score}."]


def foresee_strike(tx: Tx, player: int) -> tuple[tuple[int, int], str]:
    """The cup and place that would be struck, and the same in words."""
    cup, at = upkeep.to_void(tx, player)
    return (cup.id, at.place), f"{players.name_of(tx, player)} {_loss(cup, at)}."


def strike(tx: Tx, player: int, foreseen: tuple[int, int]) -> str:
    where, told = foresee_strike(tx, player)
    if where != foreseen:
        raise Refused("The cup has moved on meanwhile. Look at it again.")
    upkeep.strike(tx, *upkeep.to_void(tx, player))
    return told


def _loss(cup: Cup, at: Place) -> str:
    if at.place == CHAMPION:
        return f"loses the title of the cup of {cup.ends}"
    return f"forfeits the {round_name(at.pair)} of the cup"
