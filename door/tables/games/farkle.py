"""Farkle."""

from door.tables.games import farkle_parts
from door.tables.games.farkle_parts import MIDDLE, SCORING
from door.tables.games.farkle_questions import keep_question
from door.tables.games.farkle_words import before, named
from door.tables.layouts.betting import stake_question
from door.tables.layouts.duel import (
    FELT_WIDTH,
    PANEL_X,
    SIDE_PANEL,
    middle_line,
    opponent,
    spoken_talk,
)
from door.tables.layouts.several import high_die, last_one_in
from door.tables.question import Purse, Question
from door.tables.screen import Boxes, GameScreen, Moment, last_roll, verdict
from door.ui.drawing.boxes import TOP
from door.ui.parts.dice import spoken
from door.ui.parts.part import Panel, Part
from door.ui.parts.pictures import PORTRAIT_WIDTH, Portrait
from door.ui.parts.text import Say
from engine.game import Event, View
from engine.games.farkle import GOAL, Farkle, FarkleTable, at, best_score
from engine.solvers.farkle_odds import left_to_roll

_BIG = 1000  # points, in a roll or in a turn
_NEAR_GOAL = GOAL - 1000
_BESIDE_RACE = PANEL_X, TOP, PORTRAIT_WIDTH, 9
_SIDE = Panel(_BESIDE_RACE[:2], _BESIDE_RACE[2:], region=SIDE_PANEL.region)


