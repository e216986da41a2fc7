"""A player's own record: what really happened, without the guards that the lists need."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from door.core.rounds import rows
from door.db.tx import Tx
from door.features.cup.store import summary as cup
from door.features.ladder import store as ladder
from door.features.scores.store.stats import FACE_COLUMNS, LIVE
from engine.daily import DAILY_GAME
from engine.games import GAMES

_OWN_FACES = ", ".join(f"own{face}" for face in range(1, 7))
_NO_FACES = (0,) * 6
_TITLES = {"daily": "The Daily", "cup": "The cup", "ladder": "The ladder", "live": "Other callers"}
_ONE_TALLY = "FROM tallies WHERE player = ? AND game = ? AND kind = ?"


class Cards(Struct, frozen=True):
    """The rounds of a game that has a score."""

    full: int = 0
    points: int = 0  # on the full ones, hinted or not
    abandoned: int = 0
    paused: int = 0


class GameRecord(Struct, frozen=True):
    game: str  # empty if it is of several
    rounds: int  # that have ended
    wins: int = 0
    losses: int = 0
    net: int = 0
    own_faces: tuple[int, ...] = _NO_FACES
    other_faces: tuple[int, ...] = _NO_FACES
    choices: int = 0
    best_choices: int = 0
    cards: Cards = Cards()
    kind: Literal["house", "daily", "cup", "ladder", "live"] = "house"

    @property
    def title(self) -> str:
        return _TITLES.get(self.kind) or GAMES[self.game].title


def records(tx: Tx, player: int) -> list[GameRecord]:
    """The player's totals over every season, for each game that they have played."""
    found = [_against_house(tx, player, game) for game in GAMES]
    found += [_dailies(tx, player), _cups(tx, player), _ladder(tx, player)]
    found.append(replace(_totals(tx, player, LIVE), game="", kind="live"))
    return [record for record in found if record.rounds or record.cards.paused]


def public_records(tx: Tx, player: int) -> list[GameRecord]:
    """Without dice counts or cup scores, which could give away the Daily or a sealed card."""
    found = []
    for record in records(tx, player):
        shown = replace(record, own_faces=_NO_FACES, cards=replace(record.cards, paused=0))
        found.append(replace(shown, game="", cards=Cards()) if record.kind == "cup" else shown)
    return [record for record in found if record.rounds]


def is_listed(tx: Tx, player: int) -> bool:
    return bool(tx.value("SELECT NOT (banned OR is_guest) FROM players WHERE id = ?", player))


def untried(tx: Tx, player: int) -> list[str]:
    """The open games that they have not played in any way."""
    played = rows.games_played(tx, player)
    played |= {DAILY_GAME} if cup.has_played(tx, player) else set()
    return [game for game in GAMES if game not in played and tx.config.offers(game)]


def _cups(tx: Tx, player: int) -> GameRecord:
    full, points, given_up, paused, wins, losses = cup.totals(tx, player)
    cards = Cards(full, points, given_up, paused)
    return GameRecord(DAILY_GAME, full + given_up, wins, losses, cards=cards, kind="cup")


def _ladder(tx: Tx, player: int) -> GameRecord:
    prizes = sum(each.prize - each.owed for each in ladder.victories(tx, player))
    return GameRecord("", *ladder.round_totals(tx, player), net=prizes, kind="ladder")


def _against_house(tx: Tx, player: int, game: str) -> GameRecord:
    record = _totals(tx, player, game)
    if GAMES[game].is_solved:
        choices, best_choices = tx.rows(
            """SELECT coalesce(sum(choices), 0), coalesce(sum(best_choices), 0)
               FROM tallies WHERE player = ? AND game = ?""",
            *(player, game),
        )[0]
        record = replace(record, choices=choices, best_choices=best_choices)
    if GAMES[game].has_score:
        cards = _cards(tx, player, game, "house")
        # The totals count a scored game as it begins, so those left over were given up.
        cards = replace(cards, abandoned=max(0, record.rounds - cards.full - cards.paused))
        record = replace(record, rounds=cards.full + cards.abandoned, cards=cards)
    return record


def _totals(tx: Tx, player: int, game: str) -> GameRecord:
    columns = ("rounds", "wins", "losses", "net", *FACE_COLUMNS)
    rounds, wins, losses, net, *faces = tx.rows(
        f"""SELECT {", ".join(f"coalesce(sum({column}), 0)" for column in columns)} FROM stats
            WHERE game = ? AND player = ?""",
        *(game, player),
    )[0]
    return GameRecord(game, rounds, wins, losses, net, tuple(faces[:6]), tuple(faces[6:]))


def _dailies(tx: Tx, player: int) -> GameRecord:
    cards = _cards(tx, player, DAILY_GAME, "daily")
    faces = tx.row(f"SELECT {_OWN_FACES} {_ONE_TALLY}", player, DAILY_GAME, "daily")
    return GameRecord(
        DAILY_GAME,
        rounds=cards.full + cards.abandoned,
        own_faces=tuple(faces or _NO_FACES),
        cards=cards,
        kind="daily",
    )


def _cards(tx: Tx, player: int, game: str, kind: str) -> Cards:
    ended = tx.row(f"SELECT full, points, unfilled {_ONE_TALLY}", player, game, kind)
    paused = tx.value(
        """SELECT count(*) FROM rounds INDEXED BY rounds_unfinished
           WHERE owner = ? AND game = ? AND kind = ? AND state IN ('offered', 'open')""",
        *(player, game, kind),
    )
    return replace(Cards(*ended or ()), paused=paused)
