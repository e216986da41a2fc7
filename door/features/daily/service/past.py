"""A Daily that is over: the caller's card beside best play, and the ranks by score and skill."""

from msgspec import Struct

from door.base.errors import Refused
from door.core.hall.chores import step_by_step
from door.core.hall.player import Player
from door.core.round_state import RoundRow
from door.db.tx import Tx
from door.features.daily.service.cards import Turn, bonus_of, house_card, turns_of
from door.features.daily.service.field import Field
from door.features.daily.store import daily
from door.features.daily.store import ranks as dailies
from door.features.daily.store.daily import Daily
from door.features.ratings.service import grade_now
from engine.grade import GradedChoice, grading
from engine.levels import LEVELS, STRONGEST
from engine.record import parse_record
from engine.round import restore


class Ranks(Struct, frozen=True):
    by_score: Field
    by_skill: Field
    league: Field | None  # by score


class PastDaily(Struct, frozen=True):
    day: str
    score: int | None
    turns: list[Turn]
    best_turns: list[Turn]
    bonuses: tuple[int, int]  # the caller's, and best play's
    choices: list[GradedChoice]  # in the order of play, without a giving up
    ranks: Ranks
    house_scores: dict[int, int]  # by level; the strongest's is best play's
    house_skills: dict[int, int]
    has_earlier: bool


async def past_daily(player: Player, before: str | None = None) -> PastDaily:
    """The latest that the caller tried and that is over, or their latest before that day."""
    store = player.store
    await store.catch_up()
    found = await store.read(_attempt, player.id, before)
    if found is None:
        raise Refused("A Daily can be gone over once you have played it, and its day has ended.")
    row, day = found
    await grade_now(store, await store.read(daily.ungraded, day.day))
    record = parse_record(row.record)
    played = restore(record)
    grade = await step_by_step(grading(record))
    cards = {level: await step_by_step(house_card(day, level)) for level in LEVELS}
    grades = {level: await step_by_step(grading(card.record())) for level, card in cards.items()}
    return PastDaily(
        day=day.day,
        score=row.score,
        turns=turns_of(played),
        best_turns=turns_of(cards[STRONGEST]),
        bonuses=(bonus_of(played), bonus_of(cards[STRONGEST])),
        choices=[choice for choice in grade.graded if not choice.dodged],
        ranks=await store.read(_ranks, player.id, day),
        house_scores={level: card.result()["score"] for level, card in cards.items()},
        house_skills={level: each.rating or 0 for level, each in grades.items()},
        has_earlier=await store.read(dailies.last_over, player.id, day.day) is not None,
    )


def _attempt(tx: Tx, player: int, before: str | None) -> tuple[RoundRow, Daily] | None:
    row = dailies.last_over(tx, player, before)
    return (row, daily.of_day(tx, row.day)) if row and row.day else None


def _ranks(tx: Tx, player: int, day: Daily) -> Ranks:
    here, elsewhere = dailies.by_score(tx, day.day), dailies.at_other_boards(tx, day)
    return Ranks(
        by_score=Field.of(here, player),
        by_skill=Field.of(dailies.by_skill(tx, day.day), player),
        league=Field.of(here + elsewhere, player) if elsewhere else None,
    )
