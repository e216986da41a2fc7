"""What a host's entry is made from, and what it comes to."""

import json
import shlex
from pathlib import PurePath, PureWindowsPath

from msgspec import Struct

from door.base.errors import Problem


class Entry(Struct, frozen=True, kw_only=True):
    menu: str  # where the entry goes, and then the entry
    bulletin: str  # how the host shows one
    warnings: list[str] = []
    files: dict[str, str] = {}  # to write beside the launcher; each has MARK near its top


MARK = "`dicehall sysop setup` rewrites this file."


class Site(Struct, frozen=True):
    name: str  # the hall's
    launcher: PurePath
    data: PurePath
    bulletins: PurePath

    @property
    def is_windows(self) -> bool:
        return isinstance(self.launcher, PureWindowsPath)

    @property
    def program(self) -> str:
        """The launcher, as this system's shell needs it written."""
        path = str(self.launcher)
        if not self.is_windows:
            return shlex.quote(path)
        return f'"{path}"' if set(path) & set(" &()^,;=") else path

    def bulletin(self, suffix: str) -> PurePath:
        return self.bulletins / f"front{suffix}"

    def link(self, suffix: str, path: str) -> str:
        """The command that makes a bulletin appear at `path`, under the host's own folder."""
        if self.is_windows:
            return f'mklink {PureWindowsPath(path)} "{self.bulletin(suffix)}"'
        return f"ln -s {shlex.quote(str(self.bulletin(suffix)))} {path}"


def quoted(text: object) -> str:
    """As a string of JSON, HJSON or TOML."""
    return json.dumps(str(text), ensure_ascii=False)


def refuse_any(path: PurePath, host: str, *parts: str) -> None:
    for part in parts:
        if part in str(path).lower():
            raise Problem(
                f"{host} would misread the {part.strip() or 'space'} in {path}. "
                "Give --config and --data another folder."
            )


def length_warnings(command: str, host: str, longest: int) -> list[str]:
    if len(command.encode()) <= longest:
        return []
    return [
        f"{host} takes commands of up to {longest} characters, and this one has "
        f"{len(command.encode())}. Give --config a file in a folder with a shorter path."
    ]
