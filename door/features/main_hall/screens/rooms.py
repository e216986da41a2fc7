"""The rooms off the main hall, and what waits for the caller in each.

A room is listed here, gets its facts from `Standing`, and is opened in `pages/destinations.py`.
"""

from door.base.text import counted
from door.core.hall.player import Player
from door.features.main_hall.screens.greeting import Greeting
from door.features.main_hall.service.noticeboard import noticeboard_of
from door.features.main_hall.service.standing import Standing
from door.ui.parts.menu import Room


def rooms_of(player: Player, standing: Standing, greeting: Greeting) -> tuple[Room, ...]:
    return (
        _lobby(player, standing),
        _cup(player, standing),
        _watching(player),
        _ladder(standing),
        _puzzles(standing),
        _wall(player, greeting),
    )


def _lobby(player: Player, standing: Standing) -> Room:
    if player.is_guest:
        return Room("l", "Lobby", "for members", say="needs an account", is_open=False)
    if standing.challengers and len(standing.challengers) == standing.my_moves:
        waits = counted(standing.my_moves, "challenge")
        return Room("l", "Lobby", "challenge", say=f"{waits} for you", waiting=True)
    if standing.my_moves:
        tables = counted(standing.my_moves, "table")
        return Room("l", "Lobby", "your move", say=f"your move at {tables}", waiting=True)
    if standing.their_moves:
        tables = counted(standing.their_moves, "table")
        return Room("l", "Lobby", "their move", say=f"their move at {tables}")
    return Room("l", "Lobby", "find a game")


def _cup(player: Player, standing: Standing) -> Room:
    if standing.cup_card:
        return Room("c", "Cup", "your card", say=f"play your {standing.cup_card}", waiting=True)
    if standing.may_enter_cup:
        return Room("c", "Cup", "enter now", waiting=True)
    is_open = player.hall.config.offers_cup
    return Room("c", "Cup", "every week" if is_open else "closed")


def _watching(player: Player) -> Room:
    live = noticeboard_of(player.hall).notices.live_tables
    return Room("t", "Tables", f"{live:,} live" if live else "watch games")


def _ladder(standing: Standing) -> Room:
    if standing.has_match:
        return Room("m", "Ladder", "match open", waiting=True, also=("match",))
    return Room("m", "Ladder", "win prizes", also=("match",))


def _puzzles(standing: Standing) -> Room:
    if left := standing.puzzles_left:
        return Room("p", "Puzzles", f"{left} to try", waiting=True)
    return Room("p", "Puzzles", "all done")


def _wall(player: Player, greeting: Greeting) -> Room:
    if not noticeboard_of(player.hall).notices.is_wall_open:
        return Room("w", "Wall", "closed", say="closed")
    if new := greeting.new_on_the_wall():
        return Room("w", "Wall", f"{new} new", waiting=True)
    return Room("w", "Wall", "one-liners")
