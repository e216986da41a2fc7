"""Craps."""

from functools import lru_cache
from itertools import takewhile

from msgspec import Struct
from msgspec.structs import replace

from door.base.text import dollars, listed, signed_dollars
from door.tables.layouts.bank import SeveralBetsScreen, chips, last_settled, results
from door.tables.layouts.spot_bets import spot_question
from door.tables.question import Answer, Purse
from door.tables.screen import Boxes, Moment, falling, verdict
from door.ui.colours import BLACK, GREY, LIME, PINK, WHITE, YELLOW
from door.ui.drawing.boxes import INNER_WIDTH, LEFT, TOP
from door.ui.drawing.dice import ABSENT
from door.ui.parts.dice import Hand, spoken
from door.ui.parts.graphs import Scale
from door.ui.parts.part import Part
from door.ui.parts.spots import Chip, GridSpots, Spot
from door.ui.parts.text import Text
from door.ui.prompt import Choice
from door.ui.spans import money
from engine.game import Event, View
from engine.games.craps import CRAPS, HARDWAY_ODDS, Craps, CrapsTable, closed_because
from engine.moves import IllegalMove


class _Line(Struct, frozen=True):
    bets: tuple[str, ...]  # in a record
    title: str
    wins_on: str
    odds: int = 1
    points: tuple[int, ...] = ()  # on which it is open, if not on any

    def is_open(self, point: int | None) -> bool:
        return point in self.points if self.points else not closed_because(self.bets[0], point)


# The eight lines, by key.
_LINES = {
    "1": _Line(("pass",), "PASS", "7, 11 or point"),
    "2": _Line(("dontpass",), "DON'T PASS", "against Pass"),
    "3": _Line(("big6", "big8"), "6 OR 8", "before a 7"),
    "4": _Line(("field5",), "WIDE FIELD", "next: 2 3 5 9-12"),
    "5": _Line(("field4",), "NARROW FIELD", "next: 2 3 4 9-12"),
    "6": _Line(("craps",), "ANY CRAPS", "next: 2 3 12", odds=7),
    "7": _Line(("hardway",), "HARD 4 OR 10", "point as a pair", HARDWAY_ODDS[4], points=(4, 10)),
    "8": _Line(("hardway",), "HARD 6 OR 8", "point as a pair", HARDWAY_ODDS[6], points=(6, 8)),
}
_NAMES = {
    "pass": "Pass",
    "dontpass": "Don't pass",
    "big6": "6 before 7",
    "big8": "8 before 7",
    "field5": "Wide field",
    "field4": "Narrow field",
    "craps": "Any craps",
    "hardway": "Hard way",
}
_KEYS = {key: line.bets[0] for key, line in _LINES.items()}
_SIX_OR_EIGHT = spot_question(
    "Which before a 7?", (Choice("6", "six", weight="peer"), Choice("8", "eight", weight="peer"))
)


@lru_cache(maxsize=512)
def _spots(placed: tuple[tuple[str, Chip], ...], point: int | None, is_over: bool) -> GridSpots:
    on, spots = dict(placed), []
    for key, line in _LINES.items():
        is_open = line.is_open(None if is_over else point)
        bets = [bet for bet in line.bets if bet in on and point in (line.points or (point,))]
        stakes = tuple(
            replace(on[bet], text=f"{bet[-1]}:{on[bet].text}") if len(line.bets) > 1 else on[bet]
            for bet in bets
        )
        say = f"{key}, {line.title.lower()}, {line.wins_on}; pays {line.odds} to 1."
        spots.append(
            Spot(
                key,
                line.title,
                line.wins_on,
                line.odds,
                stakes,
                is_open,
                say=say if is_open else "",
            )
        )
    return GridSpots((30, 5), tuple(spots))


def _point_row(point: int | None) -> tuple[Part, ...]:
    state = f"The point is {point}" if point else "No point yet"
    return (
        Text((4, 3), ((" ON ", YELLOW) if point else (" OFF ", GREY),), say="", on=BLACK),
        Text((10, 3), (state,), say=f"Point: {point or 'none yet'}."),
        Scale((30, 3), (4, 5, 6, 8, 9, 10), point),
    )


def _roll_result(settled: list[Event]) -> Text:
    net = sum(event.amount for event in settled)
    each = (f"{_NAMES[event.name]} {signed_dollars(event.amount)}" for event in settled)
    colour = LIME if net > 0 else PINK if net < 0 else WHITE
    spans = (" This roll: ", (f"{signed_dollars(net)} ", colour))
    return Text((2, 15), spans, say=f"That roll: {'; '.join(each)}.", on=BLACK, centre_in=28)


def _did(gain: int) -> str:
    return f"{'won' if gain > 0 else 'lost'} {dollars(abs(gain))}" if gain else "broke even"


