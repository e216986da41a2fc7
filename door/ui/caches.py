"""Caches of what has been drawn. They are sized for a server, where thousands share them."""

from collections.abc import Callable
from functools import lru_cache
from typing import TYPE_CHECKING, Any, TypeVar

if TYPE_CHECKING:
    from functools import _lru_cache_wrapper as Cache

T = TypeVar("T")

_SHARE_FOR_ONE = 32  # a lone caller keeps one part in so many

_caches: "list[tuple[Cache[Any], int]]" = []


def drawing_cache(size: int) -> "Callable[[Callable[..., T]], Cache[T]]":
    """`lru_cache`, but within reach of `trim_for_one_caller`."""

    def cached(draw: Callable[..., T]) -> "Cache[T]":
        cache = lru_cache(maxsize=size)(draw)
        _caches.append((cache, size // _SHARE_FOR_ONE))
        return cache

    return cached


def trim_for_one_caller() -> None:
    """Empty those that have outgrown a door, where memory is dearer than drawing again."""
    for cache, most in _caches:
        if cache.cache_info().currsize > most:
            cache.cache_clear()
