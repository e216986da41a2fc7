import re
import unicodedata

import pyte
import pytest
from hypothesis import given
from hypothesis import strategies as st

from door.ui import sound
from door.ui.colours import BLUE, GREEN, PINK, RED
from door.ui.page import Page
from door.ui.parts.part import Panel
from door.ui.parts.text import Text
from door.ui.presenters.ansi import AnsiPresenter
from door.ui.presenters.plain import PlainPresenter
from door.ui.profile import Evidence, Profile, TerminalOptions, resolve
from door.ui.prompt import Choice, Prompt
from tests.support.fuzzing import fuzzed


def presenter(charset="cp437", mono=False):
    return AnsiPresenter(Profile(False, charset, mono, 79, "bell"))


def page(*parts, felt=GREEN, typed=""):
    return Page("Here", felt, parts, Prompt("Bet:", (Choice("q", "quit"),)), typed)


def seen(data, charset="cp437"):
    screen = pyte.Screen(80, 24)
    pyte.Stream(screen).feed(data.decode(charset))
    cells = [screen.buffer[y][x] for y in range(24) for x in range(80)]
    looks = [
        (
            cell.data or " ",
            cell.data != "█" and cell.bg.replace("default", "black"),
            cell.data.strip() and (cell.fg.replace("default", "white"), cell.bold),
        )
        for cell in cells
    ]
    return looks, screen.cursor.x, screen.cursor.y


texts = st.builds(
    lambda x, y, text, colour, on: Text((x, y), ((text, colour),), on=on),
    *(st.integers(-3, 80), st.integers(-1, 20), st.text("ab █▀\x1b", max_size=90)),
    *(st.integers(0, 15), st.integers(-1, 7)),
)
pages = st.builds(
    lambda parts, felt, typed: page(*parts, felt=felt, typed=typed),
    *(st.lists(texts, max_size=8), st.sampled_from([GREEN, BLUE]), st.text("12 ", max_size=90)),
)


@fuzzed(60)
@given(st.lists(pages, min_size=2, max_size=4), st.text("12 ", max_size=90))
def test_changes_add_up_to_the_same_screen_as_a_whole_page(sequence, typed):
    running, last = presenter(), sequence[-1]
    changes = b"".join(map(running.show, sequence)) + running.retype(typed)
    whole = presenter().show(page(*last.parts, felt=last.felt, typed=typed))
    assert seen(changes) == seen(whole)


@fuzzed(60)
@given(
    st.lists(
        st.lists(st.tuples(st.integers(-2, 79), st.text("a東京", max_size=6)), max_size=5),
        min_size=2,
        max_size=3,
    )
)
def test_wide_characters_are_never_left_in_halves(sequence):
    pages = [page(*(Text((x, 0), (text,)) for x, text in texts)) for texts in sequence]
    running = presenter("utf-8")
    changes, whole = b"".join(map(running.show, pages)), presenter("utf-8").show(pages[-1])
    assert seen(changes, "utf-8")[0][:80] == seen(whole, "utf-8")[0][:80]


def test_cells_hold_unicode_until_they_are_sent():
    scene = page(Text((0, 0), ("Вера 東京 é",)))
    assert "Вера 東京 é".encode() in presenter("utf-8").show(scene)
    assert b" \x82" in presenter("cp437").show(scene) and presenter("ascii").show(scene).isascii()


def test_a_letter_keeps_its_marks_and_is_sent_again_when_only_they_change():
    shown = presenter("utf-8")
    for text in ("q\u0301", "q\u0302", "q\u0302\u0323", "東\u0301", "\U0001f3b2", "z"):
        sent = shown.show(page(Text((0, 0), (text,)), typed=text))
        assert sent.count(unicodedata.normalize("NFC", text).encode()) == 2
        assert shown.show(page(Text((0, 0), (text,)), typed=text)) == b""


def test_a_page_still_has_its_marks_after_thousands_of_others():
    shown, scene = presenter("utf-8"), page(Text((0, 0), ("q\u0301",)))
    first = shown.show(scene)
    for number in range(20_000):
        shown.show(page(Text((0, 0), (chr(0x4E00 + number) + "\u0301",))))
    assert presenter("utf-8").show(scene) == first


