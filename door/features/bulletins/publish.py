"""From the database to the bulletin folder."""

import time
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

from msgspec.structs import replace

from door.base.config import Config
from door.base.hooks import Hook
from door.base.text import printable, to_ascii
from door.db import locks
from door.db.connect import open_in_memory, open_to_read, transaction
from door.features.bulletins import formats, web
from door.features.bulletins.folder import in_the_way, replace_files
from door.features.bulletins.front import front_page
from door.features.bulletins.layout import Page, list_pages
from door.features.bulletins.supplements import supplement
from door.features.scores.catalogue import Line, Scores, gather

_LONGEST_WAIT = 0.5  # a door refreshes on its way out, with its caller's board waiting

# For `bulletins`, which may run with no hall open: do what one would do in the background.
catching_up = Hook[[Config], None]("upkeep")


def refresh(config: Config, now: float) -> None:
    """Bring the bulletins up to date, or raise Problem and leave them as they were."""
    publish(config, now, _LONGEST_WAIT)


def publish(config: Config, now: float, wait: float) -> Scores:
    deadline = time.monotonic() + wait
    # Read under the lock too, or an older reading could replace a newer one.
    with locks.holding(config, "bulletins", wait):
        scores = read_scores(config, now, deadline)
        write_bulletins(config, scores)
    return scores


def read_scores(config: Config, now: float, deadline: float) -> Scores:
    db = open_to_read(config, until=deadline)
    with closing(db), transaction(db, config) as tx:
        tx.now = now
        return gather(tx)


def write_bulletins(config: Config, scores: Scores) -> None:
    replace_files(Path(config.bulletins.folder), _files(scores), config.data)


def scores_of_a_new_hall(config: Config) -> Scores:
    with closing(open_in_memory(config)) as db, transaction(db, config) as tx:
        return gather(tx)


def files_left_alone(config: Config, scores: Scores) -> list[str]:
    """A sentence for each bulletin that is not written, as another file has its name."""
    return [
        f"{file} is not one of the hall's bulletins, so it is left as it is."
        for file in in_the_way(Path(config.bulletins.folder), _files(scores))
    ]


def _files(scores: Scores) -> dict[str, bytes]:
    files, in_ascii = {}, pages(scores, to_ascii)
    for key, page in pages(scores).items():
        files[f"{key}.ans"] = formats.ans(page, scores.as_of)
        files[f"{key}.txt"] = files[f"{key}.asc"] = formats.txt(in_ascii[key])
        files[f"{key}.pipe"] = formats.pipe(page)
        files[f"{key}.msg"] = formats.msg(page)
        files[f"{key}.wwiv"] = formats.wwiv(page)
    return files | web.files(scores)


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
