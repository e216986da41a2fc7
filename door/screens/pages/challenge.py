"""The three questions of a challenge: which game, for how much, and whom."""

from itertools import cycle

from door.errors import Refused
from door.play import lobby
from door.screens.call.asking import ask, forgiving
from door.screens.call.call import Call
from door.screens.games import game_pages, screen_for
from door.screens.table.broke import collect_way_back
from door.screens.table.layouts.betting import figures
from door.text import dollars
from door.ui.input.keys import ENTER, ESCAPE
from door.ui.prompt import Choice, Prompt

_LEGEND_ROOM = 68  # for games, with "N more" after them
_STAKE = Prompt("For what stake?", (Choice(ENTER, "go back"),), entry="amount", escape="")
_WHOM = Prompt(
    "Challenge whom?",
    (
        Choice("A name", "or its start", "note"),
        Choice(ENTER, "whoever takes it up"),
        Choice(ESCAPE, "never mind"),
    ),
    entry="text",
)


async def make_challenge(call: Call) -> int | None:
    """Returns its round, unless the caller thinks better of it."""
    game = await _ask_game(call)
    stake = await _ask_stake(call, game) if game else None
    if game is None or stake is None:
        return None
    while (name := await ask(call, _WHOM)) != ESCAPE:
        with forgiving(call):
            opponent = await lobby.find_opponent(call.player, name) if name else None
            round_id = await lobby.offer_round(call.player, game, stake, opponent)
            call.player.count_move()
            return round_id
    return None


async def _ask_game(call: Call) -> str | None:
    pages = _pages(lobby.games_for_two(call.player))
    if not pages:
        raise Refused("The sysop has closed every game for two.")
    for games in cycle(pages):
        offered = [Choice(key, screen_for(game).short_title()) for key, game in games.items()]
        if len(pages) > 1:
            offered.append(Choice("n", "more"))
        pressed = await ask(
            call,
            Prompt(
                "Which game? (Q goes back)", (*offered, Choice("q", "")), escape="q", harmless=True
            ),
        )
        if pressed != "n":
            break
    return games.get(pressed)


def _pages(wanted: list[str]) -> list[dict[str, str]]:
    """The games by their keys at the menu, as many at a time as the legend holds."""
    pages: list[dict[str, str]] = []
    for menu_page in game_pages():
        room = 0
        for key, game in menu_page.items():
            if game in wanted:
                width = len(f"{key} {screen_for(game).short_title()}  ")
                if width > room:
                    pages.append({})
                    room = _LEGEND_ROOM
                pages[-1][key] = game
                room -= width
    return pages


async def _ask_stake(call: Call, game: str) -> int | None:
    if way_back := await collect_way_back(call):
        call.display.say(way_back)
    while typed := await ask(call, _STAKE):
        with forgiving(call):
            stake = lobby.read_stake(call.player, game, figures(typed))
            if stake > call.player.bankroll:
                raise Refused(f"You have only {dollars(call.player.bankroll)}.")
            return stake
    return None
