import codecs
import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dropfiles.caller import BadDropFile
from dropfiles.reader import parse, read
from tests.support.dropfiles import CASES, edited, vision3_file
from tests.support.fuzzing import fuzzed

EXPECTED = json.loads((CASES / "expected.json").read_text("utf-8"))
FIELDS = ("format", "name", "alias", "node", "seconds_left", "ansi", "rows")

DOOR_SYS = "synchronet-native-lf/DOOR.SYS"
DOOR32 = "synchronet-stdio/DOOR32.SYS"
DORINFO = "x84-node12/DORINFOB.DEF"
CHAIN = "wwiv-mixed-eol/chain.txt"


def caller_in(case, changes):
    return parse(edited(case, changes), Path(case).name)


def joined(raw, end):
    return b"".join(line + end for line in raw.splitlines())


RESAVED = {
    "as it is": lambda raw: raw,
    "LF": lambda raw: joined(raw, b"\n"),
    "CR LF": lambda raw: joined(raw, b"\r\n"),
    "CR": lambda raw: joined(raw, b"\r"),
    "CR CR LF": lambda raw: joined(raw, b"\r\r\n"),
    "no last end": lambda raw: raw.rstrip(b"\r\n"),
    "trailing spaces": lambda raw: joined(raw, b"  \t\r\n"),
    "Ctrl-Z": lambda raw: raw + b"\x1a",
    "Ctrl-Z on the last line": lambda raw: raw.rstrip(b"\r\n") + b"\x1a\x1a\0",
    "UTF-8": lambda raw: raw.decode("cp437").encode(),
    "UTF-8 with a BOM": lambda raw: codecs.BOM_UTF8 + raw.decode("cp437").encode(),
    "UTF-16": lambda raw: raw.decode("cp437").encode("utf-16"),
}


@pytest.mark.parametrize("resave", RESAVED)
def test_every_hosts_file_reads_as_expected_however_it_is_saved(resave):
    for case, expected in EXPECTED.items():
        caller = parse(RESAVED[resave]((CASES / case).read_bytes()), Path(case).name.swapcase())
        assert {f: getattr(caller, f) for f in FIELDS} == {f: expected[f] for f in FIELDS}, case


@pytest.mark.parametrize("case", EXPECTED)
def test_a_file_under_another_name_is_known_by_its_shape(case):
    assert parse((CASES / case).read_bytes(), "drop.tmp").format == EXPECTED[case]["format"]


@pytest.mark.parametrize(("case", "number"), [(DOOR_SYS, 42), (DOOR32, 42), (CHAIN, 42)])
def test_the_user_number_is_read(case, number):
    assert caller_in(case, {}).number == number


@pytest.mark.parametrize(
    ("case", "line"), [(DOOR_SYS, 15), (DOOR32, 8), (DORINFO, 11), (CHAIN, 11)]
)
def test_the_security_level_is_read(case, line):
    assert caller_in(case, {line: "97"}).level == 97
    assert caller_in(case, {line: "-1"}).level is None


@pytest.mark.parametrize(
    ("case", "changes", "seconds"),
    [
        (DOOR32, {9: "547"}, 547 * 60),
        (DOOR32, {9: "32767"}, 32767 * 60),
        (DOOR32, {9: "35791394"}, 35791394 * 60),
        (DOOR32, {9: "4294967295"}, 4294967295 * 60),
        (DOOR32, {9: "-1"}, None),
        (DOOR32, {9: "lots"}, None),
        (DORINFO, {12: "-32768"}, None),
        (CHAIN, {16: "  -1.00"}, None),
        (DOOR_SYS, {18: "-1", 19: "90"}, 5400),
        (DOOR_SYS, {18: "", 19: "90"}, 5400),
        (DOOR_SYS, {18: "-1", 19: "-1"}, None),
        (DOOR_SYS, {18: "600", 19: "999"}, 600),
        (DOOR_SYS, {18: "32767", 19: "?"}, 32767),
    ],
)
def test_unlimited_time_never_reads_as_none_left(case, changes, seconds):
    assert caller_in(case, changes).seconds_left == seconds


@pytest.mark.parametrize("name", ["DOOR32.SYS", "DOOR.SYS", "DORINFO1.DEF", "CHAIN.TXT"])
def test_no_minutes_are_no_limit_from_vision3(name):
    assert parse(vision3_file(name, 0), name).seconds_left is None
    caller = parse(vision3_file(name, 45), name)
    assert (caller.name, caller.seconds_left) == ("Pip Varga", 2700)
    assert caller.alias == (None if name == "DORINFO1.DEF" else "Pip")


