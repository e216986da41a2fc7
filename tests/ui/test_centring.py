import pytest

from door.ui.centring import ASK_SIZE, Centring
from tests.support.hall import open_hall
from tests.support.terminal import Terminal


def stage(caller, left=0, top=0):
    """Its cells and the cursor's place on it. There must be nothing around it."""
    lines = caller.lines
    inside = [line[left : left + 80] for line in lines[top : top + 24]]
    assert "".join("".join(lines).split()) == "".join("".join(inside).split())
    return inside, caller.screen.cursor.x - left, caller.screen.cursor.y - top


async def at_a_bet(hall, **details):
    pip = await hall.dial(**details)
    await pip.sign_up()
    await pip.open("dice21")
    await pip.type("12")
    await pip.settle("Your bet.* 12")
    return pip


@pytest.mark.parametrize("answers", [True, False])
async def test_the_stage_follows_the_window(hall, answers):
    pip = await at_a_bet(hall, answers=answers)
    small = stage(pip)
    for size, margin in [((132, 50), (26, 13)), ((80, 43), (0, 9)), ((101, 24), (10, 0))]:
        pip.resize(*size)
        await pip.type("3\b")
        await pip.settle("Your bet.* 12$")
        assert stage(pip, *margin) == small
    assert pip.screen.scrolls == 0


async def test_the_usual_window_is_asked_nothing_and_nothing_moves(hall):
    pip = await at_a_bet(hall, size=(80, 25))
    assert pip.screen.cursor.y == 21 and ASK_SIZE not in pip.raw


async def test_a_terminal_smaller_than_its_client_says_is_believed(hall, monkeypatch):
    boast = bytes([255, 250, 31, 0, 200, 0, 60, 255, 240])
    monkeypatch.setattr(Terminal, "_send_size", lambda caller: caller.send(boast))
    pip = await at_a_bet(hall)
    assert pip.raw.count(ASK_SIZE) == 1
    assert pip.screen.cursor.y == 21 and pip.prompt.startswith("Your bet")
    assert pip.lines[21].index("Your bet") == 1


async def test_the_last_words_are_on_the_stage_and_the_cursor_ends_at_the_edge(hall):
    pip = await hall.dial(size=(120, 40))
    await pip.sign_up()
    await pip.leave()
    await pip.dropped()
    stage(pip, 20, 8)
    assert pip.screen.cursor.x == 0


@pytest.mark.parametrize(
    ("board", "linked", "answer", "margin"),
    [
        ((132, 60), None, None, (26, 18)),
        ((80, 25), (132, 60), None, (0, 0)),
        ((None, 66), None, None, (0, 0)),  # a page length
        ((None, 50), None, (80, 50), (0, 13)),
        ((None, None), (65535, 65535), None, (0, 0)),
        ((None, None), (65535, 65535), (100, 30), (10, 3)),
        ((None, None), (80, 25), (200, 60), (0, 0)),  # nobody asked
    ],
)
def test_whose_size_is_believed(board, linked, answer, margin):
    centring = Centring(*board)
    centring.follow(linked)
    centring.question()
    if answer:
        centring.hear(answer)
    assert centring.margin == margin


async def test_a_sysops_picture_moves_whole_with_its_last_column(tmp_path):
    (tmp_path / "art.ans").write_text("".join(f"{row:02}" * 40 for row in range(22)))
    async with open_hall(tmp_path, '[hall]\nopening_art = "art.ans"') as hall:
        small, large = await hall.dial(), await hall.dial(size=(120, 40))
        for caller in (small, large):
            await caller.settle("Press Enter")
        assert stage(large, 20, 8) == stage(small) and small.lines[21] == "21" * 40
