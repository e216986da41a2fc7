"""Starting a door with as little as can be loaded, since it starts afresh for every caller.

`door.py` defines the arguments. This reads only those that are plainly right, and leaves all else
to click, which explains mistakes. A test holds the two together.
"""

import gc
import re
import sys
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from importlib.util import find_spec
from pathlib import Path
from typing import Any

CHARSETS = ("auto", "cp437", "utf-8")


def _number(text: str) -> int:
    if not re.fullmatch("[0-9]{1,9}", text):
        raise ValueError(text)
    return int(text)


def _port_or_path(text: str) -> int | Path:
    if "/" in text:
        return Path(text)
    if not 1 <= _number(text) <= 65535:
        raise ValueError(text)
    return int(text)


def _charset(text: str) -> str:
    if text not in CHARSETS:
        raise ValueError(text)
    return text


OPTIONS: dict[str, tuple[str, Callable[[str], object]]] = {
    "--socket": ("socket", _number),
    "--connect": ("connect", _port_or_path),
    "--user": ("user", str),
    "--node": ("node", _number),
    "--charset": ("charset", _charset),
    "--trial": ("trial", Path),
    "--config": ("config_file", Path),
    "--data": ("data", Path),
}
VARIABLES = {"path": "BBSDEV_DRP", "trial": "DICEHALL_TRIAL", "user": "DICEHALL_USER"}
# asyncio and msgspec load these if they can, and do without if not. A door's loop speaks no TLS.
_OPTIONAL = ("ssl", "typing_extensions")


def read_arguments(words: list[str], environment: Mapping[str, str]) -> dict[str, Any] | None:
    """What click would make of a `door` command line; None if that is left to click."""
    if words[:1] != ["door"]:
        return None
    given: dict[str, Any] = {name: None for name, _ in OPTIONS.values()}
    for name, variable in VARIABLES.items():
        text = environment.get(variable) or None
        given[name] = Path(text) if text and name != "user" else text
    try:
        given |= _read_words(iter(words[1:]))
    except ValueError:
        return None
    has_two_lines = given["socket"] is not None and given["connect"] is not None
    return None if given["path"] is None or has_two_lines else given


def _read_words(words: Iterator[str]) -> dict[str, object]:
    given: dict[str, object] = {}
    for word in words:
        option, equals, value = word.partition("=")
        if option in OPTIONS:
            text = value if equals else next(words, None)
            if text is None:
                raise ValueError(word)
            name, convert = OPTIONS[option]
            given[name] = convert(text)
        elif word.startswith("-") or "path" in given:
            raise ValueError(word)
        else:
            given["path"] = Path(word)
    return given


def run(given: dict[str, Any]) -> int:
    """Returns the exit status."""
    _hash_without_openssl()
    with _no_garbage_collection(), _without(_OPTIONAL):
        from door.bbs.run import Arguments, run_door
    return run_door(Arguments(**given))


def _hash_without_openssl() -> None:
    """OpenSSL takes 4 MB, for a few hashes that most builds of Python can make themselves."""
    own = {"_md5", "_sha1", "_sha3", "_blake2"}
    own |= {"_sha2"} if sys.version_info >= (3, 12) else {"_sha256", "_sha512"}
    if all(map(find_spec, own)):
        sys.modules.setdefault("_hashlib", None)  # type: ignore[arg-type]


@contextmanager
def _no_garbage_collection() -> Iterator[None]:
    """Modules last as long as the process, so they are not examined now, or later."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()


@contextmanager
def _without(modules: tuple[str, ...]) -> Iterator[None]:
    """Meanwhile, importing one of these fails as if it were not installed."""
    hidden = [name for name in modules if name not in sys.modules]
    sys.modules.update(dict.fromkeys(hidden))  # type: ignore[arg-type]
    try:
        yield
    finally:
        for name in hidden:
            del sys.modules[name]
