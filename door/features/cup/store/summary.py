"""The cup in a few words, for the menu and the lists, and a player's last result."""

from datetime import date

from msgspec import Struct

from door.base.text import counted, short_date
from door.db.tx import Tx
from door.features.cup.store import bracket, cards, draw, rows
from door.features.cup.store.rows import Cup, Slot
from engine.cup import CHAMPION, FINAL, round_name


class Title(Struct, frozen=True):
    name: str
    score: int  # in the final
    day: str  # the cup's last


class CupResult(Struct, frozen=True):
    stage: str  # such as "semi-final"
    is_final: bool
    won: bool
    other: str
    scores: tuple[int, int] | None  # the player's first; None for a forfeit


def waiting_for(tx: Tx, player: int) -> str:
    """Such as "semi-final by Saturday"; nothing unless the player has a card to play."""
    card = cards.to_play(tx, player)
    if card is None or not (card.at.record or tx.config.offers_cup):
        return ""
    return f"{round_name(card.at.pair)} {by_when(tx, card.cup.last_day)}"


def has_played(tx: Tx, player: int) -> bool:
    return bool(tx.value("SELECT 1 FROM cup_places WHERE player = ? AND record NOT NULL", player))


def totals(tx: Tx, player: int) -> tuple[int, ...]:
    """Their full cards and the points on them; those given up, and paused; pairs won, and lost."""
    found = tx.rows(
        """SELECT count(own.score), total(own.score),
               total(own.score IS NULL AND (own.ended OR next.place) IS TRUE),
               total(own.ended IS NULL AND next.place IS NULL),
               total(next.came_from = own.place), total(next.came_from != own.place)
           FROM cup_places AS own
           LEFT JOIN cup_places AS next ON next.cup = own.cup AND next.place = own.place / 2
           WHERE own.player = ?1 AND own.record NOT NULL
           UNION ALL
           SELECT count(own.score), total(own.score),
               total(own.score IS NULL AND (own.ended OR next.place) IS TRUE),
               total(own.ended IS NULL AND next.place IS NULL), 0, 0
           FROM cup_places AS at
           JOIN cup_cards_ahead AS own ON own.cup = at.cup AND own.standing = at.place
           LEFT JOIN cup_places AS next ON next.cup = at.cup AND next.place = at.place / 2
           WHERE at.player = ?1""",
        player,
    )
    return tuple(int(reached + ahead) for reached, ahead in zip(*found, strict=True))


def shown_cup(tx: Tx, before: int | None = None) -> Cup | None:
    """The latest, passing over any in which no caller played."""
    where = "WHERE state != 'lapsed' AND id < coalesce(?, id + 1) ORDER BY id DESC LIMIT 1"
    return next(iter(rows.cups(tx, where, before)), None)


def champions(tx: Tx, count: int) -> list[Title]:
    found = tx.rows(
        """SELECT name, final.score, ends FROM cups
           CROSS JOIN cup_places AS won ON won.cup = cups.id AND won.place = ?
           JOIN cup_places AS final ON final.cup = cups.id AND final.place = won.came_from
           JOIN players ON players.id = won.player
           WHERE NOT banned AND NOT won.struck ORDER BY cups.id DESC LIMIT ?""",
        *(CHAMPION, count),
    )
    return [Title(*row) for row in found]


def headline(tx: Tx, cup: Cup | None) -> str:
    if cup is None:
        return "Nobody has won the cup yet."
    if champion := rows.slot_at(tx, cup, CHAMPION):
        when = f"the cup of {short_date(cup.ends)}"
        if champion.is_gone or champion.banned:
            return f"Nobody holds {when}."
        return f"{bracket.name_of(champion)} {'won' if champion.came_from else 'kept'} {when}."
    return f"This week's cards are due {by_when(tx, cup.last_day)}."


def invitation(tx: Tx) -> str:
    if not tx.config.offers_cup:
        return draw.CLOSED
    if has_room(tx, None):
        return "There is room in this week's cup."
    waiting = draw.entered(tx)
    so_far = f" {counted(waiting, 'caller')} so far." if waiting else ""
    return f"You can enter the draw on {day_name(tx, draw.next_draw(tx))}.{so_far}"


def has_room(tx: Tx, player: int | None) -> bool:
    """Whether entering now would give them a card to play at once."""
    cup = rows.latest(tx)
    return bool(cup and draw.free_slot(tx, cup, player)) or draw.may_draw_now(tx)


def invites(tx: Tx, player: int) -> bool:
    return tx.config.offers_cup and has_room(tx, player) and not draw.has_entered(tx, player)


def by_when(tx: Tx, day: date) -> str:
    return "today" if day <= rows.today(tx) else f"by {day_name(tx, day)}"


def day_name(tx: Tx, day: date) -> str:
    return f"{day:%A}" if 0 <= (day - rows.today(tx)).days < 7 else short_date(day)


def keep_mark(tx: Tx, player: int) -> None:
    sql = "INSERT OR REPLACE INTO cup_marks SELECT id, ? FROM players WHERE id = ?"
    tx.run(sql, _mark(_last_decided(tx, player)), player)


def since_mark(tx: Tx, player: int) -> CupResult | None:
    own = _last_decided(tx, player)
    kept = tx.value("SELECT pair FROM cup_marks WHERE player = ?", player)
    if own is None or kept in (None, _mark(own)):
        return None
    where = "WHERE cup = ? AND place IN (?, ?) ORDER BY place"
    winner, other = rows.slots(tx, where, own.cup, own.pair, own.slot ^ 1)
    scores = None if winner.won_by == "forfeit" else (own.score or 0, other.score or 0)
    won = winner.came_from == own.slot
    return CupResult(round_name(own.pair), own.pair == FINAL, won, bracket.name_of(other), scores)


def _last_decided(tx: Tx, player: int) -> Slot | None:
    where = """WHERE player = ? AND NOT struck AND EXISTS (
                   SELECT 1 FROM cup_places AS next
                   WHERE next.cup = cup_places.cup AND next.place = cup_places.place / 2)
               ORDER BY cup DESC, place LIMIT 1"""
    return next(iter(rows.slots(tx, where, player)), None)


def _mark(own: Slot | None) -> str:
    return f"{own.cup} {own.pair}" if own else ""
