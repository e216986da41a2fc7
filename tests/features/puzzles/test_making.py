"""The puzzles that a seed gives."""

import pytest

from engine.advisors import advisor_of
from engine.puzzles import DIFFICULTIES, EASY, HARD, MEDIUM, pose
from engine.round import restore
from tests.support.best_play import SOLVED
from tests.support.skill.puzzles import made


@pytest.mark.parametrize("day", range(12))
def test_each_has_one_clearly_best_move_that_is_not_the_obvious_one(day):
    records = made(bytes([day]))
    assert {record.game for record in records} == set(SOLVED)
    for record, difficulty in zip(records, DIFFICULTIES, strict=True):
        puzzle, advisor = pose(record), advisor_of(record.game)
        best, second = advisor.rank(puzzle.view)[:2]
        assert best.value - second.value > advisor.puzzle_leads[difficulty] - 1e-6
        assert difficulty != HARD or best.value - second.value < advisor.puzzle_leads[MEDIUM]
        assert not puzzle.is_best(advisor.obvious_move(puzzle.view, difficulty != EASY))
        legal = [move for move in restore(record).legal_moves() if move != "quit"]
        assert {puzzle.entry(move) for move in legal if puzzle.is_best(move)} == {best}


def test_a_seed_always_gives_the_same_and_another_does_not():
    assert made(b"one") == made(b"one") != made(b"two")


def test_the_halls_rule_set_goes_only_to_games_that_have_it():
    rules = {record.game: record.rules for record in made(b"one", "official")}
    assert rules == dict.fromkeys(SOLVED) | {"yahtsee": "official"}


def test_a_new_game_has_puzzles_once_its_advisor_says_so(pig, monkeypatch):
    assert "pig" not in {record.game for record in made(b"one")}
    advisor = advisor_of("pig")
    monkeypatch.setattr(advisor, "puzzle_leads", (0.01,))
    monkeypatch.setattr(
        advisor, "rule_of_thumb", lambda view, practised: advisor.rank(view)[-1].move
    )
    assert "pig" in {record.game for record in made(b"one")}


def test_a_puzzle_of_two_moves_does_not_always_have_the_same_answer():
    firsts = (pose(made(bytes([day]))[0]) for day in range(12))
    assert {puzzle.ranked[0].move for puzzle in firsts} == {"roll", "stand"}


def test_farkles_answer_is_sometimes_to_bank_and_sometimes_to_roll_on():
    records = (record for day in range(12) for record in made(bytes([day])))
    answers = {pose(record).ranked[0].move for record in records if record.game == "farkle"}
    assert {move.split()[0] for move in answers} == {"bank", "keep"}
