"""The house's players do not repeat themselves, follow the game, and give nothing away."""

import random
from importlib import import_module

import pytest

from door.call.characters import CHARACTERS
from door.call.talk.talker import Score, Talker
from door.tables.games import screen_for
from door.tables.seats import facing_house
from door.ui.glyphs import wrapped
from door.ui.parts.pictures import PORTRAIT_WIDTH
from engine.record import Record, new_record
from engine.round import Round, restore
from tests.support.hall import open_hall
from tests.support.random_play import random_move
from tests.support.tour import step

HOOT = CHARACTERS[-1]
each_character = pytest.mark.parametrize("who", CHARACTERS, ids=lambda who: who.name)


def lines_of(who):
    return import_module(f"door.call.talk.{who.face}").LINES


def talk_through(talker, who, record):
    screen = screen_for(record.game)(facing_house(CHARACTERS.index(who)), None)
    said, seen = [], [-1]

    def listen(played):
        view = played.view(0)
        if len(view.events) > seen[0] or view.over:
            cues = [screen.cue(event, view) for event in view.events[max(0, seen[0]) :]]
            said.append(talker.remark(who, view, list(filter(None, cues))))
            seen[0] = len(view.events)

    restore(record, listen)
    return list(filter(None, said))


def liar(faces, moves):
    return Record("liar", faces.replace(" ", ""), ("bet 0", "stand", *moves.split(", ")))


@each_character
def test_every_occasion_has_lines_that_fit_under_the_face(who):
    lines = lines_of(who)
    assert lines.keys() == lines_of(HOOT).keys()
    for line in (line for some in lines.values() for line in some):
        quoted = f'"{line.format(me=100, you=100, run=10)}"'
        assert len(wrapped(quoted, PORTRAIT_WIDTH - 2, "ascii")) <= 3, line


@each_character
def test_a_long_visit_hears_nothing_twice(who):
    rng, talker, said = random.Random(3), Talker(7), []
    for game in ("liar", "poker", "high", "dice21") * 25:
        played = Round(new_record(game))
        while (
            played.roll_on(lambda roll: tuple(rng.randint(1, 6) for _ in roll.places))
            or not played.over
        ):
            played.move(random_move(played, rng))
        said += talk_through(talker, who, played.record())
    assert len(said) == len(set(said)) > 100


@pytest.mark.parametrize(
    ("faces", "occasion"),
    [
        ("61 12346 12346", "caught you"),
        ("61 22234 12346", "doubted you"),
        ("16 12346 12346", "caught me"),
        ("16 12346 22234", "doubted me"),
    ],
)
def test_a_call_of_liar_gets_its_own_answer(faces, occasion):
    said = talk_through(Talker(), HOOT, liar(faces, "claim 22234, liar"))
    assert said[-1] in lines_of(HOOT)[occasion]


def test_streaks_and_the_score_are_remarked_on():
    talker = Talker()
    last = [
        talk_through(
            talker, HOOT, Record("high", f"61{mine * 5}33333", ("bet 0", "stand", "stand"))
        )[-1]
        for mine in "555111"
    ]
    assert last[2] == "3 in a row. I am awake now."
    assert last[5] == "3 in a row. Some tea, perhaps?"
    won = restore(Record("high", "615555533333", ("bet 0", "stand", "stand"))).view(0)
    assert talker.remark(HOOT, won, [], Score(2, 1, goal=3)) == "2 to you, 1 to me. Match point."


@pytest.mark.parametrize("plain", [False, True], ids=["ansi", "plain"])
async def test_the_screen_is_the_same_whether_or_not_the_house_is_bluffing(
    tmp_path, monkeypatch, plain
):
    claims = {(): "claim 22234", (3, 3, 3, 4, 5): "claim 55566"}

    def same_moves(level, view, chance):
        return "stand" if view.ask == "deal" else claims[view.table.claim]

    monkeypatch.setattr("door.core.play.table.choose", same_moves)
    monkeypatch.setattr("door.tables.display.tutor_for", lambda *_: None)  # a lesson hides talk
    screens = set()
    for hidden in ("12346", "22234", "66666"):
        (tmp_path / hidden).mkdir()
        async with open_hall(tmp_path / hidden) as hall:
            caller = await hall.call()
            if plain:
                await caller.type("/plain\r")
            hall.dice.line_up(f"16 33345 {hidden}")
            await caller.open("liar")
            await caller.bet(5)
            first = caller.text
            await step(caller, "h", "Your claim")
            screens.add((first, caller.text))
    assert len(screens) == 1
    assert any(line[:12] in first for line in lines_of(HOOT)["waits"])
