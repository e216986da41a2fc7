"""Each player's running totals and bests.

They are kept so that quitting, a hint, a free round or a round left open never helps:
a scored game joins its average as 0 when it begins, and earns only the points scored before
any hint; a streak belongs to one game, grows only by an unaided win for money against the
strongest opponent, and ends at any loss.
"""

from msgspec import Struct

from door.store.db.tx import Tx
from door.store.rounds.rows import RoundRow, Step, select
from door.store.scores import news
from door.text import dollars
from engine.games import GAMES
from engine.opponents import STRONGEST

LIVE = "live"
FACE_COLUMNS = [f"{side}{face}" for side in ("own", "other") for face in range(1, 7)]
_SUMS = ["rounds", "wins", "losses", "net", *FACE_COLUMNS]
_ADD = f"""
    INSERT INTO stats (season, game, player, streak, {", ".join(_SUMS)})
    VALUES ((SELECT season FROM hall), ?, ?, max(?, 0), {", ".join("?" * len(_SUMS))})
    ON CONFLICT DO UPDATE SET streak = iif(?3 < 0, 0, streak + ?3),
        {", ".join(f"{column} = {column} + excluded.{column}" for column in _SUMS)}
    RETURNING streak"""
_HEADLINES = {
    "win": "won {money} at {title}, the season's biggest win.",
    "streak": "has won {value} in a row at {title}, the season's longest run.",
}
_SCORE_HEADLINE = "scored {value} at {title}, the season's best game."
_NEWSWORTHY = {"win": 100, "streak": 5}


class GameRecord(Struct, frozen=True):
    game: str
    rounds: int
    wins: int
    losses: int
    net: int
    points: int
    own_faces: tuple[int, ...]
    other_faces: tuple[int, ...]
    choices: int
    best_choices: int


def begin(tx: Tx, row: RoundRow) -> None:
    """Count a round against the house that has just begun, if its game has an average."""
    if GAMES[row.game].has_score:
        tx.run(
            """INSERT INTO stats (season, game, player, rounds) VALUES (?, ?, ?, 1)
               ON CONFLICT DO UPDATE SET rounds = rounds + 1""",
            *(row.season, row.game, row.player0),
        )


def finish(tx: Tx, player: int, row: RoundRow, step: Step) -> None:
    """Count a round against the house that has just ended."""
    net, unaided = step.net or 0, row.unaided is None
    run = -1 if step.winner == 1 or net < 0 else int(net > 0 and unaided and row.level == STRONGEST)
    streak = _add(tx, player, row.game, step, seat=0, run=run)
    if net > 0:
        _note_best(tx, player, "win", net, row)
    if run > 0 and streak > 1:
        _note_best(tx, player, "streak", streak, row)
    if step.score is not None:
        tx.run(
            "UPDATE stats SET points = points + ? WHERE season = ? AND game = ? AND player = ?",
            *(step.score if unaided else row.unaided, row.season, row.game, player),
        )
        if unaided:
            _note_best(tx, player, row.game, step.score, row)


def finish_live(tx: Tx, player: int, seat: int, step: Step) -> None:
    """Rounds between callers could be arranged, so they count for no list."""
    _add(tx, player, LIVE, step, seat, run=0)


def _add(tx: Tx, player: int, game: str, step: Step, seat: int, run: int) -> int:
    net = (step.net or 0) * (-1 if seat else 1)
    faces = [step.rolled[side].count(face) for side in (seat, 1 - seat) for face in "123456"]
    counted_already = game != LIVE and GAMES[game].has_score
    outcome = (not counted_already, step.winner == seat, step.winner == 1 - seat, net)
    return int(tx.value(_ADD, game, player, run, *outcome, *faces))


def _note_best(tx: Tx, player: int, kind: str, value: int, row: RoundRow) -> None:
    """`kind` is "win", "streak", or for a score the key of its game."""
    improved = tx.run(
        """INSERT INTO bests VALUES ((SELECT season FROM hall), ?, ?, ?3, ?4, ?5, ?6)
           ON CONFLICT DO UPDATE SET value = ?3, game = ?4, round = ?5, at = ?6 WHERE ?3 > value""",
        *(kind, player, value, row.game, row.id, tx.now),
    )
    game = GAMES[row.game]
    if (
        improved
        and value >= _NEWSWORTHY.get(kind, game.listing.newsworthy)
        and _leads(tx, player, kind)
    ):
        facts = {"value": value, "money": dollars(value), "title": game.title}
        news.report(tx, player, _HEADLINES.get(kind, _SCORE_HEADLINE).format(**facts))


def _leads(tx: Tx, player: int, kind: str) -> bool:
    leader = tx.value(
        """SELECT player FROM bests WHERE season = (SELECT season FROM hall) AND kind = ?
           ORDER BY value DESC, at LIMIT 1""",
        kind,
    )
    return bool(leader == player)


def records(tx: Tx, player: int) -> list[GameRecord]:
    """The player's totals over every season, for each game that they have played."""
    found = []
    for game in (*GAMES, LIVE):
        totals = tx.rows(
            f"""SELECT sum(points), {", ".join(f"sum({column})" for column in _SUMS)} FROM stats
                WHERE season IN (SELECT id FROM seasons) AND game = ? AND player = ?""",
            *(game, player),
        )[0]
        graded = tx.rows(
            """SELECT coalesce(sum(choices), 0), coalesce(sum(best_choices), 0)
               FROM rounds WHERE player0 = ? AND game = ?""",
            *(player, game),
        )[0]
        if totals[1]:
            points, rounds, wins, losses, net = totals[:5]
            faces = (totals[5:11], totals[11:])
            found.append(GameRecord(game, rounds, wins, losses, net, points, *faces, *graded))
    return found


def ungraded(tx: Tx, player: int, game: str, count: int) -> list[RoundRow]:
    """Those of the player's latest unaided rounds whose choices have not been judged yet."""
    return select(
        tx,
        """WHERE choices IS NULL AND id IN (
               SELECT id FROM rounds WHERE player0 = ? AND game = ? AND kind = 'house'
                   AND state = 'done' AND unaided IS NULL ORDER BY id DESC LIMIT ?)""",
        *(player, game, count),
    )


def grade(tx: Tx, grades: list[tuple[int, int, int]]) -> None:
    """Each is the number of choices, how many of them were the best, and the round."""
    tx.db.executemany("UPDATE rounds SET choices = ?, best_choices = ? WHERE id = ?", grades)
