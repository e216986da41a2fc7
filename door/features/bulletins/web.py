"""The bulletins for a web site: self-contained pages, and JSON."""

from functools import cache
from pathlib import Path
from typing import Any

import msgspec
from jinja2 import Environment, FileSystemLoader, StrictUndefined
from msgspec.structs import replace

from door.base.text import PERCENT_CODE, visible
from door.features.bulletins.front import FRONT_TITLE, LEADERS_TITLE, UNCLAIMED, highlights
from door.features.bulletins.layout import NEWS_TITLE, NO_NEWS, emblem
from door.features.bulletins.supplements import supplement
from door.features.scores.catalogue import Line, ScoreList, Scores
from door.ui.drawing.dice import PIPS

_PAGE = Path(__file__).parent / "templates/page.html"
_LINE_FIELDS = ("rank", "name", "value", "shown", "detail")  # that are published
_SECTIONS = _PAGE.with_name("sections.html")


def files(scores: Scores) -> dict[str, bytes]:
    found, sections = {}, []
    for listed in scores.lists:
        sections.append(_list(listed))
        found[f"{listed.key}.html"] = _page(scores, listed.key, listed.title, sections[-1:])
        more = supplement(listed)
        fields = {"note": listed.note, "lines": list(map(_fields, listed.lines))}
        found[f"{listed.key}.json"] = _json(
            scores, listed.key, listed.title, **fields, **(more.data() if more else {})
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
    rows = [(each.label, next(iter(each.lines), None)) for each in best.others]
    rows += best.notices.values()
    notices = {key: sentence for key, (_, sentence) in best.notices.items()}
    leaders = macros(_SECTIONS).leaders(LEADERS_TITLE, rows, UNCLAIMED)
    sections = [
        *(_list(_podium(each)) for each in best.featured),
        leaders,
        _news(best.news),
    ]
    lines = [
        {"list": each.key, **_fields(line)}
        for each in (*best.featured, *best.others)
        for line in each.lines
    ]
    return {
        "front.html": _page(scores, "front", FRONT_TITLE, sections),
        "front.json": _json(
            scores, "front", FRONT_TITLE, lines=lines, **notices, news=_items(best.news)
        ),
    }


def _podium(listed: ScoreList) -> ScoreList:
    lines = [replace(line, detail="") for line in listed.lines]
    return replace(listed, note="", lines=lines, when_empty=f"{listed.when_empty} Be the first!")


def _fields(line: Line) -> dict[str, Any]:
    return {field: getattr(line, field) for field in _LINE_FIELDS}


def _items(news: list[tuple[str, str]]) -> list[dict[str, str]]:
    return [{"day": day, "text": text} for day, text in news]


def hall_page(scores: Scores) -> bytes:
    """Every list, for the hall's own web port, where it has the page's stylesheets."""
    sections = [*(_list(each) for each in scores.lists), _news(scores.news)]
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
    return _render(_PAGE, **values, faces=emblem(key), pips=PIPS, is_served=is_served)


def _list(listed: ScoreList) -> str:
    more = supplement(listed)
    section: str = macros(_SECTIONS).score_list(listed, more.html() if more else "")
    return section


def _news(items: list[tuple[str, str]]) -> str:
    section: str = macros(_SECTIONS).news(NEWS_TITLE, items, NO_NEWS)
    return section


def _render(template: Path, **values: Any) -> bytes:
    page = _environment(template.parent).get_template(template.name).render(values)
    # The same text to a browser, and no codes if a board displays the file.
    return PERCENT_CODE.sub(lambda code: f"&#37;{code[0][1:]}", page).encode()


def macros(template: Path) -> Any:
    """Each returns markup, which another template takes as it is."""
    return _environment(template.parent).get_template(template.name).module


@cache
def _environment(folder: Path) -> Environment:
    """Every value that goes into a template is escaped."""
    return Environment(
        loader=FileSystemLoader(folder),
        autoescape=True,
        finalize=lambda value: visible(value) if type(value) is str else value,  # not markup
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
        auto_reload=False,
    )
