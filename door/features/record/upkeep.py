"""Clearing and auditing the running totals of the rounds, which the triggers of format 3 keep."""

from collections.abc import Iterator

from door.db.tx import Tx
from door.sysop import events

_UNFILLED = "kind = 'daily' AND score IS NULL AND state NOT IN ('open', 'void')"
_FACES = """iif(kind = 'daily' AND state = 'done' AND json_valid(record),
    coalesce(record ->> 'faces', ''), '')"""
_EACH_FACE = (f"sum(length({_FACES}) - length(replace({_FACES}, '{n}', '')))" for n in range(1, 7))
_TALLIED = f"""
    SELECT owner, game, kind, sum(coalesce(choices, 0)), sum(coalesce(best_choices, 0)),
        count(score), sum(coalesce(score, 0)), sum({_UNFILLED}), {", ".join(_EACH_FACE)}
    FROM rounds NOT INDEXED
    WHERE owner IS NOT NULL AND (score IS NOT NULL OR choices IS NOT NULL OR {_UNFILLED})
    GROUP BY 1, 2, 3
"""


@events.hall_reset.handler
def _reset(tx: Tx) -> None:
    tx.clear("tallies")


@events.faults.handler
def _faults(tx: Tx) -> Iterator[str]:
    counted = {tuple(row) for row in tx.rows(_TALLIED) if any(row[3:])}
    kept = {tuple(row) for row in tx.rows("SELECT * FROM tallies") if any(row[3:])}
    for player in sorted({row[0] for row in counted ^ kept}):
        name = tx.value("SELECT name FROM players WHERE id = ?", player) or f"Player {player}"
        yield f"{name} has totals in their record that their rounds do not give."
