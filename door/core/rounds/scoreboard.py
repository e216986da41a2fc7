"""A party's tally: the rounds that each has played and won, and the money."""

from msgspec import Struct

from door.core.rounds.series import IS_LAST
from door.db.tx import Tx


class Standing(Struct, frozen=True):
    player: int | None
    name: str  # empty for a character
    level: int | None
    nth: int
    rounds: int
    wins: int  # a first place that is shared counts, unless every seat shares it
    net: int


def of_party(tx: Tx, party: int, last_round: int) -> list[Standing]:
    """The leader first. A series counts as one round."""
    found = tx.rows(
        f"""SELECT player, coalesce(name, ''), seats.level, nth, count(*),
                sum(place = 1 AND EXISTS (
                    SELECT 1 FROM seats AS other WHERE other.round = rounds.id
                        AND other.place > 1)),
                sum(payout - stake)
            FROM rounds CROSS JOIN seats ON round = rounds.id
            LEFT JOIN players ON players.id = player
            WHERE party = ? AND rounds.id <= ? AND place IS NOT NULL
                AND coalesce(player, seats.level) IS NOT NULL AND {IS_LAST}
            GROUP BY player, seats.level, nth ORDER BY 6 DESC, 7 DESC, sum(place), 2""",
        *(party, last_round),
    )
    return [Standing(*row) for row in found]
