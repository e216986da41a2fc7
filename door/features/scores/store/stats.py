"""Each player's running totals and bests.

They are kept so that quitting, a hint, a free round or a round left open never helps: a scored
game joins its average as 0 when it begins, and earns only the points scored before any hint; a
streak belongs to one game, grows only by an unaided win for money against the strongest opponent,
and ends at any loss. The game says what a win or a loss is. A round counts in the season in which
it began, so a good one cannot be saved for the next.
"""

from msgspec import Struct

from door.core.round_state import RoundRow, Step
from door.db.tx import Tx
from door.features.news import store as news
from door.features.scores.headlines import SeasonsBest
from engine.games import GAMES
from engine.levels import STRONGEST

LIVE = "live"
FACE_COLUMNS = [f"{side}{face}" for side in ("own", "other") for face in range(1, 7)]
_SUMS = ["rounds", "wins", "losses", "net", *FACE_COLUMNS]
_ADD = f"""
    INSERT INTO stats (season, game, player, streak, {", ".join(_SUMS)})
    VALUES (?, ?, ?, max(?, 0), {", ".join("?" * len(_SUMS))})
    ON CONFLICT DO UPDATE SET streak = iif(?4 < 0, 0, streak + ?4),
        {", ".join(f"{column} = {column} + excluded.{column}" for column in _SUMS)}
    RETURNING streak"""
_NEWSWORTHY = {"win": 100, "streak": 5}


class NewBest(Struct, frozen=True):
    """It beats one that the player had set this season, or is newsworthy and `leads` the hall."""

    kind: str  # "win", "streak", or for a score the key of its game
    value: int
    leads: bool


def begin(tx: Tx, row: RoundRow) -> None:
    """Count a round against the house that has just begun, if its game has an average."""
    if GAMES[row.game].has_score:
        tx.run(
            """INSERT INTO stats (season, game, player, rounds) VALUES (?, ?, ?, 1)
               ON CONFLICT DO UPDATE SET rounds = rounds + 1""",
            *(row.season, row.game, row.owner),
        )


def finish(tx: Tx, player: int, row: RoundRow, step: Step) -> tuple[NewBest, ...]:
    """Count a round against the house that has just ended."""
    net, unaided = step.net or 0, row.unaided is None
    change = streak_change(row, step)
    streak = _add(tx, player, row, step, seat=0, streak_change=change)
    marks = {}
    if net > 0:
        marks["win"] = net
    if change > 0 and streak > 1:
        marks["streak"] = streak
    if step.score is not None:
        tx.run(
            "UPDATE stats SET points = points + ? WHERE season = ? AND game = ? AND player = ?",
            *(step.score if unaided else row.unaided, row.season, row.game, player),
        )
        if unaided:
            marks[row.game] = step.score
    noted = [_note_best(tx, player, kind, value, row) for kind, value in marks.items()]
    return tuple(filter(None, noted))


def finish_live(tx: Tx, row: RoundRow, step: Step) -> None:
    """Rounds between callers could be arranged, so they count for no list."""
    for seat, player in enumerate(row.players):
        if player is not None:
            _add(tx, player, row, step, seat, streak_change=0)


def streak_change(row: RoundRow, step: Step) -> int:
    """1 adds to the streak, -1 ends it, and 0 leaves it."""
    if step.streak_winner == 1:
        return -1
    earned = step.staked > 0 and row.unaided is None and row.level == STRONGEST
    return 1 if step.streak_winner == 0 and earned else 0


def take_back(tx: Tx, row: RoundRow, step: Step) -> None:
    """Undo what a round has added to the totals. Streaks and bests are recounted in `upkeep`."""
    columns = ", ".join(f"{column} = {column} - ?" for column in [*_SUMS, "points"])
    sql = f"UPDATE stats SET {columns} WHERE season = ? AND game = ? AND player = ? AND rounds > 0"
    is_scored = row.kind == "house" and GAMES[row.game].has_score
    if not (step.over or is_scored):
        return
    points = 0
    if is_scored and step.score is not None:
        points = step.score if row.unaided is None else row.unaided
    for seat, player in enumerate(row.players):
        added = _outcome(step, seat) if step.over else [0] * (len(_SUMS) - 1)
        tx.run(sql, 1, *added, points, row.season, _game_of(row), player)


def _add(tx: Tx, player: int, row: RoundRow, step: Step, seat: int, streak_change: int) -> int:
    game = _game_of(row)
    counted_already = game != LIVE and GAMES[game].has_score
    added = (not counted_already, *_outcome(step, seat))
    return int(tx.value(_ADD, row.season, game, player, streak_change, *added))


def _game_of(row: RoundRow) -> str:
    return LIVE if row.kind == "live" else row.game


def _outcome(step: Step, seat: int) -> list[int]:
    """A seat's wins, losses, net and faces."""
    net = step.payouts[seat] - step.staked if step.payouts else step.net or 0
    others = "".join(faces for side, faces in enumerate(step.rolled) if side != seat)
    faces = [rolled.count(face) for rolled in (step.rolled[seat], others) for face in "123456"]
    has_lost = step.places[seat] > 1 if step.places else step.winner == 1
    return [step.winner == seat, has_lost, net, *faces]


def _note_best(tx: Tx, player: int, kind: str, value: int, row: RoundRow) -> NewBest | None:
    """Most rounds beat nothing, and cost only the first statement."""
    season, before = tx.rows(
        """SELECT season, (SELECT value FROM bests WHERE season = ? AND kind = ? AND player = ?)
           FROM hall""",
        *(row.season, kind, player),
    )[0]
    if before is not None and value <= before:
        return None
    tx.run(
        """INSERT INTO bests VALUES (?, ?, ?, ?4, ?5, ?6, ?7)
           ON CONFLICT DO UPDATE SET value = ?4, game = ?5, round = ?6, at = ?7""",
        *(row.season, kind, player, value, row.game, row.id, tx.now),
    )
    game = GAMES[row.game]
    leads = value >= _NEWSWORTHY.get(kind, game.listing.newsworthy) and _leads(tx, row, kind)
    if leads:
        headline = SeasonsBest("score" if kind == row.game else kind, row.game, value)
        news.report(tx, headline, player, row.id)
    beats_own = before is not None and row.season == season
    return NewBest(kind, value, leads) if leads or beats_own else None


def _leads(tx: Tx, row: RoundRow, kind: str) -> bool:
    """Whether this round heads the current season's list."""
    leader = tx.value(
        """SELECT round FROM bests WHERE season = (SELECT season FROM hall) AND kind = ?
           ORDER BY value DESC, at LIMIT 1""",
        kind,
    )
    return bool(leader == row.id)
