"""The screen that the Daily ends on, and that D comes back to until there are new dice."""

from datetime import date, timedelta

from msgspec.structs import replace

from door.base.text import counted, short_date, time_left
from door.call.asking import ask, forgiving
from door.call.call import Call
from door.call.characters import CHARACTERS
from door.call.live_page import room_prompt
from door.call.sharing import show_to_copy
from door.features.daily.screens.past import review_dailies
from door.features.daily.screens.ranking import rivals, row_of, standing_in
from door.features.daily.service import WEEK, Today, house_scores, standing_today
from door.features.daily.store.ranks import Entrant
from door.tables.layouts.duel import PANEL_X, SIDE_PANEL
from door.ui.colours import BLACK, GREEN, LIME, SLATE, YELLOW
from door.ui.drawing.boxes import INNER_HEIGHT, TOP
from door.ui.input.keys import ENTER
from door.ui.page import Scene
from door.ui.parts.lists import Column, Listing, Row
from door.ui.parts.part import Panel, Part
from door.ui.parts.pictures import Portrait
from door.ui.parts.results import Result
from door.ui.parts.text import Heading, Notes, Plaque, Text
from door.ui.prompt import Choice, Prompt, Share
from door.ui.spans import Spans, dim
from engine.levels import BEGINNER, PRACTISED, STRONGEST

_BAR, _POINTS_A_MARK = 20, 20
_X, _WIDTH, _LIST_ROW = 2, 55, 10
_CALLERS_SHOWN = 4
_COLUMNS = (
    Column(5, align="right", name="Place"),
    Column(20, gap=1, name="Name"),
    Column(4, align="right", gap=1, name="Score"),
    Column(21, gap=2, name="Gap"),
)
_COPY, _REVIEW = (
    Choice("c", "copy and post", touch_label="share"),
    Choice("v", "review your last Daily"),
)


async def show_standing(call: Call, day: str | None = None) -> bool:
    """False, with nothing shown, unless today's attempt has been played to its end."""
    today = await standing_today(call.player, day)
    if today is None:
        return False
    house = await house_scores(today)
    while today:
        share = _share(call.hall.config.hall.name, today, house)
        with call.at("daily", _scene(today, house)):
            pressed = await ask(call, _prompt(today, share))
            with forgiving(call):
                if share and pressed == _COPY.key:
                    await show_to_copy(call, share)
                elif pressed == _REVIEW.key:
                    with call.addresses.at("#review"):
                        await review_dailies(call)
                else:
                    break
        today = await standing_today(call.player, day)
    return True


def _prompt(today: Today, share: Share | None) -> Prompt:
    offered = [replace(_COPY, shares=share)] if share else []
    if today.can_review:
        offered.append(_REVIEW)
    label = f"There are new dice {'tomorrow' if today.seconds_left else 'already'}. What now?"
    return room_prompt(label, *offered, Choice(ENTER, "menu", weight="control"))


def _scene(today: Today, house: dict[int, int]) -> Scene:
    parts: list[Part] = [
        Panel((_X, TOP), (_WIDTH, INNER_HEIGHT)),
        _result(today),
        *_standing(today),
        *_rivals(today, house),
        SIDE_PANEL,
        _word_from_the_house(today.score, house),
        _streak(today),
        _until_tomorrow(today),
    ]
    return Scene(f"The Daily, {short_date(today.daily.day)}", GREEN, parts)


def _result(today: Today) -> Result:
    """In lights for a card that leads other callers'."""
    if today.score is None:
        return Result((_X, TOP), _WIDTH, "No score", "lost")
    you = today.here.you
    leads = you is not None and you.rank == 1 and len(today.here.ranked) > 1
    return Result((_X, TOP), _WIDTH, str(today.score), "won" if leads else "even")


def _standing(today: Today) -> list[Part]:
    at, here, league = (_X, _LIST_ROW - 1), standing_in(today.here), standing_in(today.league)
    if today.score is None:
        return [Text(at, ("You gave up today's card.",), on=BLACK, centre_in=_WIDTH)]
    if not here:
        line = "This card is not ranked"
    elif today.league and len(today.league.ranked) > len(today.here.ranked):
        line = f"{here} so far; league {league}"
    elif len(today.here.ranked) > 1:
        line = f"{here} so far"
    else:
        line = "Yours is the first card in today"
    # The streak is here too, since a phone puts the notes at the side out of sight.
    spans = ((f"{line}. ", YELLOW), f"Streak: {counted(today.streak.days, 'day')}.")
    return [Text(at, spans, say=f"You scored {today.score}. {line}.", on=BLACK, centre_in=_WIDTH)]


