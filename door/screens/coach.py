"""Help on the ? key: the best move at a choice, and the true odds at a bet."""

from fractions import Fraction

from door.play.tables.house import HouseTable
from door.screens.games.base import AnyView, GameScreen
from door.screens.prompts import ask_key, confirm
from door.screens.sheet import heading
from door.screens.stage import TOP
from door.ui.canvas import BLACK, GREY, LIME, WHITE, YELLOW
from door.ui.input.keys import ENTER
from door.ui.widgets import Box, Text, Widget
from engine import opponents, solvers
from engine.dice import digits, from_digits
from engine.hands import arranged, hand_name
from engine.moves import read_places
from engine.odds import GAMES_OF_CHANCE, odds_of
from engine.scorecard import BOX_NAMES

_SHOWN = 5
_X, _WIDTH = 1, 77


def describe_move(move: str, view: AnyView) -> str:
    """A move in the player's words."""
    match move.split():
        case ["reroll", positions]:
            table = view.table
            dice = table.hands[view.seat] if view.game in ("poker", "high") else _own_dice(view)
            kept = [face for place, face in enumerate(dice) if place not in read_places(positions)]
            return f"re-roll {positions}, keeping {digits(sorted(kept)) or 'none'}"
        case ["score", box]:
            return f"score {BOX_NAMES[box]}"
        case ["claim", faces]:
            return f"claim {digits(arranged(from_digits(faces)))}, {hand_name(from_digits(faces))}"
        case ["bet", amount, spot]:
            return f"${amount} on {spot}"
        case ["stand"] if view.game == "liar":
            return "keep the deal"
    return {"liar": "call liar", "redeal": "ask for a new deal"}.get(move, move)


def _own_dice(view: AnyView) -> tuple[int, ...]:
    dice: tuple[int, ...] = view.table.hand if view.game == "liar" else view.table.dice
    return dice


async def give_hint(screen: GameScreen, table: HouseTable) -> None:
    visit, view = screen.visit, table.view()
    with visit.aside("hint"):
        if not table.hinted:
            question = "A hint keeps this game off the lists. Take one?"
            if view.game == "yahtsee" and not await confirm(visit, question):
                return
            await table.note_hint()
        title, rows = _liar_hint(view) if view.game == "liar" else _exact_hint(view)
        await _show_card(screen, title, rows)
    visit.display.announce(f"The coach would {rows[0][0]}.")


def _exact_hint(view: AnyView) -> tuple[str, list[tuple[str, str]]]:
    ranked = solvers.rank(view)[:_SHOWN]
    if view.game == "yahtsee":
        title, worth = "Best moves, and the final score to expect", "{:.2f}"
    else:
        title, worth = "Best moves, and what each is worth per $1", "{:+.3f}"
    return title, [(describe_move(r.move, view), worth.format(r.value)) for r in ranked]


def _liar_hint(view: AnyView) -> tuple[str, list[tuple[str, str]]]:
    mix = opponents.moves(opponents.STRONGEST, view)
    likeliest = sorted(mix, key=mix.__getitem__, reverse=True)[:_SHOWN]
    rows = [(describe_move(move, view), f"{mix[move]:.0%} of the time") for move in likeliest]
    return "What the best in the house would do with your dice", rows


async def show_odds(screen: GameScreen) -> None:
    game = screen.table.game
    with screen.visit.aside("hint"):
        if game in GAMES_OF_CHANCE:
            rows = [
                (
                    f"{screen.spot_name(odds.bet):<13} wins {_both_ways(odds.win)}",
                    f"house keeps {_both_ways(odds.edge)}",
                )
                for odds in odds_of(game)
            ]
            await _show_card(screen, "The true odds", rows, ranked=False)
        else:
            await _show_card(
                screen, "The true odds", _before_the_round(screen.table.view()), ranked=False
            )


def _both_ways(chance: Fraction) -> str:
    return f"{chance!s:>8} ({float(chance):.1%})"


def _before_the_round(view: AnyView) -> list[tuple[str, str]]:
    if view.game == "liar":
        return [
            ("Even money. Liar Dice has no exact odds.", ""),
            ("Ask again once you hold dice.", ""),
        ]
    if view.game == "yahtsee":
        from engine.coach import opening_value

        return [("Free to play. With best play, on average", f"{opening_value(view):.2f} points")]
    from engine.solvers import dice21, showdown

    first = dice21.going_first() if view.game == "dice21" else showdown.going_first(view.game)
    return [
        ("Even money, and the high die is fair.", "With best play, per $1"),
        ("if you go first", f"{first:+.4f}"),
        ("if you go second", f"{-first:+.4f}"),
    ]


async def _show_card(
    screen: GameScreen, title: str, rows: list[tuple[str, str]], *, ranked: bool = True
) -> None:
    """Over the top of the table, so that the caller's dice stay in sight."""
    widgets: list[Widget] = [
        Box(_X, TOP, _WIDTH, max(len(rows) + 4, 9), BLACK, LIME),
        Text(_X + 3, TOP + 1, heading(0, title).spans, f"{title}:", BLACK),
    ]
    for index, (left, right) in enumerate(rows):
        colour = YELLOW if ranked and index == 0 else GREY if ranked else WHITE
        line = f"{f'{index + 1}. ' * ranked + left:<42}{right}"
        say = f"{' '.join(left.split())}{f': {right}' * bool(right)}".rstrip(".:") + "."
        widgets.append(
            Text(_X + 3, TOP + 3 + index, ((line, colour),), " ".join(say.split()), BLACK)
        )
    screen.overlay = widgets
    try:
        pressed = await ask_key(screen.visit, "Press Enter, or just play on.", (), whole=False)
        if pressed not in (ENTER, " ", "?"):
            screen.visit.put_back(pressed)
    finally:
        screen.overlay = []
