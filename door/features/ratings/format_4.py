"""Format 4 no longer counts, as choices at Dice 21, the rolls that were made for the caller.

Such a roll never cost anything, so only the counts change, and the ratings that follow from them.
"""

import json
from collections.abc import Iterator

from door.db.tx import Tx

_TARGET, _HIGHEST_SAFE = 21, 15
_COST, _WINDOW, _ENOUGH = 0.018, 300, 100


def count_real_choices(tx: Tx) -> None:
    after = 0
    while batch := tx.rows(
        """SELECT round, record, hints FROM grades CROSS JOIN rounds ON id = round
           WHERE round > ? AND grades.game = 'dice21' ORDER BY round LIMIT 1000""",
        after,
    ):
        for round_id, record, hints in batch:
            _recount(tx, round_id, record, hints)
        after = batch[-1][0]
    for player, season in tx.rows("SELECT player, season FROM ratings WHERE kind = 'dice21'"):
        _rate(tx, player, season)


def _recount(tx: Tx, round_id: int, record: str, hints: str | None) -> None:
    try:
        forced = set(_forced_rolls(json.loads(record)))
        unhinted = forced - set(json.loads(hints or "[]"))
    except (ValueError, LookupError, TypeError, RuntimeError):
        return  # `sysop check` names it
    choices, best, counted, charge = tx.rows(
        """UPDATE grades SET choices = max(0, choices - ?1), best = max(0, best - ?1),
               counted = max(0, counted - ?2)
           WHERE round = ?3 RETURNING choices, best, counted, charge""",
        *(len(forced), len(unhinted), round_id),
    )[0]
    if choices or charge:
        tx.run("UPDATE grades SET rating = ? WHERE round = ?", _rating(charge, counted), round_id)
    else:
        tx.run("DELETE FROM grades WHERE round = ?", round_id)
    sql = "UPDATE rounds SET choices = ?, best_choices = ? WHERE id = ? AND choices NOT NULL"
    tx.run(sql, *((choices, best) if choices else (None, None)), round_id)


def _forced_rolls(record: dict[str, str]) -> Iterator[int]:
    """The index of each of seat 0's moves that rolled when no die could bust."""
    faces = map(int, record["faces"])
    own = other = 0
    while own == other:  # high die
        own, other = next(faces), next(faces)
    moves = enumerate(record["moves"][1:], 1)
    for seat in (0, 1) if own > other else (1, 0):
        total = next(faces, _TARGET)
        while total < _TARGET:
            index, move = next(moves, (0, ""))
            if move != "roll":
                break
            if seat == 0 and total <= _HIGHEST_SAFE:
                yield index
            total += next(faces)


def _rate(tx: Tx, player: int, season: int) -> None:
    latest = tx.rows(
        """SELECT season, counted, charge FROM grades
           WHERE player = ? AND game = 'dice21' AND season <= ?
           ORDER BY season DESC, round DESC LIMIT ?""",
        *(player, season, _WINDOW),
    )
    own = "WHERE player = ? AND kind = 'dice21' AND season = ?"
    if not latest or latest[0][0] != season:
        tx.run(f"DELETE FROM ratings {own}", player, season)
        return
    choices, this_season, charged = 0, 0, 0.0
    for began_in, counted, charge in latest:
        choices, charged = choices + counted, charged + charge
        this_season = choices if began_in == season else this_season
        if choices >= _WINDOW:
            break
    tx.run(
        f"UPDATE ratings SET rating = ?, basis = ?, settled = ?, contends = ? {own}",
        *(_rating(charged, choices), choices, choices >= _ENOUGH, this_season >= _ENOUGH),
        *(player, season),
    )


def _rating(charge: float, choices: int) -> int:
    return int(2000 / (1 + charge / max(choices, 1) / (3 * _COST)))
