"""Telling a bulletin from a sysop's own file of the same name, by what it holds.

These shapes fit every release's files. If a layout changes, add its shape and keep the old one.
"""

import re

from door.features.bulletins.formats import without_sauce

_COLOUR_CODE = re.compile(rb"\x1b\[[0-9;]*m|\|[0-9]{2}|[\x01\x03].")
_SEASON = r"Season\b.*\."
_BANNER = r"(={79}\n.*\n\n.*\n={79}\n|(.{36} *░░▒▒▓▓█.*\n){5})"
_TEXT = re.compile(rf"(?={_BANNER})(.*\n  The weekly cup\b(.*\n)+|(.*\n)+ *{_SEASON}\n)")
_HTML = re.compile(
    r'<!DOCTYPE html>\n<html lang="en">\n<head>\n(<meta .*\n){2}<title>.*\n<style>\n[^<]*</style>\n'
    r'</head>\n<body>\n<header>\n<svg viewBox="0 0 40 40".*\n<h1>.*\n'
    rf"<p>{_SEASON}</p>\n</header>\n<main.*\n(.*\n)+</main>\n</body>\n</html>\n"
)
_JSON = re.compile(rf'{{\n "hall": .*\n "season": "{_SEASON}",\n "key": .*\n "title": (.*\n)+}}\n')


def is_ours(name: str, content: bytes) -> bool:
    if not content.strip(b"\0"):  # what a power cut leaves of one
        return True
    # An upload or a checkout may have changed the line ends.
    content = without_sauce(content).replace(b"\r\n", b"\n")
    if name.endswith((".html", ".json")):
        shape = _HTML if name.endswith(".html") else _JSON
        return bool(shape.fullmatch(content.decode(errors="replace")))
    return bool(_TEXT.fullmatch(_COLOUR_CODE.sub(b"", content).decode("cp437")))
