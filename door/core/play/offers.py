"""Opening a table of friends or a challenge, and what one caller does to fill its seats."""

from door.core.hall.player import Player
from door.core.round_state import Seat
from door.core.rounds import offers, sitting
from door.core.rounds.offers import Terms


async def open_table(player: Player, terms: Terms) -> int:
    """Returns its first round."""
    await player.admit_round(is_free=not terms.stake)
    round_id = await player.store.write(offers.open_table, player.call, terms)
    _note_act(player)
    return round_id


async def challenge(player: Player, terms: Terms, opponent: int | None) -> int:
    """To one opponent, or to anyone. Returns the round."""
    await player.admit_round(is_free=not terms.stake)
    chance = player.hall.chance
    round_id = await player.store.write(offers.challenge, player.call, terms, opponent, chance)
    _note_act(player)
    return round_id


async def play_again(player: Player, party: int, terms: Terms) -> int:
    """Returns the party's next round."""
    await player.admit_round(is_free=not terms.stake)
    chance = player.hall.chance
    round_id = await player.store.write(offers.play_again, player.call, party, terms, chance)
    _note_act(player)
    return round_id


async def ask_for_seat(player: Player, party: int) -> None:
    """In its next round."""
    await player.store.write(sitting.ask_for_seat, player.id, party)


async def add_character(player: Player, round_id: int, level: int) -> None:
    chance = player.hall.chance
    await player.store.write(sitting.add_character, player.call, round_id, level, chance)
    _note_act(player)


async def remove(player: Player, round_id: int, number: int, seen: Seat) -> None:
    await player.store.write(sitting.remove, player.call, round_id, number, seen)
    _note_act(player)


async def start_early(player: Player, round_id: int) -> None:
    await player.store.write(sitting.start_early, player.call, round_id, player.hall.chance)
    _note_act(player)


def _note_act(player: Player) -> None:
    player.count_move()
    player.hall.notifications.hurry()