class FarkleScreen(GameScreen[FarkleTable]):
    game = Farkle
    marks_to = "keep"
    guide = "door.tables.guides.farkle:FarkleGuide"
    boxes = Boxes(aim=(*MIDDLE, FELT_WIDTH + 1, 3), lesson=_BESIDE_RACE, hint=(19, TOP, 59, 6))

    def parts(self, now: Moment[FarkleTable]) -> list[Part]:
        seats, roll = self.seats, last_roll(now.dice)
        beside = self._company(now)
        if roll and roll.kind == "highdie":
            return [*beside, *SCORING, *high_die(seats, roll, now.tumble)]
        return [
            *beside,
            farkle_parts.race(seats, now),
            *self._middle(now),
            farkle_parts.hand(seats, now),
            *SCORING,
        ]

    def _middle(self, now: Moment[FarkleTable]) -> list[Part]:
        if now.view.over:
            return verdict(now.view, self.seats, MIDDLE, FELT_WIDTH + 1)
        if last_roll(now.dice):
            return [farkle_parts.outlook(self.seats, now)]
        goal = f"The first to {GOAL:,} wins"
        return [middle_line(goal, say=f"{goal}.")]

    def _company(self, now: Moment[FarkleTable]) -> list[Part]:
        """Among several, the face of whoever has spoken, or else of whoever is rolling."""
        seats = self.seats
        if not seats.are_several:
            said = spoken_talk(seats, now.talk)
            return said if now.has_tip else [_SIDE, opponent(seats, now.talk), *said]
        seat = now.speaker if now.talk else now.dice.table.roller
        name, character = seats.name(seat), seats.sitters[seat].character
        face = Portrait(_SIDE.at, character.face if character else "caller", name, now.talk)
        return [_SIDE, face, Say(f'{name}: "{now.talk}"')] if now.talk else [_SIDE, face]

    def question(self, view: View[FarkleTable], purse: Purse) -> Question:
        return stake_question(purse, "") if view.ask == "bet" else keep_question(view.table)

    def time_to_take_in(self, view: View[FarkleTable]) -> float:
        last = view.events[-1]
        if last.kind == "keep":
            return 0.5
        if last.kind == "farkle":
            return 4 if self._is_cheered(last.seat) else 2.5
        return 1.5

    def is_passed_over(self, view: View[FarkleTable], end: View[FarkleTable]) -> bool:
        """Among several, only the last roll of a character's turn is shown."""
        last = view.events[-1]
        is_mid_turn = last.kind in ("roll", "keep")
        return is_mid_turn and self.seats.are_several and self._is_house(last.seat)

    def _is_house(self, seat: int) -> bool:
        return self.seats.sitters[seat].character is not None

    def _is_cheered(self, seat: int) -> bool:
        return not self._is_house(seat) and (self.seats.watched or seat == self.seats.mine)

    def narrate(self, event: Event, view: View[FarkleTable]) -> str:
        """A character's turn is told briefly, but for a watcher, who may be going step by step."""
        who, seat, points = self.seats.who, event.seat, f"{event.amount:,}"
        is_brief = self._is_house(seat) and not (self.seats.watched and event is view.events[-1])
        match event.kind:
            case "roll" if not is_brief and best_score(event.dice):
                return f"{who(seat, 'roll')} {spoken(event.dice)}."
            case "keep" if not (is_brief and self.seats.are_several):
                hot = " Hot dice!" if _keeps_all(event, view) else ""
                return f"{who(seat, 'keep')} {points}.{hot}"
            case "farkle":
                lost = f", losing {points}" if event.amount else ""
                dice = next(before(event, view.events)).dice
                return f"{who(seat, 'roll')} {spoken(dice)}: a farkle{lost}."
            case "bank":
                total = _total_after(event, view)
                making = f", making {total:,}" if total > event.amount else ""
                return f"{who(seat, 'bank')} {points}{making}."
            case "goal":
                return f"{who(seat, 'reach', 'reaches')} the goal with {named(event.dice)}."
        return super().narrate(event, view)

    def flourish(self, event: Event, view: View[FarkleTable]) -> str:
        if view.over or not self._is_cheered(event.seat):
            return ""
        if event.kind == "keep" and _keeps_all(event, view):
            return "HOT DICE!"
        is_big = event.kind == "roll" and best_score(event.dice) >= _BIG
        return f"{best_score(event.dice)}!" if is_big else ""

    def cue(self, event: Event, view: View[FarkleTable]) -> str:
        is_callers = event.seat == view.seat
        if event.kind == "farkle" and event.amount:
            return "you farkle" if is_callers else "I farkle"
        if event.kind == "keep" and _keeps_all(event, view):
            return "your hot dice" if is_callers else "my hot dice"
        if event.kind != "bank":
            return ""
        if 0 <= _total_after(event, view) - _NEAR_GOAL < event.amount:
            return "you near goal" if is_callers else "I near goal"
        if event.amount >= _BIG:
            return "you bank big" if is_callers else "I bank big"
        return ""

    def reason(self, view: View[FarkleTable]) -> str:
        if why := last_one_in(view):
            return why
        totals, last, seats = view.table.totals, view.events[-1], self.seats
        lead = totals[last.seat] - max(totals[seat] for seat in view.still_in if seat != last.seat)
        reached = f"{seats.who(last.seat, 'reached', 'reached')} {totals[last.seat]:,}"
        return f"{reached} with a turn of {last.amount:,}, and won by {lead:,}."

    def describe_move(self, move: str, view: View[FarkleTable]) -> str:
        dice, kept = view.table.dice, self.game.places_in(move)
        if kept:
            faces = tuple(sorted(at(dice, kept)))
            what = named(faces) if len(set(faces)) == 1 else spoken(faces)
            what = "all" if len(kept) == len(dice) else what
            return f"keep {what}, roll {left_to_roll(dice, kept)}"
        return f"bank {view.table.points + best_score(dice):,}" if move == "bank" else move

    def describe_position(self, view: View[FarkleTable]) -> str:
        table = view.table
        held = f" and {table.points}" if table.points else ""
        return f"At {table.totals[view.seat]}-{rival_total(view)}, with {spoken(table.dice)}{held}"

    def describe_puzzle(self, view: View[FarkleTable]) -> str:
        table = view.table
        held = f"with {table.points:,} so far" if table.points else "to begin a turn"
        totals = f"At {table.totals[view.seat]:,} to {rival_total(view):,}"
        return f"{totals}, you roll {spoken(table.dice)} {held}."


def rival_total(view: View[FarkleTable]) -> int:
    """The best of the other seats."""
    return max(view.table.totals[seat] for seat in view.still_in if seat != view.seat)


def _keeps_all(keep: Event, view: View[FarkleTable]) -> bool:
    roll = next(each for each in before(keep, view.events) if each.kind == "roll")
    return len(keep.dice) == len(roll.dice)


def _total_after(bank: Event, view: View[FarkleTable]) -> int:
    earlier = (each for each in before(bank, view.events) if each.kind == "bank")
    return bank.amount + sum(each.amount for each in earlier if each.seat == bank.seat)
