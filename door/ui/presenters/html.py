"""Presenting pages as data, which the browser's page draws with `static/parts/page.js`."""

from typing import Any

from msgspec import to_builtins
from msgspec.structs import replace

from door.ui.drawing.dice import HIDDEN
from door.ui.page import Page
from door.ui.parts.dice import Hand
from door.ui.parts.part import Part, Scenery
from door.ui.prompt import Prompt, key_name

Data = dict[str, Any]


def present(page: Page) -> Data:
    """Ready for JSON."""
    return {
        "title": page.title,
        "felt": page.felt,
        "parts": [_part(part) for part in page.parts if not isinstance(part, Scenery)],
        "prompt": _prompt(page.prompt) if page.prompt else None,
        "typed": page.typed,
    }


def _part(part: Part) -> Data:
    if isinstance(part, Hand) and part.rolling:
        faces = (HIDDEN if at in part.rolling else face for at, face in enumerate(part.faces))
        part = replace(part, faces=tuple(faces))
    return {**to_builtins(part), "words": list(part.words())}


def _prompt(prompt: Prompt) -> Data:
    return {
        "label": prompt.label,
        "entry": prompt.entry,
        "any_key": prompt.any_key,
        "escape": prompt.escape,
        "choices": [
            {
                "key": choice.key,
                "name": key_name(choice),
                "does": choice.does,
                "how": choice.how,
                "on": choice.on,
            }
            for choice in prompt.choices
        ],
    }
