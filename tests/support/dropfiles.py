"""The hosts' sample drop files, and edited copies of them."""

from pathlib import Path

CASES = Path(__file__).parents[1] / "cases" / "dropfiles"


def edited(case, changes):
    """The file's bytes, with these lines (numbered from 1) replaced."""
    lines = (CASES / case).read_bytes().splitlines()
    for line, text in changes.items():
        lines[line - 1] = text.encode("cp437")
    return b"".join(line + b"\r\n" for line in lines)


def write_door32(folder, alias="Pip", *, name="Pip Varga", number=7, minutes=30, ansi=True):
    changes = {5: str(number), 6: name, 7: alias, 9: str(minutes), 10: str(int(ansi))}
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "door32.sys").write_bytes(edited("mystic-handle-zero/door32.sys", changes))
    return folder / "door32.sys"


def write_bbsdev(folder, changes=None):
    lines = (CASES.parent / "bbsdev/BBSDEV.DRP").read_bytes().splitlines()
    for line, text in (changes or {}).items():
        lines[line - 1] = text.encode()
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "BBSDEV.DRP").write_bytes(b"".join(line + b"\r\n" for line in lines))
    return folder / "BBSDEV.DRP"
