"""Playing one card of the cup, and both cards of a pair once it is decided."""

from contextlib import suppress

from door.call.asking import forgiving, wait_for_key
from door.call.call import Call
from door.call.characters import CHARACTERS
from door.call.exits import GetUp
from door.call.waiting import alongside
from door.features.cup.service.table import sit_at_cup
from door.features.cup.service.view import PairResult, Side, result_of
from door.features.daily.store.daily import GRACE
from door.tables.closing_time import ClosingDisplay
from door.tables.games.yahtsee_questions import BOX_KEYS
from door.tables.layouts.duel import PANEL_X, SIDE_PANEL
from door.tables.turn import get_up, take_turn, without_hints
from door.ui.colours import BLUE, GREEN, LIME, PINK, YELLOW
from door.ui.drawing.boxes import TOP
from door.ui.page import Scene
from door.ui.parts.bracket import Trophy
from door.ui.parts.card import CardRow, ScoreCard
from door.ui.parts.part import Part
from door.ui.parts.pictures import Portrait
from door.ui.parts.results import Outcome, Result
from door.ui.parts.text import Notes, Plaque
from door.ui.prompt import Choice
from engine.cup import FINAL, round_name
from engine.scorecard import BOX_NAMES, LEFT, RIGHT

# By level: on being beaten, and on winning.
_TALK = (
    ("I had those dice too? Well played!", "I won? Are you sure? Oh my."),
    ("I was only warming the seat.", "Same dice, you know. Try next week."),
    ("Well done. That does not happen often.", "A good card. Mine was better."),
)
_BACK = Choice("q", "bracket")


async def play_card(call: Call) -> int | None:
    """Returns the pair, if the card was played to its end."""
    with call.addresses.at("cup/card"), suppress(GetUp):
        table = await sit_at_cup(call.player)
        display = ClosingDisplay(call, table, f"Cup {round_name(table.pair)}", GRACE)
        display.take_seat()
        with call.at("table", display.scene, game=table.game), alongside(display.tick()):
            while not table.is_over:
                actions = without_hints(call, table.hint)
                if not table.has_begun:
                    actions[_BACK] = get_up
                with forgiving(call):
                    await take_turn(display, table, actions)
            if house := await table.house_score():
                call.display.announce(
                    "{} scores {} on these dice, unless a caller takes that place.".format(*house)
                )
            await wait_for_key(call, "Press Enter to see how you stand.", "Your card is in.")
        return table.pair
    return None


async def show_results(call: Call, cup: int, pairs: list[int]) -> None:
    with call.addresses.at("#cards"):
        for pair in pairs:
            result = await result_of(call.player, cup, pair)
            call.options.play("win" if _has_won(result) else "loss")
            with call.at("cup", _scene(result)):
                await wait_for_key(call)


def _has_won(result: PairResult) -> bool:
    return result.yours.entrant.state == "won"


def _scene(result: PairResult) -> Scene:
    has_won, is_final = _has_won(result), result.pair == FINAL
    scores = f"{result.yours.card.total} to {result.theirs.card.total}"
    if has_won:
        next_up = "The cup is yours" if is_final else f"On to the {round_name(result.pair // 2)}"
        word, line = "WINNER" if is_final else "YOU WIN", f"You win, {scores}. {next_up}!"
    else:
        word, line = "OUT", f"You lose, {scores}. There is a new cup each week."
    outcome: Outcome = "won" if has_won else "lost"
    parts: list[Part] = [
        Plaque(((line, LIME if has_won else PINK),), line, outcome),
        _cards(result.yours, result.theirs),
        Result((2, TOP + 10), 55, word, outcome),
        SIDE_PANEL,
        _opponent(result.theirs, has_won),
        *_tie_break(result),
    ]
    if has_won and is_final and result.yours.skill is None:
        parts.append(Trophy((PANEL_X + 3, 13), on=SIDE_PANEL.on))
    return Scene(
        f"{round_name(result.pair).capitalize()} result", GREEN if has_won else BLUE, parts
    )


def _cards(*sides: Side) -> ScoreCard:
    cards = [side.card for side in sides]

    def box(key: str) -> CardRow:
        return CardRow(BOX_KEYS[key], BOX_NAMES[key], tuple(card.boxes[key] for card in cards))

    left = (*map(box, LEFT), CardRow("", "Bonus", tuple(card.bonus for card in cards)))
    right = (
        *map(box, RIGHT),
        CardRow("", "Extra Yahtsees", tuple(card.extra for card in cards)),
        CardRow("", "TOTAL", tuple(card.total for card in cards), is_total=True),
    )
    owners = ("Your", f"{sides[1].entrant.name}'s")
    return ScoreCard((2, TOP), (left, right), owners, tuple(f"Total {c.total}." for c in cards))


def _opponent(side: Side, is_beaten: bool) -> Portrait:
    at, name = (PANEL_X, TOP + 1), side.entrant.name
    if side.level is None:
        return Portrait(at, "caller", name)
    talk = _TALK[side.level][not is_beaten]
    return Portrait(at, CHARACTERS[side.level].face, name, talk, say=f'{name}: "{talk}"')


def _tie_break(result: PairResult) -> list[Part]:
    yours, theirs = result.yours.skill, result.theirs.skill
    if yours is None:
        return []
    lines = ["Choices rated", f"{yours} to {theirs}."]
    if yours == theirs:
        lines += ["The first card", "in goes through."]
    shown = tuple(((line, YELLOW),) for line in lines)
    return [Notes((PANEL_X + 2, 13), "A tie", shown, f"A tie. {' '.join(lines)}")]
