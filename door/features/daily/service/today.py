"""Where a caller stands once today's attempt is made. Best play has no part in any of it."""

from msgspec import Struct

from door.core.hall.chores import step_by_step
from door.core.hall.player import Player
from door.db.tx import Tx
from door.features.daily.service.cards import house_card
from door.features.daily.service.field import Field
from door.features.daily.store import daily, ranks, streaks
from door.features.daily.store.daily import Daily
from door.features.daily.store.ranks import Attempt
from door.features.daily.store.streaks import Streak
from engine.levels import BEGINNER, PRACTISED

WEEK = 7


class Today(Struct, frozen=True):
    daily: Daily
    score: int | None  # None if the card was given up
    here: Field
    league: Field | None  # this board's cards, and the best of each other board's
    streak: Streak
    latest: list[Attempt]  # today's first
    seconds_left: int
    has_days_over: bool


async def standing_today(player: Player, day: str | None = None) -> Today | None:
    """None until the attempt has been played to its end. `day` may have just ended."""
    await player.store.catch_up()
    return await player.store.read(_today, player.id, day)


async def house_scores(today: Today) -> dict[int, int]:
    """By level. The strongest plays best, so that card is not played until the day is over."""
    return {
        level: (await step_by_step(house_card(today.daily, level))).result()["score"]
        for level in (BEGINNER, PRACTISED)
    }


def _today(tx: Tx, player: int, of: str | None) -> Today | None:
    day = daily.of_day(tx, of) if of else daily.for_player(tx, player)
    attempt = daily.attempt(tx, player, day.day)
    if attempt is None or attempt.state != "done":
        return None
    here, elsewhere = ranks.by_score(tx, day.day), ranks.at_other_boards(tx, day)
    return Today(
        daily=day,
        score=attempt.score,
        here=Field.of(here, player),
        league=None if elsewhere is None else Field.of(here + elsewhere, player),
        streak=streaks.streak_of(tx, player, day.day),
        latest=ranks.history(tx, player, WEEK),
        seconds_left=max(0, int(daily.ends(tx, day.day) - tx.now)),
        has_days_over=ranks.last_over(tx, player) is not None,
    )