def _settled_by(roll: Event, view: View[CrapsTable]) -> list[Event]:
    after = list(takewhile(lambda event: event is not roll, reversed(view.events)))[::-1]
    return list(takewhile(lambda event: event.kind == "settle", after))


class CrapsScreen(SeveralBetsScreen[CrapsTable]):
    game = Craps
    dice_count = 2
    spots = _KEYS
    examples = "14"
    which_spot = "On which bet?"
    rolls_unstaked = True
    guide = "door.tables.guides.craps:CrapsGuide"
    boxes = Boxes((LEFT, TOP, INNER_WIDTH, 2), (LEFT, 17, INNER_WIDTH, 2), (LEFT, 5, 29, 12))

    def parts(self, now: Moment[CrapsTable]) -> list[Part]:
        view, table = now.view, now.view.table
        faces = now.dice.table.dice or (ABSENT, ABSENT)
        parts = [
            *(() if view.over else _point_row(table.point)),
            _spots(tuple(chips(view).items()), table.point, view.over),
            *verdict(view, self.seats, (LEFT, TOP), INNER_WIDTH),
            Hand((2, 6), faces, "huge", rolling=falling(now), tumble=now.tumble, pitch=14),
        ]
        if total := sum(table.dice):
            parts.append(Text((2, 13), (str(total),), say="", centre_in=28, is_loud=True))
            parts.append(Text((2, 14), ((self._called(total), YELLOW),), say="", centre_in=28))
        if not view.over and (settled := last_settled(view)):
            parts.append(_roll_result(settled))
        if view.staked and not view.over:
            bets = ", ".join(f"{dollars(n)} on {_NAMES[line]}" for line, n in table.bets.items())
            room = (money(dollars(table.room)), " more may be bet")
            parts.append(Text((2, 16), room, say=f"Riding: {bets or 'nothing'}.", centre_in=28))
        return parts

    def open_keys(self, view: View[CrapsTable]) -> str:
        return "".join(key for key, line in _LINES.items() if line.is_open(view.table.point))

    def room(self, view: View[CrapsTable], purse: Purse) -> int:
        return view.table.room

    def on_felt(self, view: View[CrapsTable]) -> int:
        return sum(view.table.bets.values())

    def example_spot(self, key: str) -> str:
        return self.spot_name(self.spots[key])

    def bet_on(self, view: View[CrapsTable], purse: Purse, stake: int, typed: str) -> Answer:
        match typed.split():
            case ["3"]:
                return self.ask_spot(view, purse, stake, _SIX_OR_EIGHT, before="3 ")
            case ["3", "6" | "8" as number]:
                return f"bet {stake} big{number}"
            case ["3", *_]:
                raise IllegalMove("After the amount and the 3, give 6 or 8.")
            case ["7" | "8"] if not _LINES[typed].is_open(view.table.point):
                low, high = _LINES[typed].points
                raise IllegalMove(f"That bet needs a point of {low} or {high}.")
        return super().bet_on(view, purse, stake, typed)

    def spot_name(self, spot: str) -> str:
        line, _, point = spot.partition(" ")
        return f"Hard {point}" if point else _NAMES[line]

    def narrate(self, event: Event, view: View[CrapsTable]) -> str:
        match event.kind:
            case "roll":
                return self._roll(event, _settled_by(event, view))
            case "settle":
                return ""  # the roll has the sum of them, and each has its chip
            case "point":
                return f"The point is {event.amount}."
            case "pass":
                return f"{self.seats.who(0, 'pass', 'passes')}."
            case "out":
                return "Seven out." if event.amount == 7 else "Crapped out."
        return super().narrate(event, view)

    def reason(self, view: View[CrapsTable]) -> str:
        bets = [f"{_NAMES[bet]} {_did(gain)}" for bet, gain in results(view).items()]
        return f"{self._ending(view)}: {listed(bets) or 'nothing was bet'}."

    def _ending(self, view: View[CrapsTable]) -> str:
        end = next(event for event in view.events if event.kind in ("pass", "out"))
        if (point := view.table.point) is None:
            how = f"The first roll was {end.amount}"
        elif end.kind == "pass":
            how = f"The point of {point} came again before a 7"
        else:
            how = f"A 7 came before the point of {point}"
        if end is view.events[-1]:
            return how
        return f"{how}, and the dice rolled on to {sum(view.table.dice)}"

    def _roll(self, roll: Event, settled: list[Event]) -> str:
        total, net = sum(roll.dice), sum(event.amount for event in settled)
        made = ", ".join(filter(None, (f"{spoken(roll.dice)} makes {total}", self._called(total))))
        if not settled:
            return f"{made}."
        return f"{made}: {signed_dollars(net)}." if net else f"{made}: even."

    def _called(self, total: int) -> str:
        return self.config.craps.nickname(total) or ("craps" if total in CRAPS else "")
