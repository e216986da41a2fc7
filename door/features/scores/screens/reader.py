"""Turning through the high scores, or going straight to one list from any page."""

from door.call.call import Call
from door.call.reading import read_pages
from door.features.ratings.service import grade_player
from door.features.scores.screens.index import INDEX_KEY, NEWS_KEY, index_pages, keys_for
from door.features.scores.screens.lists import Viewer, list_page
from door.features.scores.screens.news import news_page
from door.features.scores.service import every_list, score_board_of
from door.ui.parts.text import Plaque
from door.ui.prompt import Choice
from door.ui.spans import dim


async def show_scores(call: Call) -> None:
    player = call.player
    await grade_player(player)
    scores, own = await score_board_of(call.hall).seen_by(
        None if player.is_guest else player.id, player.name
    )
    viewer = Viewer("" if player.is_guest else player.name, call.hall.config.league.board, own)
    lists = every_list(scores)
    keys = keys_for(lists)
    index = index_pages(lists, keys, scores.news, own)
    pages = [*index, *(list_page(each, viewer) for each in lists), news_page(scores.news)]
    page_of = {key: page for page, key in enumerate([*keys, NEWS_KEY], len(index)) if key}
    as_on_a_keyboard = sorted(page_of, key=lambda key: ":" if key == "0" else key)
    jumps = {Choice(key, "a list", on="list", spare=True): page_of[key] for key in as_on_a_keyboard}
    jumps[Choice(INDEX_KEY, "index")] = 0
    for number, page in enumerate(pages):
        page.append(Plaque((dim(scores.season),), say="" if number else scores.season))
    await read_pages(call, "High scores", pages, jumps=jumps)
