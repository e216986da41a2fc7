"""What a player has chosen, kept from call to call."""

import msgspec

from door.ui.profile import Choices
from engine.opponents import STRONGEST

DELAYS = (0.0, 0.1, 0.2, 0.3, 0.4, 0.6, 0.8, 1.0, 1.5)  # seconds
_MOST_TERMINALS = 12


class Prefs(msgspec.Struct, omit_defaults=True):
    sound: bool = True
    delay: float = 0.3
    pitch: int = 0
    border: int = 0
    chat: bool = True
    opponent: int = STRONGEST
    match: bool = False  # Yahtsee against a computer card
    terminals: dict[str, Choices] = {}

    def remember(self, terminal: str, choices: Choices) -> None:
        self.terminals.pop(terminal, None)
        if choices != Choices():
            self.terminals[terminal] = choices
        self.terminals = dict(list(self.terminals.items())[-_MOST_TERMINALS:])

    def dump(self) -> str:
        return msgspec.json.encode(self).decode()


def read_prefs(text: str) -> Prefs:
    try:
        return msgspec.json.decode(text, type=Prefs)
    except msgspec.DecodeError:
        return Prefs()
