"""Earlier releases kept the news as sentences. They read the same, and can still be withdrawn."""

from contextlib import closing

import apsw
import pytest

from door.core.rounds import rows
from door.db.connect import transaction
from door.db.opening import open_database
from door.features.news import store as news
from door.sysop import voiding
from tests.support.hall import config_in
from tests.support.releases import unpack_sample

OF_A_PLAYER = {
    "came through the door for the first time.": "joined",
    "won $12,500 at Under/Over, the season's biggest win.": "seasons-best",
    "has won 6 in a row at Dice 21, the season's longest run.": "seasons-best",
    "scored 301 at Yahtsee, the season's best game.": "seasons-best",
    "ended February 2027 as the richest player.": "ended-richest",
    "beat Old Hoot on the Liar Dice ladder.": "ladder-victory",
    "won a match of Poker Dice in the lobby, 3-1.": "series-won",
    "earned the badge Three Hundred.": "badge-earned",
    "reached the final of the cup, by forfeit.": "cup-final-reached",
    "reached the final of the cup, on a tie-break at 200.": "cup-final-reached",
    "won the weekly cup, 250 to 199!": "cup-won",
    "won $500 at Pig, the season's biggest win.": "sentence",
}
OF_NOBODY = {
    "The whole game has started afresh.": "hall-reset",
    "A new season has begun.": "season-began",
    "A new season has begun, and every bankroll starts afresh.": "season-began",
    "This week's cup has been drawn.": "cup-drawn",
    "Marmalade II won the weekly cup for the house, 250 to 199.": "sentence",
}


@pytest.fixture
def config(tmp_path):
    config = config_in(tmp_path)
    unpack_sample("1.1.0", config.data)
    return config


@pytest.fixture
def old(config):
    with closing(apsw.Connection(str(config.data / "dicehall.db"))) as db:
        yield db


def test_every_sentence_is_read_back_as_facts_and_reads_as_it_did(config, old):
    old.execute("DELETE FROM news")
    player, name = old.execute("SELECT id, name FROM players WHERE NOT banned LIMIT 1").get
    told = [(player, text) for text in OF_A_PLAYER] + [(None, text) for text in OF_NOBODY]
    old.executemany("INSERT INTO news (player, text, at) VALUES (?, ?, 5)", told)
    with closing(open_database(config)) as db, transaction(db, config) as tx:
        kinds = [kind for (kind,) in tx.rows("SELECT kind FROM news ORDER BY id")]
        read = [text for _, text in reversed(news.latest(tx, 50))]
    assert kinds == [*OF_A_PLAYER.values(), *OF_NOBODY.values()]
    assert read == [*(f"{name} {text}" for text in OF_A_PLAYER), *OF_NOBODY]


def test_old_news_of_a_round_goes_when_the_round_is_voided(config, old):
    round_id, player, at = old.execute(
        """SELECT rounds.id, player0, moved FROM rounds JOIN players ON players.id = player0
           WHERE kind = 'house' AND game = 'craps' AND state = 'done' AND NOT banned
           ORDER BY rounds.id DESC LIMIT 1"""
    ).get
    sql = "INSERT INTO news (player, text, at) VALUES (?, ?, ?)"
    old.execute(sql, (player, "won $777 at Craps, the season's biggest win.", at))
    old.execute(sql, (player, "won $666 at Craps, the season's biggest win.", at - 1))
    with closing(open_database(config)) as db, transaction(db, config, write=True) as tx:
        voiding.void(tx, rows.get(tx, round_id), "a test")
        left = str(news.latest(tx, 50))
    assert "$666" in left and "$777" not in left
