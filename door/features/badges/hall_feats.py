"""The feats that belong to no one game, and take more than one round."""

from collections.abc import Callable
from functools import partial

from msgspec import Struct

from door.core.round_state import RoundRow, Step
from door.core.rounds import rows
from door.db.tx import Tx
from door.features.ladder.store import matches
from door.features.scores.store import stats
from engine.games import GAMES
from engine.levels import BEGINNER, PRACTISED, STRONGEST
from engine.record import parse_record
from engine.round import restore

TOP = "top"

_STREAK, _DAILIES = 5, 7
_STREAK_REACH = 200  # rounds, within which its wins must lie


class HallFeat(Struct, frozen=True):
    key: str
    title: str
    where: str
    about: str
    kind: str  # of the round that completes it
    is_done: Callable[[Tx, RoundRow], bool]  # asked again whenever a round is voided


def _beat(level: int, tx: Tx, row: RoundRow) -> bool:
    return row.level == level and matches.of_round(tx, row.id).state == "won"


def _beat_strongest_to_nil(tx: Tx, row: RoundRow) -> bool:
    match = matches.of_round(tx, row.id)
    return _beat(STRONGEST, tx, row) and match.goal > 1 and not match.lost


def _topped_every_ladder(tx: Tx, row: RoundRow) -> bool:
    sql = "SELECT game FROM victories WHERE player = ? AND level = ?"
    topped = {game for (game,) in tx.rows(sql, row.player0, STRONGEST)}
    return set(ladders_of_its_day(tx, row).split()) <= topped and _beat(STRONGEST, tx, row)


def ladders_of_its_day(tx: Tx, row: RoundRow) -> str:
    """The games that had a ladder open as this round ended, which its badge notes."""
    noted = tx.value("SELECT ladders FROM badges WHERE round = ? AND badge = ?", row.id, TOP)
    open_now = (key for key, game in GAMES.items() if game.match_wins and tx.config.offers(key))
    return str(noted or " ".join(sorted({*open_now, row.game})))


def _ended_a_streak(tx: Tx, row: RoundRow) -> bool:
    where = """WHERE player0 = ? AND game = ? AND id <= ? AND kind = 'house' AND state = 'done'
               ORDER BY id DESC LIMIT ?"""
    wins = 0
    for each in rows.select(tx, where, row.player0, row.game, row.id, _STREAK_REACH):
        run = stats.run_of(each, Step.of(restore(parse_record(each.record))))
        wins += run
        if run < 0 or wins == _STREAK:
            return run > 0
    return False


def _filled_dailies(tx: Tx, row: RoundRow) -> bool:
    sql = """SELECT count(*) FROM rounds INDEXED BY one_daily
             WHERE kind = 'daily' AND day IN (SELECT day FROM dailies) AND player0 = ?
                 AND score IS NOT NULL"""
    return row.score is not None and tx.value(sql, row.player0) >= _DAILIES


def _on_ladder(
    key: str, title: str, about: str, is_done: Callable[[Tx, RoundRow], bool]
) -> HallFeat:
    return HallFeat(key, title, "The ladder", about, "ladder", is_done)


FEATS = (
    _on_ladder("beat-0", "Out of the Pond", "Win a match against Puddle", partial(_beat, BEGINNER)),
    _on_ladder("beat-1", "Cat Burglar", "Win a match against Marmalade", partial(_beat, PRACTISED)),
    _on_ladder("beat-2", "Night Owl", "Win a match against Old Hoot", partial(_beat, STRONGEST)),
    _on_ladder("whitewash", "Whitewash", "Beat Old Hoot 2-0 or 3-0", _beat_strongest_to_nil),
    _on_ladder(TOP, "Top Perch", "Beat Old Hoot at every game", _topped_every_ladder),
    HallFeat(
        "streak", "Hot Hand", "Any table", "Win five in a row, for money", "house", _ended_a_streak
    ),
    HallFeat(
        "dailies",
        "Old Faithful",
        "The Daily",
        "Fill the card on seven days",
        "daily",
        _filled_dailies,
    ),
)


def done_by(tx: Tx, row: RoundRow, step: Step) -> list[str]:
    if row.kind == "house" and not (stats.run_of(row, step) > 0 and _streak(tx, row) == _STREAK):
        return []  # without reading any round again
    return [feat.key for feat in FEATS if feat.kind == row.kind and feat.is_done(tx, row)]


def _streak(tx: Tx, row: RoundRow) -> int:
    sql = "SELECT streak FROM stats WHERE season = ? AND game = ? AND player = ?"
    return int(tx.value(sql, row.season, row.game, row.player0))
