import json
from pathlib import Path

import pytest

from engine.round import Round, answer_line

CASES = [
    json.loads(line)
    for name in ("rounds", "party")
    for line in (Path(__file__).parents[1] / f"cases/{name}.jsonl").read_text().splitlines()
]


def replay(**record):
    return answer_line(json.dumps(record), Round.result)


@pytest.mark.parametrize("case", CASES, ids=lambda case: case.get("about", case["record"]["game"]))
def test_every_known_round(case):
    result, expected = replay(**case["record"]), case["result"]
    if "error" in expected:
        assert result["error"]
        assert result["move"] == expected["move"]
    else:
        assert {key: result.get(key) for key in expected} == expected


@pytest.mark.parametrize(
    "line",
    [
        b"",
        b"[]",
        b"\xff\xfe",
        b'{"game": "chuck"}',
        b'{"game": "chuck", "faces": 123, "moves": []}',
        b'{"game": "chuck", "faces": "123\\n", "moves": []}',
        b'{"game": "chuck", "faces": "", "moves": [5]}',
        b'{"game": "liar", "faces": "", "moves": [], "first": true}',
        b'{"game": "yahtsee", "faces": "", "moves": [], "rules": "house"}',
        b'{"game": "poker", "faces": "", "moves": [], "seats": 1}',
        b'{"game": "poker", "faces": "", "moves": [], "seats": 0}',
        b'{"game": "poker", "faces": "", "moves": [], "seats": "3"}',
        b'{"game": "liar", "faces": "", "moves": [], "seats": 3}',
        b'{"game": "chuck", "faces": "", "moves": [], "seats": 2}',
        b'{"game": "chuck", "faces": "", "moves": [], "limits": [9, 2]}',
        b'{"game": "chuck", "faces": "", "moves": [], "x": ' + b"[" * 100_000,
    ],
    ids=lambda line: repr(line[:60]),
)
def test_a_malformed_record_names_no_move(line):
    result = answer_line(line, Round.result)
    assert result["error"]
    assert result["move"] is None


def test_a_bet_of_5000_digits_is_just_illegal():
    assert replay(game="barbudi", faces="", moves=["bet " + "9" * 5000])["move"] == 0


def test_a_table_carries_its_own_limits():
    big = {"game": "chuck", "faces": "444", "moves": ["bet 900 4"]}
    assert replay(**big, limits=[10, 1000]) == {"finished": True, "net": 2700}
    assert replay(**big, limits=[901, 1000])["move"] == 0


def test_only_a_live_round_can_be_forfeited():
    record = {"game": "dice21", "faces": "615", "moves": ["bet 7", "forfeit 1"]}
    assert replay(**record, live=True) == {"finished": True, "net": 7, "nets": [7, -7]}
    assert replay(**record)["move"] == 1


def test_quitting_a_two_card_game_loses_the_stake():
    result = replay(game="yahtsee", cards=2, faces="1234566666", moves=["bet 9", "score l", "quit"])
    assert result.pop("nets") == [9, -9]
    assert result == {"finished": True, "score": None, "scores": [None, None], "net": 9}
