"""The ladder, with a row for each game and a column for each opponent."""

from door.base.text import dollars
from door.call.asking import ask, forgiving
from door.call.call import Call
from door.call.characters import CHARACTERS
from door.call.live_page import room_prompt
from door.call.reading import read_pages
from door.features.badges.screens import badge_pages
from door.features.ladder.screens.match import play_match
from door.features.ladder.service import Ladder, collect_prizes, ladder_of
from door.features.ladder.store import Match
from door.ui.colours import BLUE, GREY, LIME, YELLOW
from door.ui.drawing.boxes import INNER_WIDTH, LEFT, TOP
from door.ui.page import Scene
from door.ui.parts.lists import Column, Listing, Row
from door.ui.parts.part import Panel, Part
from door.ui.parts.pictures import Portrait
from door.ui.parts.text import Notes, Plaque, Prose
from door.ui.prompt import Choice, choices
from engine.games import GAMES

_KEYS = "123456789"
_COLUMNS = (
    Column(23, "Match", gap=1),
    *(Column(15, character.name, gap=1) for character in CHARACTERS),
)
_MOTTO = Notes(
    (4, TOP + 1),
    "Three rungs a game",
    (("A prize for each",), ("first victory.",)),
    terminal_only=True,
)
_RULES = (
    "A win climbs to the next opponent, and a loss drops you one. There are no "
    "stakes and no hints, and a match that you leave waits as it stood."
)


async def enter_ladder(call: Call, game: str = "") -> None:
    """With `game`, straight to its match."""
    while True:
        with forgiving(call):
            if paid := await collect_prizes(call.player):
                call.display.say(f"You collect {dollars(paid)} in prizes that were waiting.")
        game = game or await _choose(call, await ladder_of(call.player))
        if not game:
            return
        with forgiving(call), call.addresses.at(f"ladder/{game}"):
            await play_match(call, game)
        game = ""


async def _choose(call: Call, ladder: Ladder) -> str:
    games = dict(zip(_KEYS, ladder.matches, strict=False))

    async def show_badges() -> None:
        with call.addresses.at("#badges"):
            await read_pages(call, "Your badges", await badge_pages(call.player))

    prompt = room_prompt("Which match?", *choices("".join(games), "play", on="list"))
    with call.at("ladder", _scene(ladder, games)):
        return games.get(await ask(call, prompt, {Choice("b", "badges"): show_badges}), "")


def _scene(ladder: Ladder, games: dict[str, str]) -> Scene:
    rows = tuple(_row(ladder, key, ladder.matches[game]) for key, game in games.items())
    rungs = len(CHARACTERS) * sum(bool(game.match_wins) for game in GAMES.values())
    tally = f"{len(ladder.victories)} of {rungs} rungs won"
    parts: list[Part] = [
        Panel((LEFT, TOP), (INNER_WIDTH, 7)),
        _MOTTO,
        *(
            Portrait((25 + 16 * level, TOP), character.face)
            for level, character in enumerate(CHARACTERS)
        ),
        Listing((2, TOP + 6), _COLUMNS, rows, key_width=2, is_tight=True),
        Prose((4, 16), 71, (_RULES if rows else "The sysop has closed every game on the ladder.",)),
        Plaque(((tally, YELLOW),), say=f"{tally}."),
    ]
    return Scene("The ladder", BLUE, parts)


def _row(ladder: Ladder, key: str, match: Match) -> Row:
    title = GAMES[match.game].title
    length = f"first to {match.goal}" if match.goal > 1 else "one game"
    rungs = [_rung(ladder, match, level) for level in range(len(CHARACTERS))]
    told = "; ".join(
        f"{character.name}, {words.lstrip('>* ')}"
        for character, (words, _) in zip(CHARACTERS, rungs, strict=True)
    )
    return Row((f"{title}, {length}", *rungs), f"{key}, {title}, {length}: {told}.", (key,))


def _rung(ladder: Ladder, match: Match, level: int) -> tuple[str, int]:
    victory, prize = ladder.victories.get((match.game, level)), ladder.prizes[level]
    if level == match.level and match.id:
        return f"* playing, {match.won}-{match.lost}", YELLOW
    if victory and victory.owed:
        return f"{'> ' if level == match.level else ''}{dollars(victory.owed)} owed", LIME
    if level == match.level:
        again = "rematch" if victory else f"next, {dollars(prize)}" if prize else "next"
        return f"> {again}", YELLOW
    if victory:
        return "beaten", LIME
    return (f"{dollars(prize)} prize" if prize else "to come"), GREY
