"""Going over a Daily whose day has ended: its two rankings, and then the card."""

from door.base.text import short_date
from door.call.call import Call
from door.call.characters import CHARACTERS
from door.call.reading import FIRST_ROW, read_pages
from door.features.daily.screens.ranking import rivals, row_of, standing_in
from door.features.daily.screens.turns import slip_pages, turn_pages
from door.features.daily.service.field import Field
from door.features.daily.service.past import PastDaily, past_daily
from door.tables.games import screen_for
from door.tables.seats import YOU, house_player, seated
from door.ui.cells import WIDTH
from door.ui.colours import BLACK, YELLOW
from door.ui.parts.lists import Column, Listing
from door.ui.parts.part import Panel, Part
from door.ui.parts.text import Heading, Say, Text
from door.ui.prompt import Choice
from engine.daily import DAILY_GAME
from engine.levels import STRONGEST
from engine.rating.scale import rank_name

_EARLIER = Choice("e", "earlier Daily")
_CALLERS_SHOWN = 6
_LIST_ROW, _LIST_WIDTH = 7, 37


async def review_dailies(call: Call) -> None:
    """The caller's latest, and from there back through their earlier ones."""
    seats = seated(YOU, 0, house_player(CHARACTERS[STRONGEST]))
    screen, before = screen_for(DAILY_GAME)(seats, call.hall.config), None
    while True:
        past = await past_daily(call.player, before)
        pages = [_ranks(past), *turn_pages(past), *slip_pages(past, screen)]
        title, exits = f"Daily of {short_date(past.day)},", (_EARLIER,) if past.has_earlier else ()
        if not await read_pages(call, title, pages, exits):
            return
        before = past.day


def _ranks(past: PastDaily) -> list[Part]:
    best, ranks = past.house_scores[STRONGEST], past.ranks
    yours = "You had no score" if past.score is None else f"You scored {past.score}"
    return [
        Heading((0, FIRST_ROW - 1), f"{yours}, and best play {best}", YELLOW, centre_in=WIDTH),
        *(
            Text((0, y), (line,), centre_in=WIDTH)
            for y, line in enumerate(_verdict(past), FIRST_ROW)
        ),
        *_ranking(2, "By score", "Points", ranks.by_score, past.house_scores),
        *_ranking(3 + _LIST_WIDTH, "By skill", "Rating", ranks.by_skill, past.house_skills),
    ]


def _verdict(past: PastDaily) -> list[str]:
    ranks = past.ranks
    if past.score is None:
        return ["Only a full card is ranked."]
    by_score = f"By score you came {standing_in(ranks.by_score)}"
    league = standing_in(ranks.league)
    lines = [f"{by_score} here, and {league} in the league." if league else f"{by_score}."]
    if you := ranks.by_skill.you:
        rating = f"{you.entrant.value} ({rank_name(you.entrant.value)})"
        lines.append(f"By skill, with luck left out, {standing_in(ranks.by_skill)}: {rating}.")
    return lines


def _ranking(x: int, title: str, unit: str, field: Field, house: dict[int, int]) -> list[Part]:
    columns = (
        Column(5, align="right", name="Place"),
        Column(21, title, gap=1),
        Column(6, align="right", gap=1, name=unit),
    )
    rows = tuple(map(row_of, rivals(field, _CALLERS_SHOWN, house)))
    return [
        Panel((x, _LIST_ROW - 1), (_LIST_WIDTH, 13)),
        Say(f"{title}:", terminal_only=True),
        Listing((x + 1, _LIST_ROW), columns, rows, on=BLACK),
    ]
