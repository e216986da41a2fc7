"""The bulletins for a web site: self-contained pages, and JSON."""

import html
from typing import Any

import msgspec

from door.bulletins.cup import bracket_data, bracket_table
from door.bulletins.highlights import CUP_LABEL, FRONT_TITLE, LEADERS_TITLE, UNCLAIMED, highlights
from door.bulletins.layout import NEWS_TITLE, NO_NEWS, emblem
from door.scores import Line, ScoreList, Scores
from door.short_titles import short_title
from door.text import PERCENT_CODE, visible
from door.ui.drawing.dice import PIPS

_STYLE = """
*{box-sizing:border-box}
body{margin:0;padding:2.5rem 1rem;min-height:100vh;color:#f3eee0;
font:1rem/1.45 system-ui,sans-serif;
background:#082a1c radial-gradient(90rem 44rem at 50% 0,#17704a,#082a1c) no-repeat}
h1,h2{font-family:Georgia,"Times New Roman",serif;margin:0;overflow-wrap:anywhere}
h1{font-size:clamp(1.8rem,6vw,3.2rem);color:#ffd95e;text-shadow:0 3px 0 #0006}
h2{font-size:1.3rem;color:#ffd95e}
header{text-align:center;margin-bottom:2rem}
header p{margin:.3rem 0 0;color:#cfe8d8}
svg{width:3.4rem;margin:.4rem;filter:drop-shadow(3px 4px 0 #0007);rotate:-11deg}
svg+svg{rotate:5deg}svg+svg+svg{rotate:17deg}
main{max-width:70rem;margin:auto;columns:28rem;column-gap:1.4rem}
main.alone{max-width:40rem;columns:1}
section{break-inside:avoid;margin:0 0 1.4rem;padding:1.1rem 1.2rem;border-radius:.8rem;
background:#04150ed9;border:1px solid #d9b64a55;border-top:3px solid #d9b64a}
.note{margin:.1rem 0 .7rem;font-size:.87rem;color:#9fc9b1}
.empty{margin:0;padding:1rem;text-align:center;font-style:italic;color:#cfe8d8;
border:1px dashed #fff3;border-radius:.5rem}
table{width:100%;border-collapse:collapse}
tr{border-top:1px solid #ffffff17}
td{padding:.36rem .3rem}
.rank{width:2.2rem}
.rank b{display:block;width:1.6rem;line-height:1.6rem;border-radius:50%;text-align:center;
font-size:.85rem;color:#9fc9b1}
.rank .r1,.rank .r2,.rank .r3{color:#201700;background:#ffd95e}
.rank .r2{background:#d5dbe0}.rank .r3{background:#d99a5b}
.name{overflow-wrap:anywhere}
small{display:inline-block;margin-left:.4rem;font-size:.8rem;color:#9fc9b1}
.value{text-align:right;white-space:nowrap;font-weight:700;color:#ffd95e;
font-variant-numeric:tabular-nums}
.day{width:4rem;white-space:nowrap;vertical-align:top;color:#9fc9b1}
.bracket{table-layout:fixed;margin-bottom:.8rem;font-size:.8rem}
.bracket s,.bracket span{display:block;overflow:hidden;text-overflow:ellipsis;white-space:nowrap}
.bracket tr{border:0}.bracket th{color:#9fc9b1}.bracket td{border:1px solid #d9b64a55}
.bracket b{color:#ffd95e}.bracket s{color:#9fc9b1}
h2+table,h2+.empty{margin-top:.6rem}
"""
_FRONT_STYLE = """
body{padding:1rem}header{margin-bottom:1rem}svg{width:2.6rem}
main{display:flex;flex-wrap:wrap;gap:1rem;max-width:70rem}
section{flex:1 1 18rem;min-width:0;margin:0;padding:.8rem 1rem}
#leaders,#news{flex:1 1 28rem}
#leaders td{padding:.2rem .3rem}
.list{width:8rem;color:#9fc9b1}i{color:#cfe8d8}
"""
_HALL_HEAD = """<link rel="icon" href="static/icon.svg">
<link rel="stylesheet" href="static/styles/theme.css">
<link rel="stylesheet" href="static/scores.css">"""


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
    rows = list(map(_leader, best.others))
    if best.cup:
        rows.append(f'<td class="list">{CUP_LABEL}</td><td colspan="2">{_text(best.cup)}</td>')
    leaders = _section("leaders", LEADERS_TITLE, _table(rows, ""))
    sections = [*map(_podium, best.featured), leaders, _news(best.news)]
    head = f"<style>{_STYLE}{_FRONT_STYLE}</style>"
    lines = [
        {"list": each.key, **msgspec.structs.asdict(line)}
        for each in (*best.featured, *best.others)
        for line in each.lines
    ]
    return {
        "front.html": _page(scores, "front", FRONT_TITLE, sections, head),
        "front.json": _json(
            scores, "front", FRONT_TITLE, lines=lines, cup=best.cup, news=_items(best.news)
        ),
    }


