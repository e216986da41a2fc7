"""Format 4 keeps the facts of the news. Earlier ones kept its sentences."""

import json
import re
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from door.db.tx import Tx

_TABLE = """
DROP TABLE news;
CREATE TABLE news (
    id INTEGER PRIMARY KEY,
    kind TEXT NOT NULL,
    facts TEXT NOT NULL,  -- a JSON object
    player INTEGER REFERENCES players ON DELETE CASCADE,
    round INTEGER REFERENCES rounds ON DELETE SET NULL,
    at REAL NOT NULL
) STRICT;
"""
_GAMES = {
    "Liar Dice": "liar", "Poker Dice": "poker", "High Dice": "high", "Dice 21": "dice21",
    "Craps": "craps", "Barbudi": "barbudi", "Four-Five-Six": "fourfivesix", "Big 6": "big6",
    "Chuck-a-Luck": "chuck", "Under/Over": "underover", "Yahtsee": "yahtsee",
}  # fmt: skip
_BADGES = {
    "Out of the Pond": "beat-0", "Cat Burglar": "beat-1", "Night Owl": "beat-2",
    "Whitewash": "whitewash", "Top Perch": "top", "Hot Hand": "streak", "Old Faithful": "dailies",
    "Straight Face": "liar-bluff", "Lie Detector": "liar-catch", "Gospel Truth": "liar-aces",
    "Full Set": "poker-five", "From Behind": "poker-overtake", "The Ceiling": "high-thirty",
    "Short Cut": "dice21-four", "The Hard Way": "craps-hard", "Long Hand": "craps-long",
    "Namesake": "fourfivesix-named", "Clean Sweep": "big6-sweep", "Full Cage": "chuck-triple",
    "Fifty Up": "yahtsee-fifty", "Clean Card": "yahtsee-clean", "Three Hundred": "yahtsee-300",
}  # fmt: skip
_LEVELS = ("Puddle", "Marmalade", "Old Hoot")
_MONTHS = (
    *("January", "February", "March", "April", "May", "June", "July"),
    *("August", "September", "October", "November", "December"),
)
_Facts = dict[str, Any]


def _best(of: str) -> Callable[[str, str], _Facts]:
    return lambda value, game: {"of": of, "game": _GAMES[game], "value": _number(value)}


def _number(figures: str) -> int:
    return int(figures.replace(",", ""))


def _cup_result(how: str) -> _Facts:
    scores = [*map(int, re.findall(r"\d+", how))] or [0]
    by = {"by": "forfeit", "on": "choices"}.get(how.split()[0], "points")
    return {"by": by, "scores": [scores[0], scores[-1]]}


_HOW = r"(by forfeit|\d+ to \d+|on a tie-break at \d+)"
_SENTENCES: tuple[tuple[str, str, Callable[..., _Facts]], ...] = (
    ("joined", r"came through the door for the first time\.", dict),
    ("hall-reset", r"The whole game has started afresh\.", dict),
    (
        "season-began",
        r"A new season has begun(, and every bankroll starts afresh)?\.",
        lambda fresh: {"has_fresh_bankrolls": bool(fresh)},
    ),
    ("seasons-best", r"won \$([\d,]+) at (.+), the season's biggest win\.", _best("win")),
    (
        "seasons-best",
        r"has won (\d+) in a row at (.+), the season's longest run\.",
        _best("streak"),
    ),
    ("seasons-best", r"scored (\d+) at (.+), the season's best game\.", _best("score")),
    (
        "ended-richest",
        r"ended (\w+) (\d{4}) as the richest player\.",
        lambda month, year: {"month": f"{year}-{_MONTHS.index(month) + 1:02}"},
    ),
    (
        "ladder-victory",
        r"beat (.+) on the (.+) ladder\.",
        lambda who, game: {"game": _GAMES[game], "level": _LEVELS.index(who)},
    ),
    (
        "series-won",
        r"won a match of (.+) in the lobby, (\d+)-(\d+)\.",
        lambda game, won, lost: {"game": _GAMES[game], "won": int(won), "lost": int(lost)},
    ),
    ("badge-earned", r"earned the badge (.+)\.", lambda title: {"badge": _BADGES[title]}),
    ("cup-drawn", r"This week's cup has been drawn\.", dict),
    ("cup-final-reached", rf"reached the final of the cup, {_HOW}\.", _cup_result),
    ("cup-won", rf"won the weekly cup, {_HOW}!", _cup_result),
)
# Their rounds ended at the very moment of the news. Voiding finds the other kinds by their facts.
_OF_A_ROUND = {
    "seasons-best": "kind = 'house' AND owner = ?1",
    "series-won": """id IN (SELECT round FROM seats WHERE player = ?1)
                     AND id IN (SELECT round FROM live_match_rounds)""",
}


def keep_facts(tx: Tx) -> None:
    old = tx.rows("SELECT id, player, text, at FROM news")
    tx.run(_TABLE)
    for item, player, text, at in old:
        (kind, facts), round_id = _read_back(text), None
        if whose := _OF_A_ROUND.get(kind):
            sql = f"SELECT max(id) FROM rounds WHERE {whose} AND game = ?2 AND moved = ?3"
            round_id = tx.value(sql, player, facts["game"], at)
        sql = "INSERT INTO news VALUES (?, ?, ?, ?, ?, ?)"
        tx.run(sql, item, kind, json.dumps(facts), player, round_id, at)


def _read_back(text: str) -> tuple[str, _Facts]:
    """What is not known stays a sentence, as does a cup that the house won."""
    for kind, pattern, facts_of in _SENTENCES:
        if found := re.fullmatch(pattern, text):
            with suppress(KeyError, ValueError):
                return kind, facts_of(*found.groups())
    return "sentence", {"text": text}
