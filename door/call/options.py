"""What a player has chosen, kept from call to call."""

import asyncio
from collections.abc import Callable
from typing import Any

import msgspec
from msgspec.structs import asdict, replace

from door.ui.console import Console
from door.ui.profile import TerminalOptions
from door.ui.sound import Tune
from engine.levels import STRONGEST

_MOST_TERMINALS = 12
_SAVE_AFTER = 0.5  # seconds, so that a held key is one write


class Chosen(msgspec.Struct, frozen=True, omit_defaults=True):
    """Stored as JSON, so a field is never renamed."""

    sound: bool = True
    delay: float = 0.3  # seconds
    pitch: int = 0
    border: int = 0
    chat: bool = True
    opponent: int = STRONGEST
    match: bool = False  # against a computer's card, in a game that can be played alone
    # The lessons given at each game that they were new to.
    taught: dict[str, tuple[str, ...]] = {}
    terminals: dict[str, TerminalOptions] = {}


class Options:
    def __init__(self, console: Console, on_change: Callable[[], None]) -> None:
        self.chosen = Chosen()
        self._console = console
        self._on_change = on_change
        self._save: Callable[[str], None] | None = None
        self._saving: asyncio.TimerHandle | None = None

    def change(self, **chosen: Any) -> None:
        self.chosen = replace(self.chosen, **chosen)
        self._on_change()
        if self._save and not self._saving:
            self._saving = asyncio.get_running_loop().call_later(_SAVE_AFTER, self.flush)

    def change_terminal(self, **options: Any) -> None:
        """Overrule what was worked out about this type of terminal."""
        self._console.use_options(replace(self._console.options, **options))
        self.change()

    def take_up(self, saved: str, save: Callable[[str], None]) -> None:
        """What has been chosen in this call, before signing in, wins over what was saved."""
        console = self._console
        early, early_terminal = _changed(self.chosen), _changed(console.options)
        self.chosen, self._save = replace(_read(saved), **early), save
        terminal = self.chosen.terminals.get(console.terminal, TerminalOptions())
        console.use_options(replace(terminal, **early_terminal))
        if early or early_terminal:
            self.change()

    def play(self, tune: Tune) -> None:
        if self.chosen.sound:
            self._console.play(tune, self.chosen.pitch)

    def flush(self) -> None:
        """Save now whatever is waiting to be."""
        if self._saving and self._save:
            self._saving.cancel()
            self._saving = None
            self._save(
                msgspec.json.encode(replace(self.chosen, terminals=self._terminals())).decode()
            )

    def _terminals(self) -> dict[str, TerminalOptions]:
        """The latest few, this one last."""
        this, options = self._console.terminal, self._console.options
        known = [each for each in self.chosen.terminals.items() if each[0] != this]
        if options != TerminalOptions():
            known.append((this, options))
        return dict(known[-_MOST_TERMINALS:])


def _read(saved: str) -> Chosen:
    try:
        return msgspec.json.decode(saved, type=Chosen)
    except msgspec.DecodeError:
        return Chosen()


def _changed(options: msgspec.Struct) -> dict[str, Any]:
    defaults = asdict(type(options)())
    return {name: value for name, value in asdict(options).items() if value != defaults[name]}
