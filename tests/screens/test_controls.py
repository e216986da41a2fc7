import re

import pytest

from tests.support.caller import DOWN, F1, F2, F3, F5, F7, F10, LEFT, RIGHT
from tests.support.hall import open_hall
from tests.support.tour import step

PROMPTS = {"menu": "", "bet": "012", "reroll": "y 12", "choice": "y 0", "scores": "s", "lobby": "l"}


@pytest.mark.parametrize("keys", PROMPTS.values(), ids=PROMPTS)
@pytest.mark.parametrize(
    ("sound", "slower", "rules", "leave"),
    [(F1, DOWN, F5, F7), ("/sound\r", "/sl\r", "/H\r", "/q\r")],
    ids=["keys", "commands"],
)
async def test_the_controls_work_at_every_prompt_and_keep_what_was_typed(
    pip, keys, sound, slower, rules, leave
):
    await step(pip, keys, ".")
    prompt = pip.prompt
    await pip.type(sound, "F1 Sound on")
    await pip.type(slower, r"0\.1s")
    await pip.type(rules, "RULES 1 OF")
    await step(pip, "q", ".")
    assert pip.prompt == prompt
    await pip.leave(leave, linger=True)
    await pip.see("Come again, Pip")
    pip.send("\r")
    await pip.dropped()


async def test_ctrl_c_only_asks(pip):
    await step(pip, "012\x03", "Leave the hall")
    await step(pip, "n", "Your bet.* 12")


async def test_choices_are_remembered_for_the_player_and_the_terminal_type(hall):
    pip = await hall.call()
    await pip.type(F1 + F10 + DOWN + "/ascii\r", "ASCII")
    border = pip.screen.buffer[1][0].fg
    await pip.hang_up()
    for terminal, corner in (("ansi-bbs", "+"), ("pcansi", "╔")):
        caller = await hall.call(quick=False, third=terminal)
        await caller.settle("Pick a game")
        assert caller.lines[1][0] == corner
        assert re.search(r"F1 Sound on.*0\.1s", caller.lines[23])
        assert caller.screen.buffer[1][0].fg == border != "brown"
    assert "F1 Sound off" in (await hall.call("Zed")).text


async def test_ctrl_l_and_a_resize_redraw_and_a_small_window_goes_plain(hall):
    pip = await hall.dial()
    await pip.sign_up()
    await step(pip, "012", "Your bet.* 12")
    before = pip.lines
    pip.screen.reset()
    await step(pip, "\x0c", "Your bet.* 12")
    assert pip.lines == before
    pip.resize(40, 24)
    await pip.see(r"U, under: pays 1 to 1\.")
    await pip.asked("Your bet.* 12")
    pip.resize(80, 24)
    await pip.until(lambda: pip.lines == before)


async def test_f2_names_what_it_would_do_and_f3_leaves_the_demo(pip):
    await pip.type("5" + F2, "F2 Demo off")
    await pip.type(F2, "F2 Demo on")
    await pip.type(F2 + F3, "Pick a game")


@pytest.mark.parametrize(
    ("terminal", "first", "tune"),
    [
        ("syncterm", "", rb"\x1b\[\|MB[^\x0e]+\x0e\x0f"),
        ("xterm", "/notes\r", rb"(?:\x1b\[3;\d+;\d+,~)+"),
        ("xterm", "", rb"\x07"),
    ],
    ids=["ansi-music", "vt-notes", "bell"],
)
async def test_a_win_sounds_in_the_terminals_own_way(hall, terminal, first, tune):
    pip = await hall.call(third=terminal)
    await step(pip, f"{first}9", "Your bet")

    async def win(keys):
        await step(pip, keys, "Your bet")
        start = len(pip.raw)
        hall.dice.line_up("444")
        await step(pip, "1 4\r", r"500:$")
        sent = pip.raw[start:]
        assert not re.search(rb"\x1b\[\||,~|\x07", re.sub(tune, b"", sent))
        return re.findall(tune, sent)

    plain, higher, back = await win(""), await win(RIGHT), await win(LEFT)
    assert plain and plain != higher
    assert back == ([] if tune == rb"\x07" else plain)  # the bell is sparing
    assert await win(F1) == []


async def test_a_slow_link_gets_no_frames(hall, monkeypatch):
    pip = await hall.call(quick=False)
    await step(pip, "9", "Your bet")
    monkeypatch.setattr("door.ui.terminal_console._BEHIND", -1)
    start = len(pip.raw)
    hall.dice.line_up("444")
    await pip.type("1 4\r", r"You win \$3")
    await pip.settle("500:$")
    assert len(pip.raw) - start < 1500


async def test_the_sysops_own_art(tmp_path):
    tall = b"".join(b"\x1b[1;35mrow %d\r\n" % n for n in range(1, 41))
    (tmp_path / "in.ans").write_bytes(tall + b"\x1a" + b"SAUCE00".ljust(128, b"\0"))
    settings = '[hall]\nopening_art = "in.ans"\nfarewell_art = "missing.ans"'
    async with open_hall(tmp_path, settings) as hall:
        pip = await hall.dial()
        await pip.see("row 1 ")
        await pip.asked("Press Enter")
        assert "row 40" in pip.lines[23] and b"SAUCE" not in pip.raw and not pip.screen.scrolls
        await pip.leave(F7, linger=True)


@pytest.mark.parametrize("keys", ["0", "s", "y 0"], ids=["bet", "scores", "choice"])
async def test_an_idle_caller_is_warned_and_a_key_resets_it(tmp_path, keys):
    async with open_hall(tmp_path, "[time]\nidle_seconds = 2") as hall:
        pip = await hall.call()
        await pip.type(keys, "Still there")
        await pip.type(F10)
        await pip.until(lambda: "Still there" not in pip.text)
        await pip.see("Still there")
        await pip.see("idle too long")
        await pip.dropped()


async def test_the_farewell_carries_no_message_from_the_table(pip):
    await pip.open("chuck")
    await pip.bet(501, 4, r"(?m)^ .*\$500\.\s*$")
    reason = pip.lines[20].strip()
    await pip.leave(F7, linger=True)
    assert reason and reason not in pip.text
