"""The computer playing by itself, until a key that is not one of the controls."""

from itertools import cycle

from door.call.asking import forgiving
from door.call.call import Call
from door.call.talk.talker import Talker
from door.core.play.demo import DemoTable
from door.tables.animation import show_views
from door.tables.display import TableDisplay
from door.tables.seats import facing_house
from door.ui.prompt import Prompt
from engine.games import GAMES

_LEAST_PAUSE = 0.4


class EndDemo(Exception):
    pass


async def run_demo(call: Call) -> None:
    """At a table, that game; anywhere else, each in turn."""
    here = call.places.top.game
    games = [here] if here else list(filter(call.hall.config.offers, GAMES))
    if not games:
        call.display.warn("The sysop has closed every game.")
    talker = Talker()  # its rounds are no part of the caller's running score
    try:
        with forgiving(call):
            for game in cycle(games):
                table = DemoTable(game, call.hall.chance, call.hall.config)
                await _play_round(call, table, talker)
    except EndDemo:
        if not call.waiter.clock.is_warning:
            call.display.announce("The demo is over.")


async def _play_round(call: Call, table: DemoTable, talker: Talker) -> None:
    title, seats = table.rules.title, facing_house(table.level, me="Demo")
    display = TableDisplay(call, table, seats, f"{title} demo")
    display.talker = talker
    with call.at("demo", display.scene, game=table.game):
        line = f"The computer plays {title}, for no money."
        # Plain mode has no prompt to say how to stop.
        call.display.announce(f"{line} Any key ends it." if call.console.profile.plain else line)
        while not display.shown.over:
            await _pause(call, beats=3)
            call.display.hush()
            call.hall.meter.count_move()
            await show_views(display, table.step(), pauses=False)
        await _pause(call, beats=6)


async def _pause(call: Call, beats: int) -> None:
    if not call.console.profile.plain:
        call.display.ask(
            Prompt("This is a demo. Any key ends it.", any_key=True, touch_label="This is a demo.")
        )
    if await call.key(max(_LEAST_PAUSE, call.options.chosen.delay * beats)):
        # A client that sends whole lines must not have the rest of this one played for money.
        call.console.keyboard.drop_rest_of_line()
        raise EndDemo
    if call.waiter.clock.is_warning:
        raise EndDemo
