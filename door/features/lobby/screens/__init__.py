"""The lobby: who is in the hall, who wants a game, and whose move it is."""

from door.features.lobby.screens.room import enter_lobby

__all__ = ["enter_lobby"]
