"""A player's own record: results, the share of best moves, the bankroll, and the dice."""

import asyncio
from contextlib import suppress

from door.errors import StoreFailure
from door.screens.review import reviewed
from door.screens.sheet import FIRST_ROW, MARGIN, heading, leaf_through
from door.screens.visit import Visit
from door.store.accounts import ledger
from door.store.scores import stats
from door.store.scores.stats import GameRecord
from door.text import counted, dollars, signed_dollars
from door.ui.canvas import BLACK, GREEN, GREY, LIME, PINK, RED, SLATE, WHITE, YELLOW, Canvas
from door.ui.widgets import Box, Say, Text, Widget, dim, money
from engine.dice import FACES
from engine.games import GAMES
from engine.record import parse_record
from engine.solvers import SOLVED

_GRADES_WAIT = 1.5  # seconds: the record is shown without them if the database is locked
_GRADED = 20  # of each game's latest rounds, at each look
_GRAPH_X, _GRAPH_WIDTH, _GRAPH_ROWS = 19, 56, 11
_BAR = 16  # the length of a bar for a face that has come up exactly its share


async def show_statistics(visit: Visit) -> None:
    player = visit.signed_in.player
    await _grade(visit, player)
    records = await visit.store.read(stats.records, player)
    history = await visit.store.read(ledger.history, player, _GRAPH_WIDTH)
    await leaf_through(visit, "Your record", [_results(records), _graph(history), _faces(records)])


async def _grade(visit: Visit, player: int) -> None:
    """Judging moves is too slow to do as they are made, so it is done when someone asks."""
    grades = []
    for game in SOLVED:
        for row in await visit.store.read(stats.ungraded, player, game, _GRADED):
            found = await reviewed(parse_record(row.record), 0)
            grades.append((found.choices, found.best_choices, row.id))
    if grades:
        with suppress(StoreFailure, TimeoutError):
            async with asyncio.timeout(_GRADES_WAIT):
                await visit.store.write(stats.grade, grades)


def _results(records: list[GameRecord]) -> list[Widget]:
    if not records:
        return [Text(0, 10, ("Play a round, and your record starts here.",), centre_in=79)]
    header = f"{'Game':<16}{'Rounds':>8}{'Won':>8}{'Lost':>8}{'Result':>18}{'Best moves':>13}"
    widgets: list[Widget] = [Text(MARGIN, FIRST_ROW, ((header, LIME),), "")]
    for y, record in enumerate(records, FIRST_ROW + 2):
        title = GAMES[record.game].title if record.game in GAMES else "Other callers"
        result = signed_dollars(record.net)
        if record.game == "yahtsee":
            result = f"mean {record.points / record.rounds:.1f}"
        share = f"{record.best_choices / record.choices:.0%}" if record.choices else ""
        counts = f"{title:<16}{record.rounds:>8,}{record.wins:>8,}{record.losses:>8,}"
        say = (
            f"{title}: {counted(record.rounds, 'round')}, {record.wins} won, {record.losses} lost, "
            f"{result}{f', best move {share} of the time' * bool(share)}."
        )
        widgets.append(Text(MARGIN, y, (counts, money(f"{result:>18}"), f"{share:>13}"), say))
    return widgets


class _Graph(Widget, frozen=True):
    balances: tuple[int, ...]

    def draw(self, canvas: Canvas) -> None:
        low, high, tallest = min(self.balances), max(self.balances), 2 * _GRAPH_ROWS
        columns = [
            (1 + (tallest - 1) * (balance - low) // (high - low) if high > low else tallest // 2)
            for balance in self.balances
            for _ in range(_GRAPH_WIDTH // len(self.balances))
        ]
        colour = GREEN if self.balances[-1] >= self.balances[0] else RED
        rows = [
            [colour if tallest - y <= top else BLACK for top in columns] for y in range(tallest)
        ]
        canvas.pixels(_GRAPH_X, FIRST_ROW + 3, rows, BLACK)
        if canvas.look.ascii:
            for y in range(0, tallest, 2):
                line = "".join(" " if pixel == BLACK else "#" for pixel in rows[y + 1])
                canvas.put(_GRAPH_X, FIRST_ROW + 3 + y // 2, line, WHITE, BLACK)


def _graph(history: list[int]) -> list[Widget]:
    history = history or [0]
    low, high = dollars(min(history)), dollars(max(history))
    story = f"From {dollars(history[0])} to {dollars(history[-1])}; at most {high}, at least {low}."
    return [
        heading(FIRST_ROW, f"Your bankroll, over its last {counted(len(history), 'change')}"),
        Box(MARGIN - 1, FIRST_ROW + 2, 73, _GRAPH_ROWS + 2, on=BLACK),
        Text(MARGIN, FIRST_ROW + 3, (money(high.rjust(14)),), "", BLACK),
        Text(MARGIN, FIRST_ROW + 2 + _GRAPH_ROWS, (money(low.rjust(14)),), "", BLACK),
        _Graph(tuple(history)),
        Say(story),
    ]


def _faces(records: list[GameRecord]) -> list[Widget]:
    widgets: list[Widget] = [
        heading(FIRST_ROW, "Are the dice fair? Faces rolled in finished rounds")
    ]
    sides = {
        "You": [r.own_faces for r in records],
        "The house": [r.other_faces for r in records if r.game in GAMES],
    }
    for x, (whose, tallies) in zip((MARGIN - 1, MARGIN + 36), sides.items(), strict=True):
        counts = [sum(tally[face - 1] for tally in tallies) for face in FACES]
        fair = sum(counts) / len(FACES)
        # Two standard deviations: nineteen counts in twenty lie this near.
        spread = 2 * (fair * 5 / 6) ** 0.5
        verdict = f"Fair: {fair:,.1f} each, +/- {spread:,.0f}"
        widgets.append(Box(x, FIRST_ROW + 2, 36, 12, on=BLACK))
        widgets.append(
            Text(
                x + 2, FIRST_ROW + 3, (f"{whose}: {counted(sum(counts), 'die', 'dice')}",), on=BLACK
            )
        )
        for face, count in zip(FACES, counts, strict=True):
            length = min(22, round(_BAR * count / fair)) if fair else 0
            bar = ("■" * length, LIME if abs(count - fair) <= spread else PINK)
            spans = ((f"{face} ", YELLOW), bar, ("·" * (_BAR - length), SLATE))
            y = FIRST_ROW + 4 + face
            widgets.append(Text(x + 2, y, spans, "", BLACK))
            widgets.append(
                Text(x + 26, y, ((f"{count:>8,}", GREY),), f"{whose}, face {face}: {count}.", BLACK)
            )
        say = (
            f"For {whose.lower()}, fair dice would give {fair:.1f} each, give or take {spread:.0f}."
        )
        widgets.append(Text(x + 2, FIRST_ROW + 12, (dim(verdict),), say, BLACK))
    return widgets
