"""Copy the games' rules from their screens into docs/games.md.

python -m scripts.renew_rules
"""

import re
import textwrap
from itertools import groupby
from pathlib import Path

from door.screens.games import screen_for
from engine.games import GAMES

PAGE = Path(__file__).parents[1] / "docs" / "games.md"
BEGIN = "<!-- From the games' screens. Edit those, and run: python -m scripts.renew_rules -->\n"
END = "<!-- End of the games' rules. -->\n"
_KEY = re.compile(r"\{([^}]+)\}")


def renewed(page: str) -> str:
    before, begin, rest = page.partition(BEGIN)
    _, end, after = rest.partition(END)
    if not (begin and end):
        raise SystemExit(f"{PAGE} must have these two lines, in this order:\n{BEGIN}{END}")
    return f"{before}{BEGIN}\n{_sections()}\n\n{END}{after}"


def _sections() -> str:
    """A section for each game, and then one for each set of games that share a paragraph."""
    said_by: dict[str, list[str]] = {}
    for key, game in GAMES.items():
        for paragraph in screen_for(key).rules:
            said_by.setdefault(paragraph, []).append(game.title)
    sections: dict[tuple[str, ...], list[str]] = {}
    for paragraph, titles in said_by.items():
        sections.setdefault(tuple(titles), []).append(_markdown(paragraph))
    return "\n\n".join(
        "\n\n".join([f"## {_heading(titles)}", *sections[titles]])
        for titles in sorted(sections, key=len)
    )


def _heading(titles: tuple[str, ...]) -> str:
    *others, last = titles
    return f"In {', '.join(others)} and {last}" if others else last


def _markdown(paragraph: str) -> str:
    """On a screen, {X} is a key, and indented lines are a table laid out by hand."""
    blocks = []
    for is_table, lines in groupby(paragraph.splitlines(), lambda line: line.startswith(" ")):
        if is_table:
            rows = (_KEY.sub(r"\1", line).removeprefix("  ") for line in lines)
            blocks.append("\n".join(["```text", *rows, "```"]))
        else:
            blocks.append(_wrapped(_KEY.sub(r"`\1`", " ".join(lines))))
    return "\n\n".join(blocks)


def _wrapped(text: str) -> str:
    return textwrap.fill(text, 112, break_on_hyphens=False)


if __name__ == "__main__":
    PAGE.write_text(renewed(PAGE.read_text("utf-8")), "utf-8")
