"""The browser's presenter: what of a page is sent, and in what form."""

import importlib
import json
import pkgutil
import re
from pathlib import Path

import pytest

import door.ui.parts
from door.call.characters import CHARACTERS
from door.ui.colours import BLUE, CYAN, GREY, RED, WHITE
from door.ui.drawing.dice import HIDDEN
from door.ui.input.keys import BACKSPACE, ENTER
from door.ui.page import Page
from door.ui.parts.art import Art
from door.ui.parts.dice import Hand
from door.ui.parts.lists import Column, Listing
from door.ui.parts.part import Panel, Part, Scenery
from door.ui.parts.text import Notes, Prose, Say, Text
from door.ui.presenters.html import present
from door.ui.prompt import Choice, Prompt
from door.ui.spans import text_of

STATIC = Path(door.__file__).parent / "server/web/static"


def sent(*parts, prompt=None):
    return json.loads(json.dumps(present(Page("Title", BLUE, parts, prompt))))


def only(part):
    (data,) = sent(part)["parts"]
    return data


def without_colours(rows):
    return [[text_of(cell) for cell in row] for row in rows]


def kinds_below(kind):
    for below in kind.__subclasses__():
        yield below
        yield from kinds_below(below)


def test_every_kind_of_part_has_a_drawing():
    for module in pkgutil.iter_modules(door.ui.parts.__path__):
        importlib.import_module(f"door.ui.parts.{module.name}")
    kinds = {
        kind.__name__
        for kind in kinds_below(Part)
        if not issubclass(kind, Scenery) and kind.draw is not Part.draw
    }
    drawn = re.findall(r"^  (\w+): draw", (STATIC / "parts/kinds.js").read_text(), re.MULTILINE)
    assert kinds == {*drawn, "Controls"}  # which are the shell's buttons


def test_every_face_has_a_picture():
    faces = {"caller", *(character.face for character in CHARACTERS)}
    assert faces == {picture.stem for picture in (STATIC / "faces").iterdir()}


def test_dice_in_the_air_do_not_say_how_they_will_fall():
    one, other = (only(Hand((3, 3), (4, face, HIDDEN), rolling=(1, 2))) for face in (2, 6))
    assert one == other
    assert one["faces"] == [4, None, HIDDEN]


def test_scenery_and_what_is_only_for_terminals_are_left_out():
    parts = Panel((1, 2), (9, 9)), Text((2, 3), ("Telnet",), terminal_only=True), Say("Hello.")
    assert [(part["part"], part["say"]) for part in sent(*parts)["parts"]] == [("Say", ["Hello."])]


def test_a_part_belongs_with_the_last_panel_under_it():
    page = sent(
        Panel((58, 2), (20, 17), region="side"),
        Text((3, 3), ("on the felt",)),
        Text((59, 3), ("beside it",)),
        Listing((59, 5), (Column(9),), rows=()),
        Panel((1, 2), (77, 4), region="over"),
        Text((59, 3), ("over both",)),
    )
    assert [part["region"] for part in page["parts"]] == ["table", "side", "side", "over"]


def test_a_parts_box_is_the_room_that_it_takes():
    assert only(Text((10, 4), ("abcd",), centre_in=10))["box"] == [13, 4, 17, 5]
    short, long = (only(Hand((3, 3), (5,), label=(name,))) for name in ("Al", "W" * 30))
    assert short["box"] == long["box"]


def test_each_choice_is_sent_with_its_action():
    offered = Choice(ENTER, "roll", id="roll"), Choice(BACKSPACE, "dice"), Choice("q", "menu")
    prompt = sent(prompt=Prompt("Well?", offered, escape=BACKSPACE, amounts=(5, 50)))["prompt"]
    named = [(choice["action"], choice["key"]) for choice in prompt["choices"]]
    assert named == [("roll", "Enter"), ("backspace", "Backspace"), ("q", "q")]
    assert (prompt["escapes_by"], prompt["amounts"]) == ("backspace", [5, 50])


def test_lines_broken_for_a_terminal_run_on():
    notes = Notes((0, 3), "", (("Roll by turns",), ("until a pair.",), ("",), ("Then pay.",)))
    paragraphs = [text_of(block["paragraph"]) for block in only(notes)["blocks"]]
    assert paragraphs == ["Roll by turns until a pair.", "Then pay."]


@pytest.mark.parametrize(("title", "kind"), [("Boxes", "table"), ("", "list")])
def test_only_our_own_notes_are_cut_into_columns(title, kind):
    lines = ((("Full house   25", GREY),),)
    (block,) = only(Notes((0, 3), title, lines, entries=lines))["blocks"]
    assert list(block) == [kind]


def test_indented_prose_is_a_table_with_a_row_for_each_key():
    text = "Press {H}:\n  {F1}  {/sound}  on or off    {Up}  {/faster}  less delay\n  and so on"
    paragraph, table = only(Prose((0, 3), 70, (text,)))["blocks"]
    assert paragraph == {"paragraph": [["Press ", WHITE], ["H", CYAN], [":", WHITE]]}
    assert without_colours(table["table"]) == [
        ["F1", "/sound", "on or off"],
        ["Up", "/faster", "less delay"],
        ["and so on"],
    ]


def test_art_is_sent_in_stretches_of_one_colour():
    row = (("#", RED, BLUE),) * 3 + ((".", GREY, BLUE),) * 77
    assert only(Art((row,)))["rows"] == [[["###", RED, BLUE], ["." * 77, GREY, BLUE]]]
