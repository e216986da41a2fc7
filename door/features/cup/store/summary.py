"""The cup in a few words, for the menu, the bulletins and the hall of fame."""

from datetime import date

from msgspec import Struct

from door.base.text import counted, short_date
from door.db.tx import Tx
from door.features.cup.store import bracket, cards, draw, entries, rows
from door.features.cup.store.rows import Cup
from engine.cup import CHAMPION, FINAL, round_name


class Title(Struct, frozen=True):
    name: str
    score: int  # in the final
    day: str  # the cup's last


def waiting_for(tx: Tx, player: int) -> str:
    """Such as "semi-final by Saturday"; nothing unless the player has a card to play."""
    card = cards.to_play(tx, player)
    if card is None or not (card.at.record or tx.config.offers_cup):
        return ""
    return f"{round_name(card.at.pair)} {by_when(tx, card.cup.last_day(card.at.pair))}"


def shown_cup(tx: Tx, before: int | None = None) -> Cup | None:
    """The latest, but for any in which no caller played."""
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
    if champion := rows.place_at(tx, cup, CHAMPION):
        when = f"the cup of {short_date(cup.ends)}"
        if champion.is_gone or champion.banned:
            return f"Nobody holds {when}."
        return f"{bracket.name_of(champion)} {'won' if champion.came_from else 'kept'} {when}."
    today = rows.today(tx)
    pairs = (cup.first_pair >> later for later in range(cup.rounds))
    pair = next((pair for pair in pairs if cup.last_day(pair) >= today), FINAL)
    return f"Cards for the {round_name(pair)} are due {by_when(tx, cup.last_day(pair))}."


def invitation(tx: Tx) -> str:
    if not tx.config.offers_cup:
        return entries.CLOSED
    if has_room(tx, None):
        return "There is room in this week's cup: press C in the hall."
    waiting = entries.entered(tx)
    so_far = f" {counted(waiting, 'caller')} so far." if waiting else ""
    return f"Press C in the hall to enter the draw on {day_name(tx, draw.next_draw(tx))}.{so_far}"


def has_room(tx: Tx, player: int | None) -> bool:
    """Whether entering now would give them a card to play at once."""
    cup = rows.latest(tx)
    return bool(cup and entries.free_place(tx, cup, player)) or draw.may_draw_now(tx)


def invites(tx: Tx, player: int) -> bool:
    return tx.config.offers_cup and has_room(tx, player) and not entries.has_entered(tx, player)


def by_when(tx: Tx, day: date) -> str:
    return "today" if day <= rows.today(tx) else f"by {day_name(tx, day)}"


def day_name(tx: Tx, day: date) -> str:
    return f"{day:%A}" if 0 <= (day - rows.today(tx)).days < 7 else short_date(day)
