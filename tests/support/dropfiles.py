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


def vision3_file(name, minutes, alias="Pip"):
    """In the shape that ViSiON/3 writes. It gives a user with no time limit 0 minutes."""
    seconds, day, phone = minutes * 60, "01-01-1971", "00-0000-0000"
    fields = {
        "DOOR32.SYS": f"0|0|38400|The Attic|7|Pip Varga|{alias}|50|{minutes}|1|3",
        "DORINFO1.DEF": "The Attic|Sysop| |COM1|115200 BAUD,N,8,1|0|Pip|Varga|Lowtown|1|50|"
        f"{minutes}|-1",
        "CHAIN.TXT": f"7|{alias}|Pip Varga|NONE|2|M|0|01/01/71|80|25|50|0|0|1|1|{seconds}|.|.|"
        "NOLOG|9600|1|The Attic|Sysop|0|0|0|0|0|0|8N1",
        "DOOR.SYS": f"COM1:|38400|8|3|38400|Y|N|Y|Y|Pip Varga|Lowtown|{phone}|{phone}|SECRET|50|9|"
        f"{day}|{seconds}|255|GR|25|N||||7||0|0|0|99999|{day}|||The Attic|{alias}|none|Y|N|Y|7|0|"
        f"{day}|00:00|00:00|32768|0|0|0|None.|0|0",
    }[name]
    return f"{fields}|".replace("|", "\r\n").encode()
