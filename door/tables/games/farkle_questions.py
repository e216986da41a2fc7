"""The question of a Farkle turn: which dice to keep and roll on with, or whether to bank."""

from msgspec.structs import replace

from door.tables.question import Question, refuse_to_leave
from door.ui.prompt import Choice, Prompt, choices
from engine.dice import Dice, Places
from engine.games.farkle import FarkleTable, at, best_score, keep_move, score, scoring_places
from engine.moves import read_places
from engine.solvers.farkle_odds import left_to_roll, legal_keeps

POSITIONS = "123456"
ROLL = Choice("r", "keep all and roll", id="roll", mid_line="sends")
BANK = Choice("b", "bank", id="bank", mid_line="answers")
_SEPARATORS = str.maketrans("", "", " ,")


def keys_of(places: Places) -> str:
    return "".join(POSITIONS[place] for place in places)


def keep_question(table: FarkleTable) -> Question:
    dice = table.dice

    def marks(typed: str) -> Places:
        figures = _figures(typed)
        named = (place for place in range(len(dice)) if POSITIONS[place] in figures)
        return tuple(named) if figures.isdigit() else ()

    def read(typed: str) -> str:
        if typed == BANK.id:
            return "bank"
        if typed == ROLL.id:
            return keep_move(scoring_places(dice))
        refuse_to_leave(typed.lower())
        return keep_move(read_places(_figures(typed), len(dice)))

    return Question(_prompt(dice, table.points + best_score(dice)), read, marks)


def _figures(typed: str) -> str:
    """In company, R after some positions comes as part of the line."""
    return typed.lower().removesuffix(ROLL.key).translate(_SEPARATORS)


def _prompt(dice: Dice, to_bank: int) -> Prompt:
    """Its legend is the same at every roll, so that plain mode reads it only once."""
    offered = (
        replace(ROLL, touch_label=""),
        replace(BANK, touch_label=f"Bank {to_bank:,}"),
        Choice("1-6", "keep some", "note", touch_label=""),
        *choices(keys_of(scoring_places(dice)), "", "type", on="dice"),
    )
    picks = tuple(
        (keys_of(kept), f"Keep {score(at(dice, kept)):,}, roll {left_to_roll(dice, kept)}")
        for kept in legal_keeps(dice)
    )
    label = f"Roll on, or bank {to_bank:,}?"
    return Prompt(label, offered, "dice", is_routine=True, moves=f"[0-9 ,]+{ROLL.key}", picks=picks)
