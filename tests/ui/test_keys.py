import pytest

from door.ui.input import keys
from door.ui.input.keys import CursorReport, DeviceReport, KeyDecoder


def decoded(data, charset="cp437"):
    """The keys, having checked that no way of splitting the bytes changes them."""

    def feed(*parts):
        decoder = KeyDecoder()
        decoder.use_charset(charset)
        return [key for part in parts for key in decoder.feed(part, 0)]

    whole = feed(data)
    assert all(feed(data[:cut], data[cut:]) == whole for cut in range(len(data)))
    assert feed(*(bytes([byte]) for byte in data)) == whole
    return whole


@pytest.mark.parametrize(
    "sequences",
    [
        "[11~ [12~ [13~ [15~ [18~ [21~",
        "OP OQ OR [15~ [18~ [21~",
        "OP OQ OR Ot [18~ [21~",
        "[[A [[B [[C [[E [18~ [21~",
    ],
    ids=["syncterm", "xterm", "ansi-bbs", "linux"],
)
def test_every_clients_function_keys(sequences):
    data = "".join(f"\x1b{sequence}" for sequence in sequences.split()).encode()
    assert decoded(data) == [keys.F1, keys.F2, keys.F3, keys.F5, keys.F7, keys.F10]


@pytest.mark.parametrize("lead", ["[", "O"])
def test_arrows(lead):
    data = "".join(f"\x1b{lead}{letter}" for letter in "ABCD").encode()
    assert decoded(data) == [keys.UP, keys.DOWN, keys.RIGHT, keys.LEFT]


@pytest.mark.parametrize("ending", [b"\r\n", b"\r\0", b"\r", b"\n"])
def test_enter_counts_once(ending):
    assert decoded(b"2" + ending + b"5" + ending) == ["2", keys.ENTER, "5", keys.ENTER]


def test_every_backspace():
    assert decoded(b"\x7f\x08\x14\x1b[3~") == [keys.BACKSPACE] * 4


@pytest.mark.parametrize("charset", ["cp437", "utf-8"])
@pytest.mark.parametrize(
    "report",
    [
        *(b"[M 55", b"[M#\xe2\x94", b"[M \xc3!", b"[M \0\x7f", b"[<0;21;21M", b"[32;21;21M"),
        *(b"[I", b"[200~", b"[201~", b"[23$", b"[?1;2$y", b"[1;5A", b"O2P"),
        *(b"]11;rgb:00/00/00\x07", b"]lTitle 1\x1b\\", b"P>|XTerm(379)\x1b\\", b"_Gi=1;OK\x1b\\"),
    ],
)
def test_mouse_reports_and_other_sequences_are_ignored_whole(report, charset):
    assert decoded(b"2\x1b" + report + b"5", charset) == ["2", "5"]


def test_a_mouse_report_in_utf8():
    assert decoded("2\x1b[M é!5".encode(), "utf-8") == ["2", "5"]


@pytest.mark.parametrize("after", ["q", "5", "Pa"])
def test_escape_is_a_key_once_an_ordinary_key_follows(after):
    assert decoded(b"\x1b" + after.encode()) == [keys.ESCAPE, *after]
    assert decoded(b"\x1b\x1b\r") == [keys.ESCAPE, keys.ESCAPE, keys.ENTER]


@pytest.mark.parametrize(
    ("rest", "found"),
    [(b"[24;80R", [CursorReport(80, 24)]), (b"OP", [keys.F1]), (b"O", ["O"]), (b"q", ["q"])],
)
def test_escape_is_a_key_after_a_pause_and_a_late_rest_is_still_not_typed(rest, found):
    decoder = KeyDecoder()
    assert decoder.feed(b"\x1b", 0) == []
    assert decoder.pause() + decoder.pause() == [keys.ESCAPE]
    assert decoder.feed(rest, 5) == found


def test_replies_are_never_keys():
    data = b"2\x1b[24;80R\x1b[=67;84;101;114;109;1;316c\x1b[?1;2c\x1b[1;2R\x1b[200~5"
    assert decoded(data) == [
        "2",
        CursorReport(80, 24),
        DeviceReport(True),
        DeviceReport(False),
        "5",
    ]


@pytest.mark.parametrize(
    "unfinished", [b"\x1b[M", b"\x1b]1", b"\x1b[", b"\x1b[15", b"\x1bO", b"\x1b[["]
)
def test_an_unfinished_sequence_times_out_and_leaks_nothing(unfinished):
    decoder = KeyDecoder()
    assert decoder.feed(unfinished, 0) + decoder.feed(b"25", 1) == ["2", "5"]


def test_a_reply_split_after_its_escape_is_still_a_reply():
    decoder = KeyDecoder()
    assert decoder.feed(b"\x1b", 0) + decoder.feed(b"[24;80R", 5) == [CursorReport(80, 24)]


def test_characters_in_each_set():
    assert decoded(b"\x82\xfd") == ["é", "²"]
    assert decoded("é²".encode(), "utf-8") == ["é", "²"]
    assert decoded(b"2\xfd5", "utf-8") == ["2", "\ufffd", "5"]