@pytest.mark.parametrize(
    ("case", "changes"),
    [
        *(
            (DOOR32, {2: "0", 4: host, 9: "0"})
            for host in ("WWIV 5.9.0", "WWIV", "Mystic 1.12 A48")
        ),
        *((DOOR32, {2: "0", 9: "0"}), (DOOR_SYS, {18: "0", 19: "0"})),
        *((DORINFO, {12: "0"}), (CHAIN, {16: "0.00"})),
    ],
)
def test_no_minutes_are_none_left_from_any_other_host(case, changes):
    assert caller_in(case, changes).seconds_left == 0


def test_the_dorinfo_of_a_newer_enigma_is_read_and_known_to_be_partial():
    caller = parse(edited("enigma-node12/DORINFOb.DEF", {4: "0"}), "drop.tmp")
    assert (caller.name, caller.name_is_partial) == ("Snake Snake", True)


@pytest.mark.parametrize("nonsense", ["", "n/a", "1_0", "²", "-5", "9" * 5000, "1e3"])
def test_nonsense_in_fields_that_we_can_do_without(nonsense):
    caller = caller_in(DOOR_SYS, dict.fromkeys([1, 2, 4, 15, 21, 26], nonsense))
    assert (caller.name, caller.seconds_left) == ("Snake Eyes Tess", 3570)
    assert caller.node is caller.rows is caller.number is None


def test_a_blank_name_falls_back_on_the_alias():
    assert caller_in(DOOR32, {6: " "}).name == "Snake Eyes"


def test_a_cr_inside_a_name_does_not_shift_the_lines():
    caller = caller_in(DOOR32, {6: "Tess\rKeeper"})
    assert (caller.alias, caller.node) == ("Snake Eyes", 2)


@pytest.mark.parametrize(
    ("case", "changes", "line"),
    [(DOOR_SYS, {10: "", 36: ""}, 10), (DOOR32, {6: "", 7: ""}, 6), (DORINFO, {7: "", 8: ""}, 7)],
)
def test_a_file_with_no_name_is_refused(case, changes, line):
    with pytest.raises(BadDropFile, match=f"line {line}: expected the caller's name"):
        caller_in(case, changes)


@pytest.mark.parametrize(
    ("case", "fewest"), [(DOOR_SYS, 31), (DOOR32, 11), (DORINFO, 12), (CHAIN, 30)]
)
def test_a_file_cut_short_is_refused_at_the_missing_line(case, fewest):
    lines = (CASES / case).read_bytes().splitlines(keepends=True)
    for kept in range(fewest):
        with pytest.raises(BadDropFile, match=f"line {kept + 1}: .*cut short.* {fewest} lines"):
            parse(b"".join(lines[:kept]) + b"\x1a", Path(case).name)
    assert parse(b"".join(lines[:fewest]), Path(case).name).name


@pytest.mark.parametrize("name", ["door.sys", "door32.sys", "dorinfo1.def", "chain.txt", "a.txt"])
@pytest.mark.parametrize("content", [b"Dear diary\n" * 60, bytes(range(256)) * 60])
def test_some_other_file_is_refused(name, content):
    with pytest.raises(BadDropFile, match=r"line \d+: expected"):
        parse(content, name)


def test_one_format_under_anothers_name_is_refused():
    with pytest.raises(BadDropFile, match=r"line 1: expected .* looks like a DOOR\.SYS"):
        parse((CASES / DOOR_SYS).read_bytes(), "door32.sys")


def test_an_oversized_file_is_refused_by_name(tmp_path):
    file = tmp_path / "door32.sys"
    file.write_bytes((CASES / DOOR32).read_bytes() + b"x" * 2000)
    with pytest.raises(BadDropFile, match=r"door32\.sys, line 12: expected the end .* 1024 bytes"):
        read(file, 1024)


def outcome(raw, name):
    try:
        return repr(parse(raw, name))
    except BadDropFile as refusal:
        return str(refusal)


NAMES = st.sampled_from(["door.sys", "door32.sys", "dorinfo1.def", "chain.txt", "other"])
FIELD = st.one_of(st.binary(max_size=12), st.from_regex(rb"[-+ .0-9]{0,30}", fullmatch=True))


@fuzzed(100)
@given(st.lists(FIELD, max_size=60), st.sampled_from([b"\n", b"\r\n", b"\r"]), NAMES)
def test_any_bytes_are_a_caller_or_a_refusal(lines, end, name):
    assert outcome(end.join(lines), name).startswith(("Caller(", "line "))


@fuzzed(300)
@given(st.sampled_from(sorted(EXPECTED)), st.dictionaries(st.integers(1, 11), FIELD), NAMES)
def test_damage_never_crashes_or_shows_the_password(case, damage, name):
    damage = {line: field.replace(b"\n", b"").decode("cp437") for line, field in damage.items()}
    for file_name in (name, Path(case).name):
        result = outcome(edited(case, damage), file_name)
        assert result.startswith(("Caller(", "line "))
        assert "FAKEPASS" not in result
