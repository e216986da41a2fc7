"""Sound records, cut short and damaged, as `replay` and `advise` would be given them."""

import json
import random

from hypothesis import given
from hypothesis import strategies as st

from engine.coach import advise
from engine.games import GAMES
from engine.record import new_record, parse_record
from engine.round import Round, answer_line, restore
from tests.support.fuzzing import fuzzed
from tests.support.random_play import random_round
from tests.support.spellings import any_move, verbs_of

VERBS = [*verbs_of(GAMES), "forfeit"]
WORDS = ["0", "1", "-1", "500", "9" * 5000, "²", "٣", "nan", "1e2", "11111", "66", "y", "pass", ""]
MOVES = st.builds(
    lambda verb, words: " ".join([verb, *words]),
    st.sampled_from([*VERBS, "", "\0", "\ud800"]),
    st.lists(st.sampled_from(WORDS) | st.text(max_size=3), max_size=3),
)
TERMS = {
    "game": st.sampled_from(list(GAMES)),
    "first": st.sampled_from([0, 1, None]),
    "rules": st.sampled_from(["classic", "official", None]),
    "limits": st.sampled_from([[1, 1], [5, 40], [1, 10**6], [10**6, 10**6], [2, 1]]),
    "cards": st.sampled_from([1, 2]),
    "live": st.booleans(),
    "seats": st.sampled_from([None, 1, 2, 3, 6, 7]),
}
JUNK = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=5), st.lists
)


@st.composite
def records(draw):
    rng, game = random.Random(draw(st.integers(0, 2**32))), draw(TERMS["game"])
    cards = {"cards": draw(TERMS["cards"]), "rules": draw(TERMS["rules"])}
    seats = {"seats": rng.choice([None, 3])} if GAMES[game].most_seats > 2 else {}
    sound = random_round(new_record(game, **cards if game == "yahtsee" else seats), rng).record()
    stages = []
    restore(sound, lambda played: stages.append(played.record()))
    fields = json.loads(json.dumps(rng.choice(stages).as_dict()))
    for damage in draw(st.lists(st.sampled_from(["terms", "move", "faces"]), max_size=2)):
        if damage == "terms":
            name = draw(st.sampled_from(list(TERMS)))
            fields[name] = draw(TERMS[name])
        elif damage == "move":
            move = draw(MOVES | st.just(any_move(GAMES, rng)))
            fields["moves"].insert(len(fields["moves"]) - draw(st.integers(0, 2)), move)
        else:
            fields["faces"] = rng.choice(["", fields["faces"]]) + rng.choice("123456") * 25
    return fields


def require_answers(line):
    result, advice = answer_line(line, Round.result), answer_line(line, advise)
    json.dumps([result, advice], allow_nan=False)
    assert ("error" in result) != ("finished" in result)
    if "error" not in advice:
        assert result == {"finished": False} and abs(sum(advice["moves"].values()) - 1) < 1e-6
        for move in advice["moves"]:
            restore(parse_record(line)).check(move)


@fuzzed(400)
@given(records())
def test_any_record_gets_an_answer_and_any_advice_is_legal(fields):
    require_answers(json.dumps(fields))


@fuzzed(100)
@given(records(), st.sampled_from([*TERMS, "faces", "moves"]), JUNK)
def test_a_field_of_any_type(fields, name, junk):
    require_answers(json.dumps(fields | {name: junk}))


@fuzzed(100)
@given(records(), st.integers(0, 90), st.binary(max_size=4) | st.just(b"[" * 9999))
def test_any_bytes_anywhere(fields, at, put):
    line = json.dumps(fields).encode()
    require_answers(line[:at] + put + line[at + 1 :])
