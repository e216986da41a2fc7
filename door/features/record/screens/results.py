"""The first pages of a record: a line for each game."""

from itertools import chain

from door.base.text import counted, signed_dollars
from door.call.reading import (
    MARGIN,
    ROWS_UNDER_BAND,
    UNDER_BAND,
    band,
    packed,
    word_from,
)
from door.features.record.store import GameRecord
from door.ui.colours import LIME, PINK, WHITE, YELLOW
from door.ui.parts.dice import Hand
from door.ui.parts.lists import Column, Listing, Row
from door.ui.parts.part import Part
from door.ui.parts.standings import Figure
from door.ui.spans import dim, money
from engine.games import GAMES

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
    if not games:
        return [
            [
                *_no_rounds(),
                *word_from("frog", _FIRST_ROUND, _TO_COME, free_from=UNDER_BAND, say=_FIRST_ROUND),
            ]
        ]
    return [
        [*_page(games, rows), *_what_next(games, untried, free_from=UNDER_BAND + 2 + len(rows))]
        for rows in _rows_by_page(games)
    ]


def anothers_result_pages(name: str, games: list[GameRecord]) -> list[list[Part]]:
    if not games:
        line = f"{name} has not finished a round yet."
        return [
            [*_no_rounds(), *word_from("frog", "A new face", line, free_from=UNDER_BAND, say=line)]
        ]
    title, how = "Think that you could do better?", f"You can challenge {name} in the lobby."
    return [
        [*_page(games, rows), *word_from("cat", title, how, free_from=UNDER_BAND + 2 + len(rows))]
        for rows in _rows_by_page(games)
    ]


def _no_rounds() -> list[Part]:
    return [*_totals([]), Hand((18, UNDER_BAND + 1), (1, 2, 3, 4, 5), "small", ornament=True)]


def _rows_by_page(games: list[GameRecord]) -> list[tuple[Row, ...]]:
    each_games = ([_row(record), *_unfinished(record)] for record in games)
    return [tuple(chain(*page)) for page in packed(each_games, len, ROWS_UNDER_BAND)]


def _page(games: list[GameRecord], rows: tuple[Row, ...]) -> list[Part]:
    return [*_totals(games), Listing((MARGIN, UNDER_BAND), _COLUMNS, rows)]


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
