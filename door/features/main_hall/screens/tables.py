"""The tables on one page of the menu, with the Daily's last."""

from functools import partial

from door.core.hall.player import Player
from door.features.main_hall.service.company import others_at
from door.features.main_hall.service.standing import Standing
from door.tables.games import screen_for
from door.ui.colours import BROWN
from door.ui.parts.menu import MenuEntry
from engine.daily import DAILY_GAME
from engine.games import GAMES

DAILY_KEY = "d"


def tables_of(player: Player, standing: Standing, games: dict[str, str]) -> tuple[MenuEntry, ...]:
    tables = (_table(player, standing, key, game) for key, game in games.items())
    return (*tables, _daily(player, standing))


def _table(player: Player, standing: Standing, key: str, game: str) -> MenuEntry:
    screen = screen_for(game)
    entry = partial(MenuEntry, key, GAMES[game].title, screen.felt, emblem=screen.emblem)
    if game in standing.open_games:
        return entry("round open", waiting=True)
    if not player.hall.config.offers(game):
        return entry("closed")
    return entry(screen.blurb, company=_company(player, game))


def _daily(player: Player, standing: Standing) -> MenuEntry:
    title = f"Daily {GAMES[DAILY_GAME].title}"
    entry = partial(MenuEntry, DAILY_KEY, title, BROWN, emblem=(1, 2, 3, 4, 5))
    if standing.daily == "open":
        return entry("round open", waiting=True)
    if standing.daily:
        return entry("done for today")
    if player.is_guest:
        return entry("needs an account")
    if not player.hall.config.offers(DAILY_GAME):
        return entry("closed")
    return entry("one try a day", waiting=True)


def _company(player: Player, game: str) -> str:
    count = others_at(player, game)
    return f"{count:,} playing" if count else ""
