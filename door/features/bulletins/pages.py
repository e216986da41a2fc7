"""Every bulletin, ready for the text formats."""

from collections.abc import Callable

from msgspec.structs import replace

from door.base.text import printable
from door.features.bulletins.front import front_page
from door.features.bulletins.layout import Page, list_pages
from door.features.bulletins.supplements import supplement
from door.features.scores.catalogue import Line, Scores


def pages(scores: Scores, spell: Callable[[str], str] = printable) -> dict[str, Page]:
    """By the name of their files. Spelling may lengthen a name, so it comes before the layout."""
    scores = _spelt(scores, spell)
    found = {"front": front_page(scores), **list_pages(scores)}
    for listed in scores.lists:
        if (more := supplement(listed)) and (page := more.page(scores.hall, spell)):
            found[listed.key] = page
    return found


def _spelt(scores: Scores, spell: Callable[[str], str]) -> Scores:
    def spelt_line(line: Line) -> Line:
        return replace(line, name=spell(line.name), detail=spell(line.detail))

    lists = [
        replace(each, note=spell(each.note), lines=list(map(spelt_line, each.lines)))
        for each in scores.lists
    ]
    news = [(day, spell(text)) for day, text in scores.news]
    return replace(scores, hall=spell(scores.hall), lists=lists, news=news)
