"""Text with its colours beside it and never inside it, so that no name can be markup."""

import re
from collections.abc import Iterable

from door.ui.caches import drawing_cache
from door.ui.colours import CYAN, GREY, WHITE, YELLOW

Span = str | tuple[str, int]  # a bare string is white
Spans = tuple[Span, ...]

_MONEY = re.compile(r"([+-]?\$\d(?:[\d,.]*\d)?)")


def key(text: str) -> Span:
    return text, CYAN


def money(text: str) -> Span:
    return text, YELLOW


def dim(text: str) -> Span:
    return text, GREY


def text_of(spans: Iterable[Span]) -> str:
    return "".join(span if isinstance(span, str) else span[0] for span in spans)


@drawing_cache(4096)
def with_money(sentence: str, colour: int = WHITE) -> Spans:
    """The sentence, with every sum in it in yellow."""
    parts = enumerate(_MONEY.split(sentence))
    return tuple(money(part) if index % 2 else (part, colour) for index, part in parts if part)


def with_keys(text: str) -> Spans:
    """Our own text, with {keys} picked out. Never give it a caller's."""
    spans: list[Span] = []
    for index, part in enumerate(re.split(r"[{}]", text)):
        spans += [key(part)] if index % 2 else with_money(part)
    return tuple(spans)


def without_braces(text: str) -> str:
    return re.sub("[{}]", "", text)
