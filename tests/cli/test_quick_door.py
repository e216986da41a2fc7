"""A door's arguments mean the same, whether or not click is loaded to read them."""

import os
from itertools import product

import pytest

from door.cli import quick_door
from door.cli.door import door

_VALUES = (
    *("", "0", "7", "007", "65535", "65536", "-1", "+7", " 7", "1_0", "٣", "7" * 30),
    *("auto", "AUTO", "utf-8"),
    *("Pip", "Mary Ann", "a=b", "/tmp/a.sock", "a.sock", "-", "--", "--help", "--data", "\udc82"),
)


def _by_click(words):
    return door.make_context("door", list(words)).params


def _quickly(words):
    return quick_door.read_arguments(["door", *words], os.environ)


@pytest.fixture(autouse=True)
def _no_variables(monkeypatch):
    for variable in quick_door.VARIABLES.values():
        monkeypatch.delenv(variable, raising=False)


def test_both_know_the_same_options_and_variables():
    options = {flag: each.name for each in door.params for flag in each.opts if flag != "path"}
    assert options == {flag: name for flag, (name, _) in quick_door.OPTIONS.items()}
    assert {each.name: each.envvar for each in door.params if each.envvar} == quick_door.VARIABLES


@pytest.mark.parametrize("option", quick_door.OPTIONS)
def test_whatever_is_read_quickly_is_read_as_click_reads_it(option):
    read = 0
    for value, path in product(_VALUES, ("drop", "a=b", "")):
        for words in (
            (path, option, value),
            (f"{option}={value}", path),
            (option, value, path, option, "9"),
            (value, option, "9"),
        ):
            if given := _quickly(words):
                assert given == _by_click(words), words
                read += 1
    assert read


@pytest.mark.parametrize(
    "line",
    [
        "--config /a/config.toml --data /a/data /node1/DOOR32.SYS",
        "drop --socket 5 --user Pip --node 2",
        "drop --connect 2323 --user=-Pip-",
        "drop --connect /tmp/node1.sock",
    ],
)
def test_what_hosts_send_is_read_quickly(line):
    assert _quickly(line.split()) == _by_click(line.split())


@pytest.mark.parametrize(
    "line",
    [
        *("", "--help", "drop -h", "drop other", "drop --node", "drop --nodes 1", "drop --node x"),
        *("drop --socket 5 --connect 23", "drop --connect 0", "-- drop"),
    ],
)
def test_help_and_mistakes_are_left_to_click(line):
    assert _quickly(line.split()) is None


@pytest.mark.parametrize("words", [(), ("drop", "--trial", "other")])
def test_variables_stand_in_for_missing_arguments(monkeypatch, words):
    monkeypatch.setenv("BBSDEV_DRP", "named")
    monkeypatch.setenv("DICEHALL_TRIAL", "copy")
    monkeypatch.setenv("DICEHALL_USER", "Big Al")
    assert _quickly(words) == _by_click(words)


def test_no_other_command_is_read():
    assert quick_door.read_arguments(["play", "drop"], {}) is None
