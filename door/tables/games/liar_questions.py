"""The questions of Liar Dice: whether to keep the deal, and then each claim."""

from functools import partial

from door.tables.layouts.rerolls import reroll_question
from door.tables.question import Answer, Question
from door.ui.parts.dice import spoken
from door.ui.prompt import Choice, Prompt
from engine.dice import ALL_FIVE, Dice
from engine.game import View
from engine.games.liar import LiarTable
from engine.hands import arranged, hand_value, lowest_above
from engine.moves import IllegalMove, claim_move, read_hand, reroll_move


def turn_question(view: View[LiarTable]) -> Question:
    if view.ask == "deal":
        return _DEAL
    return _claim_question(view.table, view.table.rerolls[view.seat])


_KEEP, _REDEAL = Choice("y", "keep them", id="stand"), Choice("n", "new deal for both", id="redeal")
_DEAL = Question(Prompt("Will these dice do?", (_KEEP, _REDEAL)), str)
_BY_KEY = {"h": "honest", "r": "reroll", "l": "liar"}  # also when they are not offered


def _claim_prompt(table: LiarTable, lowest: Dice, may_be_honest: bool) -> Prompt:
    does = f"lowest, {spoken(arranged(lowest))}"
    offered = [Choice("+", does, id="lowest"), Choice("=", "", id="lowest")]
    if may_be_honest:
        offered.append(Choice("h", "honest", id="honest"))
    if table.may_reroll:
        offered.append(Choice("r", "re-roll", id="reroll"))
    if table.may_call:
        offered.append(Choice("l", "liar", id="liar"))
    return Prompt("Your claim, as five faces:", tuple(offered), entry="faces", explained="hrl")


def _claim_question(table: LiarTable, rerolls: int) -> Question:
    standing = hand_value(table.claim) if table.claim else 0
    lowest, may_be_honest = lowest_above(standing), hand_value(table.hand) > standing
    assert lowest is not None  # five aces ends the round

    def read(typed: str) -> Answer:
        match _BY_KEY.get(typed.lower(), typed):
            case "lowest":
                return claim_move(lowest)
            case "honest" if not may_be_honest:
                raise IllegalMove("Your hand does not beat the claim. Bluff, re-roll or call.")
            case "honest":
                return claim_move(table.hand)
            case "reroll" if table.may_reroll:
                back = partial(_claim_question, table, rerolls)
                return reroll_question(table.hand, rerolls, "roll none", back)
            case "reroll":
                return reroll_move(ALL_FIVE)  # for the rules to refuse, with their reason
            case "liar":
                return "liar"
        return claim_move(read_hand(typed.replace(" ", "").replace(",", "")))

    return Question(_claim_prompt(table, lowest, may_be_honest), read)
