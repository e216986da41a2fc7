"""The one attempt at today's dice, where it leaves a caller, and going over those that are past."""

from collections.abc import Generator
from typing import NoReturn

from msgspec import Struct
from msgspec.structs import replace

from door.base.errors import Refused
from door.core import ledger
from door.core.hall.chores import step_by_step
from door.core.hall.player import Player
from door.core.play.house import HouseTable
from door.core.play.saved import TimedCard
from door.core.round_state import RoundRow, Step
from door.core.rounds.house import Money, Saved
from door.db.tx import Tx
from door.features.daily.store import daily, ranks
from door.features.daily.store.daily import Daily
from door.features.daily.store.ranks import Attempt, Entrant, Streak
from door.features.ratings.service import grade_now
from engine.daily import DAILY_GAME, daily_dice
from engine.dice import Dice
from engine.game import Roll
from engine.grade import GradedChoice, grading
from engine.levels import BEGINNER, LEVELS, PRACTISED, STRONGEST
from engine.opponents import choose
from engine.record import Record, new_record, parse_record
from engine.round import Round, restore

WEEK = 7
_DAYS_IN_HISTORY = 24


async def sit_at_daily(player: Player) -> "DailyTable":
    if player.is_guest:
        raise Refused("The Daily is for callers with an account, so that its dice stay secret.")
    await player.store.catch_up()
    table = DailyTable(DAILY_GAME, player.hall.chance, player.store, player.call)
    await table.reload()
    if table.attempt and table.attempt.state != "open":
        raise Refused("You have had today's attempt. There are new dice tomorrow.")
    table.require_open()
    return table


class DailyTable(HouseTable, TimedCard):
    kind = "daily"
    today: Daily
    attempt: RoundRow | None
    can_review: bool  # the caller has tried a Daily that is over
    follows_linked: bool  # an account linked to theirs has begun this Daily

    @property
    def has_begun(self) -> bool:
        return not self.between_rounds

    async def hint(self) -> NoReturn:
        """It would tell others how today's dice are best played."""
        raise Refused("There are no hints in the Daily.")

    def _find(self, tx: Tx) -> tuple[RoundRow | None, int]:
        self.today = daily.for_player(tx, self.caller.player)
        self.day_ends = daily.ends(tx, self.today.day)
        self.attempt = daily.attempt(tx, self.caller.player, self.today.day)
        self.can_review = ranks.last_over(tx, self.caller.player) is not None
        self.follows_linked = bool(daily.linked_attempts(tx, self.caller.player, self.today.day))
        return self.attempt, ledger.bankroll(tx, self.caller.player)

    async def _save(self, step: Step, money: Money) -> Saved:
        if self.row:
            return await super()._save(step, money)
        try:
            return await self.store.write(
                daily.begin, self.caller, step, self.level, self.today.day, self.follows_linked
            )
        except daily.Unranked:
            self.follows_linked = True
            raise

    def _terms(self) -> Record:
        return new_record(self.game, rules=self.today.rules)

    def _roll(self, roll: Roll) -> None:
        self.played.roll(daily_dice(self.today.seed)(roll))


class Turn(Struct, frozen=True):
    dice: Dice  # as they were scored
    box: str
    points: int


def house_card(day: Daily, level: int) -> Generator[None, None, Round]:
    """Yields after each move. The weaker two go by rule of thumb, and never look at best play."""
    played, dice = Round(new_record(DAILY_GAME, rules=day.rules)), daily_dice(day.seed)
    played.roll_on(dice)
    while not played.over:
        yield
        played.move(choose(level, played.view(0), chance=0))
        played.roll_on(dice)
    return played


def _turns_of(played: Round) -> list[Turn]:
    scored = (event for event in played.view(0).events if event.kind == "score")
    return [Turn(event.dice, event.name, event.amount) for event in scored]


def _bonus_of(played: Round) -> int:
    return sum(event.amount for event in played.view(0).events if event.kind == "bonus")


class Field(Struct, frozen=True):
    """Everyone in one ranking of a Daily."""

    ranked: list[Entrant]  # best first

    @classmethod
    def of(cls, entrants: list[Entrant], player: int) -> "Field":
        ranked: list[Entrant] = []
        for position, each in enumerate(sorted(entrants, key=lambda each: -each.value), 1):
            rank = ranked[-1].rank if ranked and ranked[-1].value == each.value else position
            ranked.append(replace(each, rank=rank, is_you=each.player == player))
        return cls(ranked)

    @property
    def you(self) -> Entrant | None:
        return next((each for each in self.ranked if each.is_you), None)

    def nearest(self, count: int) -> list[Entrant]:
        """The leader, and then the player among those next to them; without them, the leaders."""
        you = self.you
        at = self.ranked.index(you) if you else 0
        start = max(1, min(at - (count - 1) // 2, len(self.ranked) - count + 1))
        return self.ranked[:1] + self.ranked[start : start + count - 1]


class Today(Struct, frozen=True):
    """Where a caller stands once the attempt is made. Best play has no part in any of it."""

    daily: Daily
    score: int | None  # None if the card was given up
    here: Field
    league: Field | None  # this board's cards, and the best of each other board's
    streak: Streak
    latest: list[Attempt]  # today's first
    seconds_left: int
    can_review: bool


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


def _today(tx: Tx, player: int, wanted: str | None) -> Today | None:
    day = daily.of_day(tx, wanted) if wanted else daily.for_player(tx, player)
    attempt = daily.attempt(tx, player, day.day)
    if attempt is None or attempt.state != "done":
        return None
    here, elsewhere = ranks.by_score(tx, day.day), ranks.at_other_boards(tx, day)
    return Today(
        daily=day,
        score=attempt.score,
        here=Field.of(here, player),
        league=None if elsewhere is None else Field.of(here + elsewhere, player),
        streak=ranks.streak_of(tx, player, day.day),
        latest=ranks.history(tx, player, WEEK),
        seconds_left=max(0, int(daily.ends(tx, day.day) - tx.now)),
        can_review=ranks.last_over(tx, player) is not None,
    )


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
        turns=_turns_of(played),
        best_turns=_turns_of(cards[STRONGEST]),
        bonuses=(_bonus_of(played), _bonus_of(cards[STRONGEST])),
        choices=[choice for choice in grade.graded if not choice.dodged],
        ranks=await store.read(_ranks, player.id, day),
        house_scores={level: card.result()["score"] for level, card in cards.items()},
        house_skills={level: each.rating or 0 for level, each in grades.items()},
        has_earlier=await store.read(ranks.last_over, player.id, day.day) is not None,
    )


def _attempt(tx: Tx, player: int, before: str | None) -> tuple[RoundRow, Daily] | None:
    row = ranks.last_over(tx, player, before)
    return (row, daily.of_day(tx, row.day)) if row and row.day else None


def _ranks(tx: Tx, player: int, day: Daily) -> Ranks:
    here, elsewhere = ranks.by_score(tx, day.day), ranks.at_other_boards(tx, day)
    return Ranks(
        by_score=Field.of(here, player),
        by_skill=Field.of(ranks.by_skill(tx, day.day), player),
        league=Field.of(here + elsewhere, player) if elsewhere else None,
    )


class DailyHistory(Struct, frozen=True):
    latest: list[Attempt]  # the latest first
    streak: Streak


async def daily_history(player: Player) -> DailyHistory:
    return await player.store.read(_history, player.id)


def _history(tx: Tx, player: int) -> DailyHistory:
    streak = ranks.streak_of(tx, player, daily.for_player(tx, player).day)
    return DailyHistory(ranks.history(tx, player, _DAYS_IN_HISTORY), streak)
