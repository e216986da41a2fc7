"""Typing a line for the wall, or for the lobby's chat."""

from door.base.text import tidy
from door.call.asking import ask, forgiving
from door.call.call import Call
from door.features.wall.service import posts
from door.features.wall.service.posts import Place
from door.ui.input.keys import ESCAPE
from door.ui.prompt import SEND, Choice, Prompt

# As at the tables. After a letter, the start of the line might be taken for the rest of its word.
SPEAK = '"'


async def ask_and_post(call: Call, place: Place, prompt: Prompt) -> str:
    """Returns the line, or "" if they thought better of it. A refused line stays, to be mended."""
    draft = ""
    while (typed := await ask(call, prompt, draft=draft)) != ESCAPE and (draft := tidy(typed)):
        with forgiving(call):
            await posts.add(call.player, place, draft)
            return draft
    return ""


def line_prompt(label: str, longest: int, *notes: Choice) -> Prompt:
    offered = SEND, Choice(ESCAPE, "never mind"), *notes
    return Prompt(label, offered, entry="text", longest=longest)
