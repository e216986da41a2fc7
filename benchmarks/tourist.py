"""A caller who opens everything, so that their door loads all that a call can."""

import asyncio

from benchmarks.players import MIX, Player

_TO_MENU, _REDRAW = "\x1bOR", "\x0c"
_BRISK, _DELIBERATE = 0.2, 1.1  # seconds; after the second, no key is taken for a doubled one
_WITH_CHOICES = "1234y"  # the games that have hints and reviews
_NEWER_GAMES = {"u": b"Dudo", "k": b"Farkle"}  # which release 1.1.0 lacks
_KEYS_WITHOUT_CHOICES, _MOST_KEYS = 6, 300

# From the menu: keys, and words of the screen that they lead to.
_ROOMS = (
    (("d", "to roll"), (" ", "Roll which")),
    (("p", "Which puzzle"), ("1", "Roll or stand"), ("s", "seen why")),
    (("m", "Which match"), ("3", "Ready to begin")),
    (("m", "Which match"), ("b", "Press Enter")),
    (("c", "WEEKLY CUP"), ("e", "Champion")),
    (("l", "Your choice"), ("c10\r\r", "seven days")),
    (("t", "Watch which"),),
    (("w", "At the wall"), ('"Good dice.\r', "Good dice.")),
    (("s", "Richest"),),
    (("r", "YOUR RECORD"),),
    (("o", "Change which"),),
    (("h", "HALL RULES"),),
    (("\x1bOQ", "This is a demo"),),  # F2, the demo
)


async def see_everything(player: Player) -> None:
    """From the opening: every game with its odds, hint and review, and then every room."""
    await player.until(b"F7")
    await player.until(b"Pick a game", b"\r")
    for game in MIX:
        await player.open(game)
        await _read_card(player, "true odds")
        await _play(player, game)
        await _go(player, _TO_MENU, "Pick a game")
    menu = player.reply
    for game in (key for key, title in _NEWER_GAMES.items() if title in menu):
        await _go(player, f"{game}5\r", "hint")
        await _read_card(player, "take the hint")
        await _go(player, _TO_MENU, "Pick a game")
    for steps in _ROOMS:
        for keys, words in (*steps, (_TO_MENU, "Pick a game")):
            await _go(player, keys, words)


async def _play(player: Player, game: str) -> None:
    script, screen, has_had_hint = MIX[game](), None, False
    for pressed in range(_MOST_KEYS):
        screen = await _screen_after(player, script.send(screen)[0], _BRISK)
        if game not in _WITH_CHOICES and pressed == _KEYS_WITHOUT_CHOICES:
            return
        if b"review" in screen and has_had_hint:
            await _go(player, "v", "Press Enter")
            return
        if b"hint" in screen and not has_had_hint:
            await _read_card(player, "take the hint")
            has_had_hint = True
    raise RuntimeError(f"Game {game} gave no hint and review.")


async def _read_card(player: Player, words: str) -> None:
    screen = await _screen_after(player, "?")
    if b"Take one?" in screen:
        screen = await _screen_after(player, "y")
    if b"just play on" in screen:  # release 1.1.0's, which `compare` tours too
        await _screen_after(player, "\r")
    else:
        _require(screen, words)


async def _go(player: Player, keys: str, words: str) -> None:
    _require(await _screen_after(player, keys), words)


def _require(screen: bytes, words: str) -> None:
    if words.encode() not in screen:
        raise RuntimeError(f"The tour is lost: {words!r} is not in {screen!r}")


async def _screen_after(player: Player, keys: str, pause: float = _DELIBERATE) -> bytes:
    """All of it, and not only what has changed."""
    player.transport.write(keys.encode())
    await asyncio.sleep(pause)
    await player.until(b"F7", _REDRAW.encode())
    return player.reply
