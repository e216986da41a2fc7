"""A player's own record: results, the share of best moves, the bankroll, and the dice."""

from door.play.daily.history import daily_history
from door.play.records import GameRecord, record_of
from door.screens.call.call import Call
from door.screens.call.reading import FIRST_ROW, MARGIN, ROWS, read_pages
from door.screens.climb.badges import badge_pages
from door.screens.daily.history import history_pages
from door.screens.pages.ratings import rating_pages
from door.text import counted, signed_dollars
from door.ui.canvas import WIDTH
from door.ui.parts.graphs import GRAPH_POINTS, Bars, Graph
from door.ui.parts.lists import Column, Listing, Row
from door.ui.parts.part import Part
from door.ui.parts.text import Heading, Text
from door.ui.spans import money
from engine.dice import FACES
from engine.games import GAMES

_COLUMNS = (
    Column(16, "Game"),
    *(Column(8, title, "right") for title in ("Rounds", "Won", "Lost")),
    Column(18, "Result", "right"),
    Column(13, "Best moves", "right"),
)
_ROWS_A_PAGE = ROWS - 2


async def show_record(call: Call) -> None:
    record = await record_of(call.player, GRAPH_POINTS)
    pages = [
        *_results(record.games),
        *rating_pages(record.ratings, record.rivals),
        *history_pages(await daily_history(call.player)),
        _graph(record.bankrolls or [0]),
        _faces(record.games),
        *await badge_pages(call.player),
    ]
    await read_pages(call, "Your record", pages)


def _results(games: list[GameRecord]) -> list[list[Part]]:
    if not games:
        return [[Text((0, 10), ("Play a round, and your record starts here.",), centre_in=WIDTH)]]
    rows = [row for record in games for row in (_row(record), *_unfinished(record))]
    return [
        [Listing((MARGIN, FIRST_ROW), _COLUMNS, tuple(rows[start : start + _ROWS_A_PAGE]))]
        for start in range(0, len(rows), _ROWS_A_PAGE)
    ]


def _row(record: GameRecord) -> Row:
    game, cards = GAMES.get(record.game), record.cards
    result, share = signed_dollars(record.net), ""
    if game and game.solitaire:
        result = f"mean {cards.points / cards.full:.1f}" if cards.full else "no full card"
    rounds = counted(record.rounds, "round")
    say = f"{record.title}: {rounds}, {record.wins} won, {record.losses} lost, {result}"
    counts = [f"{count:,}" for count in (record.rounds, record.wins, record.losses)]
    if record.is_daily:  # it has no opponent
        say, counts = f"{record.title}: {rounds}, {result}", [counts[0], "", ""]
    if record.choices:
        share = f"{record.best_choices / record.choices:.0%}"
        say += f", best move {share} of the time"
    return Row((record.title, *counts, money(result), share), f"{say}.")


def _unfinished(record: GameRecord) -> list[Row]:
    """The cards that have no score, and so no part in the mean."""
    cards = {"abandoned": record.cards.abandoned, "paused": record.cards.paused}
    return [
        Row((f"  {state}", f"{count:,}", "", "", "", ""), f"{record.title}: {count:,} {state}.")
        for state, count in cards.items()
        if count
    ]


def _graph(bankrolls: list[int]) -> list[Part]:
    title = f"Your bankroll, over its last {counted(len(bankrolls), 'change')}"
    return [
        Heading((MARGIN, FIRST_ROW), title),
        Graph((MARGIN - 1, FIRST_ROW + 2), tuple(bankrolls)),
    ]


def _faces(games: list[GameRecord]) -> list[Part]:
    return [
        Heading((MARGIN, FIRST_ROW), "Are the dice fair? Faces rolled in finished rounds"),
        _bars(MARGIN - 1, "You", [each.own_faces for each in games]),
        _bars(MARGIN + 36, "The house", [each.other_faces for each in games if each.game in GAMES]),
    ]


def _bars(x: int, whose: str, tallies: list[tuple[int, ...]]) -> Bars:
    counts = {face: sum(tally[face - 1] for tally in tallies) for face in FACES}
    total = sum(counts.values())
    fair = total / len(FACES)
    spread = 2 * (fair * 5 / 6) ** 0.5  # two standard deviations: nineteen counts in twenty
    title = f"{whose}: {counted(total, 'die', 'dice')}"
    verdict = (
        f"For {whose.lower()}, fair dice would give {fair:.1f} each, give or take {spread:.0f}."
    )
    return Bars(
        at=(x, FIRST_ROW + 2),
        title=title,
        bars=tuple((str(face), count) for face, count in counts.items()),
        expected=fair,
        spread=spread,
        footnote=f"Fair: {fair:,.1f} each, +/- {spread:,.0f}",
        say=(
            title,
            *(f"{whose}, face {face}: {count}." for face, count in counts.items()),
            verdict,
        ),
    )
