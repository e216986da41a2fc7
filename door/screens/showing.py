"""Showing what a move led to, one view after another. All of it is already committed."""

from door.play.tables.table import Views
from door.screens.art.letters import GOLD, HEIGHT, Bulbs, Headline
from door.screens.games.base import ROLLS, AnyView, GameScreen
from door.screens.stage import INNER_WIDTH, LEFT
from door.ui.canvas import BLACK
from door.ui.widgets import Box
from engine.game import Event

_TUMBLE_FRAMES = 4
_BANNER_ROW = 6
_RECAP = 3  # about as many events as the message row holds


def take_seat(screen: GameScreen) -> None:
    """Show the table as it stands, with a word on what happened last."""
    view = screen.shown = screen.table.view()
    screen.visit.game = view.game
    screen.visit.display.set_scene(screen.scene)
    for event in view.events[-_RECAP:]:
        _narrate(screen, event, view)


async def show_views(screen: GameScreen, views: Views, *, at_once: bool = False) -> None:
    """`at_once` shows the first without a tumble: it is news from the other seat."""
    visit = screen.visit
    lively = visit.animates
    # Without animation a stage shows only the end of the story; plain mode tells all of it.
    brief = not (lively or visit.console.profile.plain)
    for view in views[-2:] if brief else views:
        seen = 0 if screen.shown.over else len(screen.shown.events)
        events = view.events[seen:]
        rolled = any(event.kind in ROLLS for event in events)
        if rolled and view is views[-1]:
            await screen.before_roll(view)
        if rolled and lively and not (at_once and view is views[0]):
            lively = await _tumble(screen, view)
        screen.shown = view
        visit.display.touch()
        for event in events[-_RECAP:] if brief else events:
            _narrate(screen, event, view)
        if view.over:
            _conclude(screen, view)
        word = _word_in_lights(screen, events, view) if lively else ""
        if lively and (word or (view is not views[-1] and events[-1].kind != "bet")):
            lively = await visit.frame(visit.prefs.delay * 1.5)
        if lively and word:
            lively = await _flourish(screen, word)


def _narrate(screen: GameScreen, event: Event, view: AnyView) -> None:
    if line := screen.narrate(event, view):
        screen.visit.display.say(line)


def _conclude(screen: GameScreen, view: AnyView) -> None:
    # On the stage, the outcome has the plaque, and the message keeps how it came about.
    screen.visit.console.tell(screen.outcome(view))
    if view.winner is not None:
        screen.visit.play("win" if view.winner == view.seat else "loss")


def _word_in_lights(screen: GameScreen, events: tuple[Event, ...], view: AnyView) -> str:
    words = (screen.flourish(event, view) for event in events)
    return next(filter(None, words), "WINNER!" if view.winner == view.seat else "")


async def _tumble(screen: GameScreen, view: AnyView) -> bool:
    visit = screen.visit
    visit.play("roll")
    screen.rolling = view
    try:
        for screen.tumble in range(1, _TUMBLE_FRAMES + 1):
            visit.display.touch()
            if not await visit.frame(visit.prefs.delay / _TUMBLE_FRAMES):
                return False
        return True
    finally:
        screen.rolling, screen.tumble = None, 0


async def _flourish(screen: GameScreen, word: str) -> bool:
    visit = screen.visit
    try:
        for step in range(4):
            screen.overlay = [
                Box(LEFT, _BANNER_ROW, INNER_WIDTH, HEIGHT + 4, on=BLACK),
                Bulbs(LEFT + 2, _BANNER_ROW, INNER_WIDTH - 3, step),
                Headline(_BANNER_ROW + 2, word, GOLD),
                Bulbs(LEFT + 2, _BANNER_ROW + HEIGHT + 3, INNER_WIDTH - 3, step + 1),
            ]
            visit.display.touch()
            if not await visit.frame(visit.prefs.delay / 2):
                return False
        return True
    finally:
        screen.overlay = []
        visit.display.touch()
