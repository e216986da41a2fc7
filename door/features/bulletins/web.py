"""The bulletins for a web site: self-contained pages, and JSON."""

from pathlib import Path
from typing import Any

import msgspec
from msgspec.structs import asdict, replace

from door.features.bulletins.highlights import (
    CUP_LABEL,
    FRONT_TITLE,
    LEADERS_TITLE,
    UNCLAIMED,
    highlights,
)
from door.features.bulletins.layout import NEWS_TITLE, NO_NEWS, emblem
from door.features.bulletins.templating import macros, render
from door.features.cup.bulletin import bracket_data, bracket_table
from door.features.scores.lists import Line, ScoreList, Scores
from door.features.scores.short_titles import short_title
from door.ui.drawing.dice import PIPS

_PAGE = Path(__file__).parent / "templates/page.html"
_SECTIONS = _PAGE.with_name("sections.html")


def files(scores: Scores) -> dict[str, bytes]:
    found, sections = {}, []
    for listed in scores.lists:
        sections.append(_list(scores, listed))
        found[f"{listed.key}.html"] = _page(scores, listed.key, listed.title, sections[-1:])
        more = bracket_data(scores.cup) if listed.key == "cup" and scores.cup else {}
        found[f"{listed.key}.json"] = _json(
            scores, listed.key, listed.title, note=listed.note, lines=listed.lines, **more
        )
    sections.append(_news(scores.news))
    return found | {
        "news.html": _page(scores, "news", NEWS_TITLE, sections[-1:]),
        "news.json": _json(scores, "news", NEWS_TITLE, lines=_items(scores.news)),
        **_front(scores),
        "index.html": _page(scores, "index", "High scores", sections),
    }


def _front(scores: Scores) -> dict[str, bytes]:
    best = highlights(scores)
    rows: list[tuple[str, Line | str | None]]
    rows = [(short_title(each), next(iter(each.lines), None)) for each in best.others]
    if best.cup:
        rows.append((CUP_LABEL, best.cup))
    leaders = macros(_SECTIONS).leaders(LEADERS_TITLE, rows, UNCLAIMED)
    sections = [
        *(_list(scores, _podium(each)) for each in best.featured),
        leaders,
        _news(best.news),
    ]
    lines = [
        {"list": each.key, **asdict(line)}
        for each in (*best.featured, *best.others)
        for line in each.lines
    ]
    return {
        "front.html": _page(scores, "front", FRONT_TITLE, sections),
        "front.json": _json(
            scores, "front", FRONT_TITLE, lines=lines, cup=best.cup, news=_items(best.news)
        ),
    }


def _podium(listed: ScoreList) -> ScoreList:
    lines = [replace(line, detail="") for line in listed.lines]
    return replace(listed, note="", lines=lines, when_empty=f"{listed.when_empty} Be the first!")


def _items(news: list[tuple[str, str]]) -> list[dict[str, str]]:
    return [{"day": day, "text": text} for day, text in news]


def hall_page(scores: Scores) -> bytes:
    """Every list, for the hall's own web port, where it has the page's stylesheets."""
    sections = [*(_list(scores, each) for each in scores.lists), _news(scores.news)]
    return _page(scores, "index", "High scores", sections, is_served=True)


def _json(scores: Scores, key: str, title: str, **rest: Any) -> bytes:
    fields = {"hall": scores.hall, "season": scores.season, "key": key, "title": title, **rest}
    text = msgspec.json.format(msgspec.json.encode(fields), indent=1)
    for code in b"|@%<":  # the same strings to a parser, and no codes if a board displays the file
        text = text.replace(bytes([code]), b"\\u%04x" % code)
    return text + b"\n"


def _page(
    scores: Scores, key: str, title: str, sections: list[str], *, is_served: bool = False
) -> bytes:
    values = {"scores": scores, "key": key, "title": title, "sections": sections}
    return render(_PAGE, **values, faces=emblem(key), pips=PIPS, is_served=is_served)


def _list(scores: Scores, listed: ScoreList) -> str:
    last_eight = listed.key == "cup" and scores.cup and scores.cup.last_eight
    section: str = macros(_SECTIONS).score_list(
        listed, bracket_table(last_eight) if last_eight else ""
    )
    return section


def _news(items: list[tuple[str, str]]) -> str:
    section: str = macros(_SECTIONS).news(NEWS_TITLE, items, NO_NEWS)
    return section
