"""A terminal's keys as a shorthand for the actions that the page would send."""

from tests.support.caller import DOWN, F1, F2, F3, F5, F7, UP

_CONTROLS = {
    **{F1: "sound", F2: "demo", F3: "menu", F5: "help", F7: "quit"},
    **{UP: "faster", DOWN: "slower", "/": ""},
}
_NAMES = {"\r": "Enter", "\b": "Backspace", "\x1b": "Esc"}


def first_message(keys, prompt, turn):
    """And the keys that are left after it."""
    for key, name in _CONTROLS.items():
        if keys.startswith(key):
            return {"type": "control", "name": name}, keys.removeprefix(key)
    action, args, rest = _first_action(keys, prompt)
    return {"type": "act", "action": action, "args": args, "turn": turn}, rest


def _first_action(keys, prompt):
    key = _NAMES.get(keys[0], keys[0])
    for choice in prompt["choices"]:
        if (choice["how"], choice["key"]) == ("press", key):
            return choice["action"], [], keys[1:]
    if key == "Esc" or prompt["any_key"]:
        return "back" if key == "Esc" else "continue", [], keys[1:]
    if not prompt["entry"] and prompt["table"] != "company":
        return "send", [key], keys[1:]
    line, _, rest = keys.partition("\r")
    return "send", [line], rest
