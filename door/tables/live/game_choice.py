"""Asking which game callers will play."""

from collections.abc import Collection
from itertools import cycle

from msgspec.structs import replace

from door.base.config import Config
from door.base.errors import Refused
from door.call.asking import ask
from door.call.call import Call
from door.call.live_page import room_prompt
from door.call.reading import packed
from door.tables.games import games_by_key, short_title
from door.ui.prompt import NEXT_PAGE, Choice
from engine.games import GAMES

_LEGEND_ROOM = 68  # for games, with "> more" after them


def games_for_callers(config: Config) -> list[str]:
    return [key for key, game in GAMES.items() if game.has_opponent and config.offers(key)]


async def ask_game(call: Call, games: Collection[str]) -> str | None:
    """One of those, or None if the caller goes back."""
    pages = _pages(games)
    if not pages:
        raise Refused("The sysop has closed every game for two.")
    every = {key: game for page in pages for key, game in page.items()}
    pages = pages if call.console.is_terminal else [every]
    for page in cycle(pages):
        offered = [Choice(key, short_title(game), weight="peer") for key, game in page.items()]
        if len(pages) > 1:
            offered += (replace(each, does=each.does and "more") for each in NEXT_PAGE)
        prompt = room_prompt("Which game?", *offered, back="", explained="".join(every))
        prompt = replace(prompt, label="Which game? (Q goes back)", touch_label=prompt.label)
        if (pressed := await ask(call, prompt)) != "n":
            break
    return every.get(pressed)


def _pages(wanted: Collection[str]) -> list[dict[str, str]]:
    """The games by their keys at the menu, as many at a time as the legend holds."""
    offered = (each for each in games_by_key().items() if each[1] in wanted)
    return [dict(page) for page in packed(offered, _width, _LEGEND_ROOM)]


def _width(keyed: tuple[str, str]) -> int:
    key, game = keyed
    return len(f"{key} {short_title(game)}  ")
