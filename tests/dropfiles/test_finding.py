import json
import os

import pytest
from click.testing import CliRunner

from door.base.errors import Problem
from door.cli.dropfile import dropfile
from dropfiles.caller import BadDropFile
from dropfiles.find import find
from tests.support.dropfiles import CASES, edited


def written(folder, **ages):
    for name, age in ages.items():
        file = folder / name.replace("_", ".")
        file.touch()
        os.utime(file, (1000 - age, 1000 - age))


@pytest.mark.parametrize(
    ("ages", "chosen"),
    [
        ({"door32_sys": 0}, "door32.sys"),
        ({"DoRiNfO12_dEf": 5, "notes_txt": 0}, "DoRiNfO12.dEf"),
        ({"DOOR32_SYS": 1.9, "door_sys": 0}, "DOOR32.SYS"),
        ({"DOOR32_SYS": 2.1, "door_sys": 0}, "door.sys"),
        ({"DOOR32_SYS": 1, "door32_sys": 0}, "door32.sys"),
        ({"chain_txt": 1, "DOOR_SYS": 1.5, "dorinfo1_def": 0}, "dorinfo1.def"),
        ({"DOOR_SYS": 0, "dorinfo_def": 0}, "DOOR.SYS"),
    ],
)
def test_a_folder_gives_the_present_callers_file(tmp_path, ages, chosen):
    written(tmp_path, **ages)
    assert find(tmp_path) == tmp_path / chosen


def test_a_file_is_found_in_the_other_case(tmp_path):
    written(tmp_path, door32_sys=0)
    assert find(tmp_path / "DOOR32.SYS") == tmp_path / "door32.sys"


@pytest.mark.parametrize("name", ["", "door.sys", "door32.sys", "absent/door.sys", "x" * 300])
def test_nothing_to_read_is_refused_by_name(tmp_path, name):
    os.mkfifo(tmp_path / "door32.sys")  # which would block a reader for ever
    with pytest.raises(BadDropFile, match=str(tmp_path)):
        find(tmp_path / name)


def test_the_command_prints_json():
    result = CliRunner().invoke(dropfile, [str(CASES / "enigma-accents"), "--json"])
    assert json.loads(result.stdout) == {
        "format": "DOOR.SYS",
        "name": "Renée Müller-Peña",
        "alias": "Boxcars",
        "node": 1,
        "seconds_left": 15360,
        "ansi": True,
        "rows": 25,
    }


def test_the_command_prints_names_inert(tmp_path):
    changes = {6: "Zed\x1b[2J", 7: "|04@HANGUP@"}
    (tmp_path / "door32.sys").write_bytes(edited("synchronet-stdio/DOOR32.SYS", changes))
    shown = CliRunner().invoke(dropfile, [str(tmp_path)], color=True).stdout
    assert "Zed" in shown
    assert not set(shown) & set("\x1b|@")


def test_the_command_reports_a_bad_file_as_a_problem(tmp_path):
    written(tmp_path, door_sys=0)
    with pytest.raises(Problem, match=r"door\.sys, line 1"):
        CliRunner().invoke(dropfile, [str(tmp_path)], catch_exceptions=False)
