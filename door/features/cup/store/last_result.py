"""How a player's last pair in the cup came out, for one who was away when it was decided."""

from msgspec import Struct

from door.db.tx import Tx
from door.features.cup.store import bracket, rows
from door.features.cup.store.rows import Place
from engine.cup import FINAL, round_name


class CupResult(Struct, frozen=True):
    stage: str  # such as "semi-final"
    is_final: bool
    won: bool
    other: str
    scores: tuple[int, int] | None  # the player's first; None for a forfeit


def keep_mark(tx: Tx, player: int) -> None:
    sql = "INSERT OR REPLACE INTO cup_marks SELECT id, ? FROM players WHERE id = ?"
    tx.run(sql, _mark(_last_decided(tx, player)), player)


def since_mark(tx: Tx, player: int) -> CupResult | None:
    own = _last_decided(tx, player)
    kept = tx.value("SELECT pair FROM cup_marks WHERE player = ?", player)
    if own is None or kept in (None, _mark(own)):
        return None
    where = "WHERE cup = ? AND place IN (?, ?) ORDER BY place"
    winner, other = rows.places(tx, where, own.cup, own.pair, own.place ^ 1)
    scores = None if winner.won_by == "forfeit" else (own.score or 0, other.score or 0)
    won = winner.came_from == own.place
    return CupResult(round_name(own.pair), own.pair == FINAL, won, bracket.name_of(other), scores)


def _last_decided(tx: Tx, player: int) -> Place | None:
    where = """WHERE player = ? AND NOT struck AND EXISTS (
                   SELECT 1 FROM cup_places AS next
                   WHERE next.cup = cup_places.cup AND next.place = cup_places.place / 2)
               ORDER BY cup DESC, place LIMIT 1"""
    return next(iter(rows.places(tx, where, player)), None)


def _mark(own: Place | None) -> str:
    return f"{own.cup} {own.pair}" if own else ""
