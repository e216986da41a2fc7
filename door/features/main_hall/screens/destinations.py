"""Where the menu leads. Each screen is loaded when it is first opened."""

from door.call.call import Call
from door.tables.against_house import CUP_TABLE, DAILY_TABLE, LADDER_TABLE, play_daily, play_house
from engine.games import GAMES

# Where the others see a caller who has pressed this key. The tables say so for themselves.
_PLACES = {"l": "lobby", "c": "cup", "p": "puzzles", "t": "watching", "w": "wall", "s": "scores"}


async def go_to_table(call: Call, table: str | int) -> None:
    if isinstance(table, int):
        from door.features.lobby.screens.room import enter_lobby

        with call.player.position.at("lobby"):
            await enter_lobby(call, table)
    elif table == DAILY_TABLE:
        await play_daily(call)
    elif table == CUP_TABLE:
        from door.features.cup.screens.room import visit_cup

        with call.player.position.at("cup"):
            await visit_cup(call, at_table=True)
    elif table.startswith(LADDER_TABLE):
        await _climb(call, table.removeprefix(LADDER_TABLE))
    elif table in GAMES:
        await play_house(call, table)


async def _climb(call: Call, game: str = "") -> None:
    from door.features.ladder.screens.ladder import climb_ladder

    with call.player.position.at("ladder"):
        await climb_ladder(call, game)


async def go_elsewhere(call: Call, pressed: str) -> None:
    with call.player.position.at(_PLACES.get(pressed, "")):
        await _open(call, pressed)


async def _open(call: Call, pressed: str) -> None:
    match pressed:
        case "d":
            await play_daily(call)
        case "l":
            from door.features.lobby.screens.room import enter_lobby

            await enter_lobby(call)
        case "c":
            from door.features.cup.screens.room import visit_cup

            await visit_cup(call)
        case "w":
            from door.features.wall.screens.wall import show_wall

            await show_wall(call)
        case "p":
            from door.features.puzzles.screens.choosing import play_puzzles

            await play_puzzles(call)
        case "t":
            from door.features.watching.screens.choosing import choose_table

            await choose_table(call)
        case "m":
            await _climb(call)
        case _:
            await _open_page(call, pressed)


async def _open_page(call: Call, pressed: str) -> None:
    match pressed:
        case "s":
            from door.features.scores.screens.reader import show_scores

            await show_scores(call)
        case "r":
            from door.features.record.screens.reader import show_record

            await show_record(call)
        case "o":
            from door.screens.options import change_options

            await change_options(call)
        case "!":
            from door.features.moderation.screens.front import enter_sysop_menu

            await enter_sysop_menu(call)
        case "h" | "?":
            from door.screens.instructions import show_instructions

            await show_instructions(call)
