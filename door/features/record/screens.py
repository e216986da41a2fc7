"""A player's record: its own pages of results, bankroll and dice, and other features' pages."""

from itertools import chain

from door.base.text import counted, signed_dollars
from door.call.call import Call
from door.call.reading import (
    MARGIN,
    ROWS_UNDER_BAND,
    UNDER_BAND,
    band,
    packed,
    read_pages,
    word_from,
)
from door.call.sections import section_pages
from door.features.badges.screens import badge_pages
from door.features.daily.screens.history import history_section
from door.features.daily.service import daily_history
from door.features.ratings.screens import best_ratings, rating_section, rival_section
from door.features.record.service import record_of
from door.features.record.store import GameRecord
from door.features.watching.screens.choosing import choose_own_round
from door.ui.colours import LIME, PINK, WHITE, YELLOW
from door.ui.drawing.boxes import TOP
from door.ui.parts.dice import Hand
from door.ui.parts.graphs import GRAPH_POINTS, Bars, Graph
from door.ui.parts.lists import Column, Listing, Row
from door.ui.parts.part import Part
from door.ui.parts.standings import Figure
from door.ui.parts.text import Heading
from door.ui.prompt import Choice
from door.ui.spans import dim, money
from engine.dice import FACES
from engine.games import GAMES

_PLAY_BACK = Choice("p", "play back a round")
_FACES_ROW = TOP + 8


async def show_record(call: Call) -> None:
    record = await record_of(call.player, GRAPH_POINTS)
    sections = (
        rating_section(record.ratings),
        rival_section(record.rivals),
        history_section(await daily_history(call.player)),
    )
    pages = result_pages(record.games, record.untried)
    pages += section_pages(sections, best_ratings(record.ratings), UNDER_BAND)
    if any(any(each.own_faces) for each in record.games) or len(record.bankrolls) > 1:
        pages.append([*_graph(record.bankrolls or [0]), *_faces(record.games)])
    pages += await badge_pages(call.player)
    exits = [_PLAY_BACK] if any(rival.name is not None for rival in record.rivals) else []
    while await read_pages(call, "Your record", pages, exits):
        await choose_own_round(call)


def _graph(bankrolls: list[int]) -> list[Part]:
    title = f"Your bankroll, over its last {counted(len(bankrolls), 'change')}"
    return [
        Heading((MARGIN, TOP), title),
        Graph((MARGIN - 1, TOP + 1), tuple(bankrolls)),
    ]


def _faces(games: list[GameRecord]) -> list[Part]:
    return [
        Heading((MARGIN, _FACES_ROW), "Are the dice fair? (Cup and ladder rolls are left out)"),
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
        at=(x, _FACES_ROW + 1),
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


_COLUMNS = (
    Column(14, "Game"),
    *(Column(9, title, "right") for title in ("Rounds", "Won", "Lost")),
    Column(18, "Result", "right"),
    Column(12, "Best moves", "right"),
)
_FIRST_ROUND = "Play a round, and your record starts here."
_TO_COME = (
    "Every game that you play gets a line, with your wins, your money and how often you found "
    "the best move. Your ratings will follow."
)


def result_pages(games: list[GameRecord], untried: list[str]) -> list[list[Part]]:
    totals = _totals(games)
    if not games:
        dice = Hand((18, UNDER_BAND + 1), (1, 2, 3, 4, 5), "small", ornament=True)
        word = word_from("frog", _FIRST_ROUND, _TO_COME, free_from=UNDER_BAND, say=_FIRST_ROUND)
        return [[*totals, dice, *word]]
    each_games = ([_row(record), *_unfinished(record)] for record in games)
    pages = [tuple(chain(*page)) for page in packed(each_games, len, ROWS_UNDER_BAND)]
    return [
        [
            *totals,
            Listing((MARGIN, UNDER_BAND), _COLUMNS, rows),
            *_what_next(games, untried, free_from=UNDER_BAND + 2 + len(rows)),
        ]
        for rows in pages
    ]


def _totals(games: list[GameRecord]) -> list[Part]:
    rounds, wins = sum(each.rounds for each in games), sum(each.wins for each in games)
    net = sum(each.net for each in games)
    caption, tone = ("up in all", LIME) if net > 0 else ("down in all", PINK)
    if not net:
        caption, tone = "won or lost", YELLOW
    say = f"In all: {counted(rounds, 'round')}, {wins:,} won, {signed_dollars(net)}."
    return band(
        Figure(f"{rounds:,}", "round" if rounds == 1 else "rounds", WHITE),
        Figure(signed_dollars(net), caption, tone),
        Figure(f"{wins:,}", "win" if wins == 1 else "wins", WHITE),
        say=say if games else "",
    )


def _row(record: GameRecord) -> Row:
    game, cards = GAMES.get(record.game), record.cards
    result, share = signed_dollars(record.net), ""
    if record.kind == "ladder":  # its rounds have no stake
        result = f"{signed_dollars(record.net)} in prizes"
    elif game and game.solitaire:
        result = f"mean {cards.points / cards.full:.1f}" if cards.full else "no full card"
    rounds = counted(record.rounds, "round")
    say = f"{record.title}: {rounds}, {record.wins} won, {record.losses} lost, {result}"
    counts = [f"{count:,}" for count in (record.rounds, record.wins, record.losses)]
    if record.kind == "daily":  # it has no opponent
        say, counts = f"{record.title}: {rounds}, {result}", [counts[0], "", ""]
    if record.choices:
        share = f"{record.best_choices / record.choices:.0%}"
        say += f", best move {share} of the time"
    return Row((record.title, *counts, money(result), share), f"{say}.")


def _unfinished(record: GameRecord) -> list[Row]:
    """The cards that have no score, and so no part in the mean."""
    cards = {"abandoned": record.cards.abandoned, "paused": record.cards.paused}
    return [
        Row(
            (dim(f"  {state}"), dim(f"{count:,}"), "", "", "", ""),
            f"{record.title}: {count:,} {state}.",
        )
        for state, count in cards.items()
        if count
    ]


def _what_next(games: list[GameRecord], untried: list[str], free_from: int) -> list[Part]:
    if titles := ", ".join(GAMES[game].title for game in untried):
        return word_from("cat", "Still to try", f"{titles}.", free_from=free_from)
    most = max(games, key=lambda each: each.rounds)
    favourite = f"Your favourite is {most.title}, with {counted(most.rounds, 'round')}."
    return word_from("cat", "You have sat at every table", favourite, free_from=free_from)
