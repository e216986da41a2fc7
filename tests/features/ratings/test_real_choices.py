"""The rolls that Dice 21 makes for a caller are no choices of theirs."""

import json
import random
from contextlib import closing

import apsw

from door.db.connect import transaction
from door.db.opening import open_database
from door.features.ratings.format_4 import count_real_choices
from door.features.ratings.store.standings import Rating
from engine.games.dice21 import Dice21
from tests.support.best_play import reviewed
from tests.support.hall import config_in
from tests.support.releases import unpack_sample
from tests.support.skill.ratings import ratings

# Seat 0 goes first, and is rolled to 18. The other then passes 21.
FACES = "61 3456 6666"
KEPT = (
    "SELECT * FROM grades",
    "SELECT * FROM ratings ORDER BY 1, 2, 3",
    "SELECT * FROM latest_ratings",
    "SELECT * FROM tallies WHERE choices",
    "SELECT choices, best_choices FROM rounds",
)


async def test_a_rating_and_a_review_count_only_what_was_asked(hall):
    pip = await hall.tables.caller()
    table = await hall.tables.play(pip, "dice21", FACES, "bet 1", "roll", "roll", "roll", "stand")
    assert (await ratings(hall, pip))["dice21"].basis == 1
    found = reviewed(table.record())
    assert (found.choices, found.best_choices) == (1, 0)


def test_no_play_at_it_makes_a_master():
    ranks = [Rating("Pip", game, 2000, 300, None, True).rank for game in ("dice21", "poker")]
    assert ranks == ["Expert", "Grandmaster"]


async def test_an_upgrade_gives_what_grading_each_round_again_would(hall, monkeypatch):
    pip, rng = await hall.tables.caller(), random.Random(1)
    with monkeypatch.context() as as_before:
        as_before.setattr(Dice21, "forced_move", staticmethod(lambda view: ""))
        for number in range(140):
            if number == 110:
                await hall.grade()
                await hall.pass_days(32)
            table = await hall.tables.open(pip, "dice21")
            await table.play("bet 1")
            while not table.is_over:
                total = sum(table.view().table.rolls[0])
                if total > 15 and rng.random() < 0.1:
                    await table.note_hint()
                await table.play("roll" if total < rng.randint(16, 20) else "stand")
        await hall.grade()
    old = [hall.query(sql) for sql in KEPT]
    await hall.store.write(count_real_choices)
    upgraded = [hall.query(sql) for sql in KEPT]
    hall.query("INSERT INTO ungraded SELECT id FROM rounds")
    await hall.grade()
    assert upgraded == [hall.query(sql) for sql in KEPT]
    assert all(before != after for before, after in zip(old, upgraded, strict=True))
    hall.sysop.ok("check")


def test_the_last_releases_rating_is_upgraded(tmp_path):
    config = config_in(tmp_path)
    unpack_sample("1.1.0", config.data)
    moves = ["bet 23", "roll", "roll", "roll", "stand", "roll", "roll", "roll"]
    record = json.dumps({"game": "dice21", "faces": FACES.replace(" ", ""), "moves": moves})
    with closing(apsw.Connection(str(config.data / "dicehall.db"))) as old:
        graded = "SELECT round FROM grades WHERE game = 'dice21'"
        old.execute(f"UPDATE rounds SET record = ? WHERE id = ({graded})", (record,))
        old.execute("UPDATE grades SET choices = 4, best = 3, counted = 4 WHERE game = 'dice21'")
        old.execute("UPDATE ratings SET basis = 4, rating = 410 WHERE kind = 'dice21'")
    with closing(open_database(config)) as db, transaction(db, config) as tx:
        assert tx.rows("SELECT basis, rating FROM ratings WHERE kind = 'dice21'") == [(1, 121)]
