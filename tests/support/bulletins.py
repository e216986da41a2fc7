"""Reading a bulletin as a board would show it."""

import re

import pyte

from door.features.bulletins.folder import is_ours

ANSI_ORDER = ["black", "red", "green", "brown", "blue", "magenta", "cyan", "white"]
PC_ORDER = ["black", "blue", "green", "cyan", "red", "magenta", "brown", "white"]


def read_ans(raw):
    text = raw.partition(b"\x1a")[0].decode("cp437")
    screen = pyte.Screen(80, text.count("\n") + 1)
    pyte.Stream(screen).feed(text)
    assert screen.cursor.attrs == screen.default_char
    rows = [[screen.buffer[y][x] for x in range(80)] for y in range(screen.lines - 1)]
    assert all(row[79] == screen.default_char for row in rows)
    known = {"default": "white"}, {"default": "black"}
    return trimmed(
        [(c.data, known[0].get(c.fg, c.fg), c.bold, known[1].get(c.bg, c.bg)) for c in row]
        for row in rows
    )


def read_codes(raw, pattern, obey):
    rows, pen = [], ("white", False, "black")
    for line in raw.decode("cp437").split("\r\n")[:-1]:
        rows.append([])
        for code, char in re.findall(f"{pattern}|(.)", line):
            if code:
                pen = obey(code, *pen)
            else:
                assert char.isprintable() and char not in "|@"
                rows[-1].append((char, *pen))
        assert len(rows[-1]) <= 79
    assert pen == ("white", False, "black")
    return trimmed(rows)


def obey_pipe(code, ink, bold, paper):
    number = int(code)
    if number < 16:
        return PC_ORDER[number % 8], number > 7, paper
    return ink, bold, PC_ORDER[number - 16]


def obey_ctrl_a(code, ink, bold, paper):
    if code in "NH":
        return (ink, True, paper) if code == "H" else ("white", False, "black")
    if code.isdigit():
        return ink, bold, ANSI_ORDER[int(code)]
    return ANSI_ORDER["KRGYBMCW".index(code)], bold, paper


def trimmed(rows):
    rows = list(rows)
    for row in rows:
        while row and (row[-1][0], row[-1][3]) == (" ", "black"):
            row.pop()
    return rows


def text_of(files, key):
    """Once every format is seen to be the same picture, in which no name became a code."""
    assert [name for name in files if not is_ours(name, files[name])] == []
    cells = read_ans(files[f"{key}.ans"])
    assert read_codes(files[f"{key}.pipe"], r"\|(\d\d)", obey_pipe) == cells
    assert read_codes(files[f"{key}.msg"], "\x01(.)", obey_ctrl_a) == cells
    plain = files[f"{key}.txt"].decode("ascii").split("\r\n")[:-1]
    assert len(plain) == len(cells)
    assert all(re.fullmatch(r"[ -?A-{}~]{0,79}", line) for line in plain)
    hearts = re.sub("\x03[0-9]", "", files[f"{key}.wwiv"].decode("cp437")).split("\r\n")[:-1]
    assert len(hearts) == len(cells)
    assert all(len(line) <= 79 and line.isprintable() and "|" not in line for line in hearts)
    return "\n".join("".join(cell[0] for cell in row) for row in cells), "\n".join(plain)
