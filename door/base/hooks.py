"""How the rest of the hall reaches the features, without importing any."""

from collections.abc import Callable, Iterable
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from typing import Generic, ParamSpec, TypeVar

P = ParamSpec("P")
T = TypeVar("T")

_features: tuple[str, ...] = ()


def install(features: Iterable[str]) -> None:
    """Name the features' packages, in the order in which they are told of anything."""
    global _features
    _features = tuple(features)


def load(file: str) -> tuple[str, ...]:
    """Import the file of that name in each feature that has one. Returns those modules' names."""
    return _load(_features, file)


@cache
def _load(features: tuple[str, ...], file: str) -> tuple[str, ...]:
    names = (f"{feature}.{file}" for feature in features)
    return tuple(import_module(name).__name__ for name in names if find_spec(name))


class Hook(Generic[P, T]):
    """Something that features are told or asked. Calling it returns each one's answer.

    A feature's handler stands in its `file`, which is loaded at the first call.
    """

    def __init__(self, file: str) -> None:
        self._file = file
        self._handlers: dict[str, Callable[P, T]] = {}  # by module

    def handler(self, function: Callable[P, T]) -> Callable[P, T]:
        module = function.__module__
        if not module.endswith(f".{self._file}") or module in self._handlers:
            raise TypeError(f"{function} must be the hook's one handler in its {self._file}.py")
        self._handlers[module] = function
        return function

    def __call__(self, *args: P.args, **kwargs: P.kwargs) -> list[T]:
        handlers = self._handlers
        return [handlers[name](*args, **kwargs) for name in load(self._file) if name in handlers]
