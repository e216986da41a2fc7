"""Rounds told for the sysop: as data, in a few words, or move by move."""

from typing import Any

from door.base.text import dollars, listed, signed_dollars
from door.core.round_state import RoundRow
from engine.game import Event, Roll
from engine.games import GAMES
from engine.record import Record, parse_record
from engine.round import Round, restore

Seats = tuple[str, ...]

# Rolls and moves speak for themselves; these events are what came of them.
_OUTCOMES = {
    "first": "{who} goes first",
    "reroll": "{who} now has {dice}",
    "show": "{who} shows {dice}",
    "bust": "{who} is bust with {amount}",
    "point": "the point is {amount}",
    "pass": "the shooter passes",
    "out": "the shooter is out",
    "settle": "the bet{on} comes to {money}",
    "score": "{who} scores {amount}",
    "bonus": "{who} earns the bonus of {amount}",
    "count": "the count is {amount}",
    "lose": "{who} loses a die, and has {amount}",
    "spot on": "{who} is exactly right",
    "farkle": "{who} farkles, and loses {amount}",
    "bank": "{who} banks {amount}",
    "goal": "{who} reaches the goal with {amount}",
    "forfeit": "{who} forfeits",
}


def as_data(row: RoundRow, names: dict[int | None, str]) -> dict[str, Any]:
    """A finished round's record, with who played it and its result."""
    record = parse_record(row.record)
    fields = record.as_dict() | {"id": row.id, "player": names.get(row.players[0])}
    if len(row.seats) == 2:
        fields["opponent"] = names.get(row.players[1])
    if row.seats:
        fields["players"] = [names.get(player) for player in row.players]
        fields["nets"] = [seat.net for seat in row.seats]
    if row.kind == "daily":
        fields["daily"] = row.day
    if row.kind == "ladder":
        fields["ladder"] = True
    game = GAMES[row.game]
    if not game.solitaire or record.cards == 2 or record.seats:
        fields["net"] = row.net
    if game.has_score:
        fields["score"] = row.score
    return fields


def title(row: RoundRow) -> str:
    return f"Daily of {row.day}" if row.kind == "daily" else GAMES[row.game].title


def seats(row: RoundRow, names: dict[int | None, str]) -> Seats:
    gone = "a deleted player"
    if row.kind != "live":
        return names.get(row.owner, gone), "the house"
    return tuple(
        "the house"
        if seat.level is not None
        else names.get(seat.player, gone if seat.has_sat else "anyone")
        for seat in row.seats
    )


def others(who: Seats, seat: int) -> str:
    return listed(list(dict.fromkeys(who[:seat] + who[seat + 1 :])))


def outcome(row: RoundRow, seat: int) -> str:
    if row.state in ("offered", "open"):
        return f"{row.state}, with {dollars(row.held)} staked" if row.held else row.state
    if row.state != "done":
        return row.state
    if row.kind == "ladder":
        winner = restore(parse_record(row.record)).game.winner
        return f"{'tied' if winner is None else 'lost' if winner else 'won'} on the ladder"
    if GAMES[row.game].has_score and row.kind != "live" and not row.net:
        return "quit" if row.score is None else f"scored {row.score}"
    return signed_dollars(row.seats[seat].net if row.seats else row.net or 0)


def move_by_move(record: Record, who: Seats, *, hide_dice: bool) -> list[str]:
    lines: list[str] = []
    faces = moves = events = seat = 0
    rolling = False

    def watch(played: Round) -> None:
        nonlocal faces, moves, events, seat, rolling
        if rolling:
            rolled = record.faces[faces : played.face_count]
            lines.append(f"      {who[seat]} rolls {_dice(rolled, hide_dice)}")
        elif len(played.moves) > moves:
            move = played.moves[-1]
            if hide_dice and move.startswith("reroll"):
                move = "reroll"  # which dice are kept says much about a hidden hand
            lines.append(f"{len(played.moves):>4}. {who[seat]}: {move}")
        for event in played.game.events[events:]:
            if told := _told(event, who, hide_dice):
                lines.append(f"        {told}")
        faces, moves, events = played.face_count, len(played.moves), len(played.game.events)
        rolling = isinstance(played.pending, Roll)
        seat = played.pending.seat if played.pending else 0

    restore(record, watch)
    return lines


def _dice(faces: str | tuple[int, ...], hide: bool) -> str:
    return " ".join("?" if hide else str(face) for face in faces)


def _told(event: Event, who: Seats, hide_dice: bool) -> str:
    if event.kind == "reroll" and (hide_dice or not event.dice):
        return ""
    return _OUTCOMES.get(event.kind, "").format(
        who=who[event.seat],
        dice=_dice(event.dice, hide_dice),
        amount=event.amount,
        money=signed_dollars(event.amount),
        on=f" on {event.name}" if event.name else "",
    )
