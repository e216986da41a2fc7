"""Choosing among the day's puzzles and the caller's own mistakes."""

from door.base.errors import Refused
from door.call.addresses import number_in
from door.call.asking import ask, forgiving
from door.call.call import Call
from door.call.entries import collect_money
from door.call.live_page import room_prompt
from door.features.puzzles.screens.answer import show_answer
from door.features.puzzles.screens.position import Position
from door.features.puzzles.service import (
    PuzzleDay,
    answer_mistake,
    give_answer,
    mistakes_of,
    puzzles_for,
)
from door.features.ratings.store.mistakes import Mistake
from door.screens.account import offer_sign_up
from door.tables.games import APPEARANCES
from door.ui.cells import WIDTH
from door.ui.colours import BLACK, GREY, TEAL, WHITE, YELLOW
from door.ui.drawing.boxes import TOP
from door.ui.input.keys import ENTER
from door.ui.page import Scene
from door.ui.parts.menu import Menu, MenuEntry
from door.ui.parts.part import Part
from door.ui.parts.results import Result
from door.ui.parts.text import Notes, Text
from door.ui.prompt import Choice, Prompt, choices
from door.ui.spans import with_money
from engine.games import GAMES
from engine.puzzles import DIFFICULTIES, pose
from engine.record import parse_record

_MISTAKES, _SLIPS = "s", "slips"  # their key, and their address
_SIGN_UP = Choice("u", "sign up for today's", weight="quiet")
_DIFFICULTY_NAMES = ("easy", "medium", "hard")


async def play_puzzles(call: Call, first: str = "") -> None:
    """`first` is the end of an address: a puzzle's number, or "slips"."""
    with forgiving(call):  # if they cannot be had at all, the menu says why
        while True:
            day, mistakes = await puzzles_for(call.player), await mistakes_of(call.player)
            chosen, first = first or await _choose(call, day, mistakes), ""
            if not chosen:
                return
            with forgiving(call), call.addresses.at(f"puzzles/{chosen}"):
                if chosen == _SLIPS:
                    await _play_mistakes(call, mistakes)
                elif 0 < number_in(chosen) <= len(day.records):
                    await _play(call, day, int(chosen))


async def _choose(call: Call, day: PuzzleDay, mistakes: list[Mistake]) -> str:
    """Empty to leave."""

    async def sign_up() -> None:
        with forgiving(call):
            await offer_sign_up(call, "Today's puzzles need an account.", "puzzles")

    earning = await collect_money(call)
    with call.at("puzzles", _scene(day, mistakes, earning, is_guest=call.player.is_guest)):
        pressed = await ask(
            call, _prompt(day, mistakes), {_SIGN_UP: sign_up} if call.may_sign_up else {}
        )
    if not pressed:  # Enter, for the next one
        return str(day.unanswered[0]) if day.unanswered else _SLIPS
    if pressed == _MISTAKES:
        return _SLIPS
    return "" if pressed == "q" else pressed


async def _play(call: Call, day: PuzzleDay, number: int) -> None:
    """One that has been answered shows its answer again."""
    puzzle = pose(day.records[number - 1])
    position = Position(call, puzzle, f"Puzzle {number}")
    if answered := day.answers.get(number):
        await show_answer(position, answered.move)
    elif move := await position.ask_move():
        await give_answer(call.player, day.day, number, puzzle, move)
        call.options.play("win" if puzzle.is_best(move) else "loss")
        await collect_money(call)
        await show_answer(position, move)


async def _play_mistakes(call: Call, mistakes: list[Mistake]) -> None:
    """Each once. One that is missed waits for the next sitting, when its answer is less fresh."""
    if not mistakes:
        raise Refused("You have no slips to put right. They come from the rounds that you finish.")
    for number, mistake in enumerate(mistakes, 1):
        puzzle = pose(parse_record(mistake.position))
        position = Position(call, puzzle, f"Your slip {number} of {len(mistakes)}")
        if not (move := await position.ask_move()):
            return
        await answer_mistake(call.player, mistake, puzzle, move)
        call.options.play("win" if puzzle.is_best(move) else "loss")
        if not await show_answer(position, move, mistake.move):
            return


def _prompt(day: PuzzleDay, mistakes: list[Mistake]) -> Prompt:
    numbers = "".join(str(number) for number in range(1, len(day.records) + 1))
    offered = [*choices(numbers, "puzzle", on="menu")]
    if mistakes:
        offered.append(Choice(_MISTAKES, "slips", on="menu"))
    if day.unanswered or mistakes:
        offered.append(Choice(ENTER, "the next one"))
    return room_prompt("Which puzzle?", *offered, explained=_MISTAKES)


def _scene(day: PuzzleDay, mistakes: list[Mistake], earning: str, *, is_guest: bool) -> Scene:
    entries = [_entry(day, number) for number in range(1, len(day.records) + 1)]
    note, is_next = f"{len(mistakes) or 'none'} to put right", bool(mistakes) and not day.unanswered
    entries.append(MenuEntry(_MISTAKES, "Your own slips", TEAL, note, is_next, emblem=(1, 1)))
    is_perfect = day.right == len(day.records)
    ending = "PERFECT!" if is_perfect else "ALL DONE"
    parts: list[Part] = [
        Result(
            (2, TOP), 75, "PUZZLES" if day.unanswered else ending, "won" if is_perfect else "even"
        ),
        Menu((2, 9), tuple(entries)),
        _notes(day, is_guest),
    ]
    if earning:
        parts.append(Text((0, 18), with_money(earning, WHITE), centre_in=WIDTH))
    return Scene("Yesterday's puzzles" if is_guest else "Today's puzzles", BLACK, parts)


def _entry(day: PuzzleDay, number: int) -> MenuEntry:
    game, note = day.records[number - 1].game, _DIFFICULTY_NAMES[DIFFICULTIES[number - 1]]
    if answer := day.answers.get(number):
        note += ": right" if answer.is_right else ": missed"
    look, is_next = APPEARANCES[game], day.unanswered[:1] == [number]
    return MenuEntry(str(number), GAMES[game].title, look.felt, note, is_next, look.emblem)


def _notes(day: PuzzleDay, is_guest: bool) -> Notes:
    tally = f"You have {day.right} right out of {len(day.answers)}."
    lines = [
        (tally if day.answers else "Find the one best move.", YELLOW),
        ("You have one try at each." if day.unanswered else "There are five more tomorrow.", GREY),
        ("Today's need an account." if is_guest else "Everyone has the same ones.", GREY),
    ]
    shown = tuple((line,) for line in lines)
    return Notes((42, 14), "", shown, say=" ".join(text for text, _ in lines), entries=shown)