@pytest.mark.parametrize(("x", "expected"), [(0, "a 京"), (1, " a京"), (2, "東a"), (3, "東 a")])
def test_a_wide_character_that_is_half_covered_is_rubbed_out(x, expected):
    scene = page(Text((0, 0), ("東京",)), Text((x, 0), ("a",)))
    sent = presenter("utf-8").show(scene).decode()
    assert re.sub(r"\x1b\[[\d;]*\w", "", sent).partition("Bet:")[0].rstrip() == expected


def test_only_what_changed_is_sent():
    shown = presenter()
    shown.show(page(Panel((0, 1), (79, 19), on=GREEN)))
    assert shown.show(page(Panel((0, 1), (79, 19), on=GREEN))) == b""
    shown.retype("2")
    assert shown.retype("25") == b"5"


@pytest.mark.parametrize(
    ("charset", "corner"), [("cp437", b"\xda"), ("utf-8", b"\xe2\x94\x8c"), ("ascii", b"+")]
)
def test_a_box_corner_in_each_character_set(charset, corner):
    data = presenter(charset).show(page(Panel((0, 0), (5, 3), edge=RED)))
    assert re.sub(rb"\x1b\[[\d;]*\w", b"", data).startswith(corner)


def test_mono_sends_no_colour():
    data = presenter(mono=True).show(page(Text((0, 0), (("x", PINK),), on=BLUE)))
    assert set(re.findall(rb"\x1b\[([\d;]*)m", data)) == {b"0", b"1"}


def test_text_is_never_a_control_code():
    data = presenter().show(page(Text((0, 0), ("Zed\x1b[2J\x01r\x07\xa0\x9b",))))
    assert data.count(b"\x1b[2J") == 1  # the presenter's own
    assert not re.search(rb"[\x01\x07\xff]", data)


def test_plain_says_only_what_is_new():
    plain = PlainPresenter(39, echo=True)
    first = plain.show(page(Text((0, 0), ("Renée has   five",))))
    assert first == b"\r\nHere.\r\nRenee has five\r\nKeys: Q quit.\r\nBet: "
    assert plain.retype("59") + plain.retype("5") + plain.retype("") == b"59\b \b\b \b"
    again = plain.show(page(Text((0, 0), ("Renée has five",)), Text((0, 1), ("Six",))))
    assert again == b"\r\nSix\r\nBet: "


@pytest.mark.parametrize(
    ("evidence", "plain", "charset"),
    [
        (Evidence(), True, "ascii"),
        (Evidence(terminal="dumb"), True, "ascii"),
        (Evidence(terminal="pcansi"), False, "cp437"),
        (Evidence(terminal="ansi-256color"), False, "cp437"),
        (Evidence(terminal="xterm"), False, "ascii"),
        (Evidence(terminal="xterm", column=2), False, "utf-8"),
        (Evidence(column=4), False, "cp437"),
        (Evidence(column=2, size=(79, 24)), True, "utf-8"),
        (Evidence(column=2, size=(80, 23)), True, "utf-8"),
        (Evidence(column=2, size=(0, 0)), False, "utf-8"),
        (Evidence(ansi=False, charset="cp437"), True, "cp437"),
    ],
)
def test_working_out_the_terminal(evidence, plain, charset):
    profile = resolve(evidence, TerminalOptions())
    assert (profile.plain, profile.charset) == (plain, charset)


@pytest.mark.parametrize("tune", ["roll", "win", "loss", "alert"])
def test_every_tune_fits_both_instruments_at_every_pitch(tune):
    for pitch in sound.PITCHES:
        notes = re.findall(rb";(\d+),~", sound.vt_notes(tune, pitch))
        assert notes and all(1 <= int(note) <= 25 for note in notes)
        music = sound.ansi_music(tune, pitch)
        assert re.fullmatch(rb"\x1b\[\|MBT160(O[2-5][A-G]#?\d+)+\x0e\x0f", music)
