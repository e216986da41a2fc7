"""No run of moves can make a round's record grow for ever."""

import pytest

from door.base.errors import Refused
from tests.support import parties as friends


@pytest.fixture
def settings():
    return "limits.record_bytes = 16384"


@pytest.mark.parametrize(
    ("game", "seats", "again", "onward"),
    [("liar", 2, ["redeal"], "stand"), ("dudo", 3, ["bid 15 2", "exact"], "liar")],
)
async def test_a_move_that_puts_off_the_end_is_refused_at_last(hall, game, seats, again, onward):
    people = await friends.callers(hall, seats)
    hall.dice.line_up("6" + "1" * (seats - 1) + "2" * 6000)
    round_id = await friends.seated(hall, people, game)
    with pytest.raises(Refused, match="long enough"):
        for move in again * 400:
            await friends.move(hall, people, round_id, move)
    await friends.move(hall, people, round_id, onward)