def _rivals(today: Today, house: dict[int, int]) -> list[Part]:
    shown = rivals(today.league or today.here, _CALLERS_SHOWN, house)
    rows = [row_of(rival, _detail(rival, today.score)) for rival in shown]
    best = CHARACTERS[STRONGEST].name
    sealed = ("", dim(best), dim("?"), dim("best play, tomorrow"))
    rows.append(Row(sealed, f"{best}, who plays best, shows a card once the day is over."))
    top = _LIST_ROW + (2 if len(rows) < 7 else 1)
    title = "Nearest rivals, on the same dice"
    return [
        Heading((_X + 1, _LIST_ROW), title, on=BLACK),
        Listing((_X + 1, top), _COLUMNS, tuple(rows), on=BLACK),
    ]


def _detail(rival: Entrant, score: int | None) -> str:
    return ", ".join(filter(None, (_gap(rival, score), rival.board)))


def _gap(rival: Entrant, score: int | None) -> str:
    if rival.is_you:
        return "you"
    if score is None:
        return ""
    lead = rival.value - score
    return f"{lead} ahead" if lead > 0 else f"{-lead} behind" if lead else "level"


def _word_from_the_house(score: int | None, house: dict[int, int]) -> Portrait:
    """From the strongest whom the caller has beaten, or else from one whom they have not."""
    if score is None:
        level, talk = BEGINNER, "I finished mine! Come back tomorrow?"
    elif score > house[PRACTISED]:
        level, talk = PRACTISED, f"My {house[PRACTISED]} was done in my sleep."
    elif score == house[PRACTISED]:
        level, talk = PRACTISED, "A tie. Were you copying me?"
    elif score > house[BEGINNER]:
        level, talk = BEGINNER, f"I got {house[BEGINNER]}. How did you do that?"
    else:
        level, talk = PRACTISED, "Same dice, you know. Try me tomorrow."
    who = CHARACTERS[level]
    return Portrait((PANEL_X, TOP + 1), who.face, who.name, talk, say=f'{who.name}: "{talk}"')


def _streak(today: Today) -> Notes:
    """The last week's days by their initials, with a dash for each that has no full card."""
    last = date.fromisoformat(today.daily.day)
    filled = {each.day for each in today.latest if each.score is not None}
    week: Spans = tuple(
        (f"{'MTWTFSS'[day.weekday()]} ", LIME) if day.isoformat() in filled else ("- ", SLATE)
        for day in (last - timedelta(back) for back in reversed(range(WEEK)))
    )
    days, longest = counted(today.streak.days, "day"), counted(today.streak.longest, "day")
    lines = (((f"{days} running", YELLOW),), week, (dim(f"Longest: {longest}"),))
    say = f"Streak: {days} running. Longest: {longest}."
    return Notes((PANEL_X + 2, 14), "Streak", lines, say, entries=lines)


def _until_tomorrow(today: Today) -> Plaque:
    line = f"New dice in {time_left(today.seconds_left)}" if today.seconds_left else "New dice now"
    return Plaque((line,), say=f"{line}.")


def _share(hall: str, today: Today, house: dict[int, int]) -> Share | None:
    """It tells of the whole card only: any turn's would hint at the dice."""
    if today.score is None:
        return None
    marks = "#" * min(_BAR, today.score // _POINTS_A_MARK)
    lines = [
        f"{hall} Daily, {today.daily.day}",
        f"[{marks:.<{_BAR}}] {today.score} points",
    ]
    if not today.here.you:
        lines.append("Not ranked")
    elif len(today.here.ranked) > 1:
        lines.append(f"{standing_in(today.here)} so far")
    if today.league and today.here.you and len(today.league.ranked) > len(today.here.ranked):
        lines.append(f"{standing_in(today.league)} in the league so far")
    if beaten := [CHARACTERS[level].name for level, got in house.items() if today.score > got]:
        lines.append(f"Beat {' and '.join(beaten)}")
    return Share((*lines, f"Streak: {counted(today.streak.days, 'day')}"), "daily")
