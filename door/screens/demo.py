"""The computer playing by itself, until a key that is not one of the controls."""

from itertools import cycle

from door.play.tables.demo import DemoTable
from door.screens.games import screen_for
from door.screens.games.base import GameScreen
from door.screens.showing import show_views
from door.screens.visit import Visit
from door.ui.widgets import Prompt
from engine.games import GAMES

_LEAST_PAUSE = 0.4


class EndDemo(Exception):
    pass


async def run_demo(visit: Visit) -> None:
    """At a table, that game; anywhere else, each in turn."""
    games = [visit.game] if visit.game else list(GAMES)
    try:
        for game in cycle(games):
            visit.game = game
            await _play_round(visit, DemoTable(game, visit.hall.chance, visit.config))
    except EndDemo:
        if not visit.clock.is_warning:
            visit.display.answered()
            visit.display.announce("The demo is over.")


async def _play_round(visit: Visit, table: DemoTable) -> None:
    screen: GameScreen = screen_for(table.game)(visit, table)
    screen.me, screen.title = "Demo", f"{screen.title} demo"
    visit.display.set_scene(screen.scene)
    # Plain mode has no prompt to say how to stop.
    how = " Any key ends it." * visit.console.profile.plain
    visit.display.announce(f"The computer plays {GAMES[table.game].title}, for no money.{how}")
    while not screen.shown.over:
        await _pause(visit, 3)
        visit.display.hush()
        visit.hall.load.count_move()
        await show_views(screen, table.step())
    await _pause(visit, 6)


async def _pause(visit: Visit, beats: int) -> None:
    if not visit.console.profile.plain:
        visit.display.ask(Prompt(("This is a demo. Any key ends it.",)))
    pressed = await visit.key(max(_LEAST_PAUSE, visit.prefs.delay * beats))
    keys = visit.console.keys
    # A client that sends whole lines must not have the rest of this one played for money.
    while pressed and keys and keys[0][1] == visit.key_at:
        keys.popleft()
    if pressed or visit.clock.is_warning:
        raise EndDemo
