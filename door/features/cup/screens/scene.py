"""The bracket on the stage, under a line on how the caller stands."""

from door.base.text import shortened
from door.features.cup.screens.bracket import TIE_BREAKS, bracket_of
from door.features.cup.screens.poster import TITLE, how_to_enter, poster
from door.features.cup.service.view import CupView, Pairing
from door.ui.colours import BLACK, BLUE, WHITE, YELLOW
from door.ui.drawing.boxes import INNER_WIDTH, LEFT, TOP
from door.ui.page import Scene
from door.ui.parts.part import Panel, Part
from door.ui.parts.text import Text
from engine.cup import FINAL, round_name

_NAME_ROOM = 20


def cup_scene(view: CupView) -> Scene:
    if view.section is None:
        return poster(view)
    line = _standing(view.pairing) if view.pairing else view.headline
    parts: list[Part] = [
        Panel((LEFT, TOP), (INNER_WIDTH, 1)),
        Text(
            (LEFT, TOP),
            ((line, YELLOW if view.pairing else WHITE),),
            on=BLACK,
            centre_in=INNER_WIDTH,
        ),
        bracket_of(view.section, (LEFT + 1, TOP + 1)),
    ]
    if not (view.pairing and view.pairing.may_play):
        parts.append(how_to_enter(view))
    title = TITLE if view.is_latest else "The last cup"
    if len(view.tops) > 1:
        title += f", part {view.tops.index(view.section.top) + 1} of {len(view.tops)}"
    return Scene(title, BLUE, parts)


def _standing(pairing: Pairing) -> str:
    you, stage = pairing.you, round_name(pairing.pair)
    other = shortened(pairing.opponent.name, _NAME_ROOM)
    if you.state == "to play":
        against = f" against {other}" if other else ""
        return f"{'Finish' if pairing.has_begun else 'Play'} your {stage}{against} {pairing.due}."
    if you.state == "sealed":
        card = "You gave up your card" if you.score is None else f"Your {you.score} is sealed"
        if pairing.opponent.is_house:
            return f"{card}. {other} is playing the same dice."
        return f"{card}. {other or 'Your opponent'} must play {pairing.due}."
    if you.state == "won" and pairing.pair == FINAL:
        return f"The cup is yours! You beat {other} {_margin(pairing)}."
    if you.state == "won":
        return f"You won your {stage} {_margin(pairing)}."
    if you.won_by == "forfeit":
        return f"You went out in the {stage}, with no full card that counted."
    return f"{other} beat you in the {stage}, {_margin(pairing)}."


def _margin(pairing: Pairing) -> str:
    you, scores = pairing.you, (pairing.you.score, pairing.opponent.score)
    if you.won_by in TIE_BREAKS:
        return TIE_BREAKS[you.won_by]
    if you.won_by == "forfeit":
        return "by forfeit"
    known = sorted(filter(None, scores), reverse=True)
    return " to ".join(map(str, known)) if len(known) == 2 else "on points"
