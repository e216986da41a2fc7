import subprocess
import sys

from hypothesis import given
from hypothesis import strategies as st

from door.ui.art.reader import COLUMNS, read_art
from tests.support.fuzzing import fuzzed

NUMBERS = st.lists(
    st.sampled_from(
        [b"", b"0", b"1", b"2", b"7", b"5", b"38", b"48:2", b"104", b"47", b"9" * 5000, b"?"]
    )
)
COMMANDS = st.builds(
    lambda numbers, letter: b"\x1b[%b%c" % (b";".join(numbers), letter),
    NUMBERS,
    st.sampled_from(b"ABCDEFGdHfJKsumtnhMN|"),
)
ODDMENTS = [b"\x1b", b"\r\n", b"\t", b"\x0e", b"\xff", b"\xef\xbb\xbf", "█🎲".encode(), b"x" * 80]
SAUCES = st.binary(max_size=123).map(lambda rest: b"COMNT" + b"SAUCE" + rest.ljust(123, b"\x01"))
FILES = st.lists(COMMANDS | st.sampled_from(ODDMENTS) | st.binary(max_size=6) | SAUCES, max_size=30)
# Far above what is needed, and far below what any reading that is not linear would take.
CONFINED = 'ulimit -t 60; ulimit -v 200000; exec "$0" -c "$1"'
READ_THE_WORST = r"""
from door.ui.art.reader import LARGEST_FILE, read_art
for unit in (b"x", b"\x1b[9999Bx", b"\x1b[K\n", b"\x1b[499Bx\x1b[1J\x1b[H\x1b[J", b"\x1b[MB",
        b"\x1b[|", b"\x1b[", b"\x1b[" + b"1; " * 40000):
    assert len(read_art((unit * (LARGEST_FILE // len(unit))))) <= 501
"""


def require_only_cells(lines):
    assert len(lines) <= 501 and all(len(line) == COLUMNS for line in lines)
    for char, colour, paper in {cell for line in lines for cell in line}:
        assert len(char) == 1 and char.isprintable()
        assert colour in range(16) and paper in range(8)


@fuzzed(200)
@given(FILES.map(b"".join), st.integers(0, 130))
def test_nothing_but_cells_comes_out(data, cut):
    require_only_cells(read_art(data))
    require_only_cells(read_art(data[: len(data) - cut]))


def test_the_worst_files_are_read_within_hard_limits():
    subprocess.run(["sh", "-c", CONFINED, sys.executable, READ_THE_WORST], check=True)