def _podium(listed: ScoreList) -> str:
    rows = [_entry(msgspec.structs.replace(line, detail="")) for line in listed.lines]
    return _section(listed.key, listed.title, _table(rows, f"{listed.when_empty} Be the first!"))


def _leader(listed: ScoreList) -> str:
    title = f'<td class="list">{_text(short_title(listed))}</td>'
    if not listed.lines:
        return f'{title}<td colspan="2"><i>{UNCLAIMED}</i></td>'
    name, shown = _text(listed.lines[0].name), _text(listed.lines[0].shown)
    return f'{title}<td class="name">{name}</td><td class="value">{shown}</td>'


def _items(news: list[tuple[str, str]]) -> list[dict[str, str]]:
    return [{"day": day, "text": text} for day, text in news]


def hall_page(scores: Scores) -> bytes:
    """Every list, for the hall's own web port, where it has the page's stylesheets."""
    sections = [*(_list(scores, each) for each in scores.lists), _news(scores.news)]
    link = '<a href="./">Come in and play</a>\n'
    return _page(scores, "index", "High scores", sections, head=_HALL_HEAD, link=link)


def _json(scores: Scores, key: str, title: str, **rest: Any) -> bytes:
    fields = {"hall": scores.hall, "season": scores.season, "key": key, "title": title, **rest}
    text = msgspec.json.format(msgspec.json.encode(fields), indent=1)
    for code in b"|@%<":  # the same strings to a parser, and no codes if a board displays the file
        text = text.replace(bytes([code]), b"\\u%04x" % code)
    return text + b"\n"


def _text(text: str) -> str:
    return PERCENT_CODE.sub(lambda code: f"&#37;{code[0][1:]}", html.escape(visible(text)))


def _page(
    scores: Scores,
    key: str,
    title: str,
    sections: list[str],
    head: str = f"<style>{_STYLE}</style>",
    link: str = "",
) -> bytes:
    return f"""<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{_text(title)} - {_text(scores.hall)}</title>
{head}
</head>
<body>
<header>
{"".join(map(_die, emblem(key)))}
<h1>{_text(scores.hall)}</h1>
<p>{_text(scores.season)}</p>
{link}</header>
<main{' class="alone"' if len(sections) == 1 else ""}>
{"".join(sections)}</main>
</body>
</html>
""".encode()


def _die(face: int) -> str:
    pips = "".join(f'<circle cx="{20 + 9 * x}" cy="{20 + 9 * y}" r="3.6"/>' for x, y in PIPS[face])
    return (
        f'<svg viewBox="0 0 40 40" fill="{"#b3202a" if face == 1 else "#1b1b1b"}" '
        f'aria-hidden="true"><rect width="40" height="40" rx="8" fill="#fbf7ea"/>{pips}</svg>'
    )


def _list(scores: Scores, listed: ScoreList) -> str:
    note = f'<p class="note">{_text(listed.note)}</p>\n'
    if listed.key == "cup" and scores.cup and scores.cup.last_eight:
        note += bracket_table(scores.cup.last_eight, _text)
    rows = [_entry(line) for line in listed.lines]
    return _section(listed.key, listed.title, note + _table(rows, listed.when_empty))


def _entry(line: Line) -> str:
    detail = f" <small>{_text(line.detail)}</small>" if line.detail else ""
    return (
        f'<td class="rank"><b class="r{line.rank or 0}">{line.rank or "★"}</b></td>'
        f'<td class="name">{_text(line.name)}{detail}</td>'
        f'<td class="value">{_text(line.shown)}</td>'
    )


def _news(items: list[tuple[str, str]]) -> str:
    rows = [
        f'<td class="day">{_text(day)}</td><td class="name">{_text(text)}</td>'
        for day, text in items
    ]
    return _section("news", NEWS_TITLE, _table(rows, NO_NEWS))


def _table(rows: list[str], when_empty: str) -> str:
    if not rows:
        return f'<p class="empty">{_text(when_empty)}</p>'
    return "<table>\n" + "".join(f"<tr>{row}</tr>\n" for row in rows) + "</table>"


def _section(key: str, title: str, body: str) -> str:
    return f'<section id="{_text(key)}">\n<h2>{_text(title)}</h2>\n{body}\n</section>\n'
