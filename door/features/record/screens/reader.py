"""Turning through a player's record, and its graphs of the bankroll and the dice."""

from door.base.text import counted
from door.call.call import Call
from door.call.reading import FIRST_ROW, MARGIN, read_pages
from door.features.badges.screens import badge_pages
from door.features.daily.screens.history import history_pages
from door.features.daily.service.history import daily_history
from door.features.record.screens.ratings import rating_page
from door.features.record.screens.results import result_pages
from door.features.record.screens.rivals import rival_pages
from door.features.record.service import GameRecord, record_of
from door.ui.parts.graphs import GRAPH_POINTS, Bars, Graph
from door.ui.parts.part import Part
from door.ui.parts.text import Heading
from door.ui.prompt import Choice
from engine.dice import FACES
from engine.games import GAMES

_PLAY_BACK = Choice("p", "play back a round")


async def show_record(call: Call) -> None:
    record = await record_of(call.player, GRAPH_POINTS)
    ratings, rivals = [rating_page(record.ratings)], rival_pages(record.rivals)
    pages = result_pages(record.games)
    invitations: list[list[Part]] = []  # pages with nothing on them yet come after the rest
    (pages if record.ratings else invitations).extend(ratings)
    (pages if record.rivals else invitations).extend(rivals)
    pages += history_pages(await daily_history(call.player))
    if record.games or len(record.bankrolls) > 1:
        pages += [_graph(record.bankrolls or [0]), _faces(record.games)]
    pages += [*invitations, *await badge_pages(call.player)]
    exits = [_PLAY_BACK] if any(rival.name is not None for rival in record.rivals) else []
    while await read_pages(call, "Your record", pages, exits):
        from door.features.watching.screens.own_rounds import choose_own_round

        await choose_own_round(call)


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
