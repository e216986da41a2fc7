"""A round of Liar Dice, told again with both hands at each claim."""

from door.tables.guides.liar_recap import claims_in
from engine.dice import digits
from engine.record import new_record
from engine.round import Round


def test_each_claim_is_judged_by_the_dice_that_were_held_when_it_was_made():
    played = Round(new_record("liar"))
    played.move("bet 1")
    for dice in ((6,), (1,), (2, 2, 3, 4, 6), (5, 5, 1, 2, 4)):
        played.roll(dice)
    for move in ("stand", "claim 33345", "reroll 345"):
        played.move(move)
    played.roll((5, 1, 2))
    played.move("claim 55512"), played.move("liar")
    seen = [(each.seat, digits(each.hands[1]), each.true) for each in claims_in(played.record())]
    assert seen == [(0, "55124", False), (1, "55512", True)]
