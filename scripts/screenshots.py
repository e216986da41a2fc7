"""Play the hall, and draw each of its screens as a PNG: first a new hall, then a busy one.

    python -m scripts.screenshots FOLDER [--charset utf-8] [--command /mono]

Needs the Terminus font (Debian: fonts-terminus-otb).
"""

import asyncio
import tempfile
from functools import partial
from pathlib import Path

import click
import pyte
from PIL import Image, ImageDraw, ImageFont

from tests.support.busy_hall import busy_tour, open_busy_hall, regular_calls
from tests.support.caller import Caller
from tests.support.hall import open_hall
from tests.support.tour import tour, walk_signing_up

CELL_WIDTH, CELL_HEIGHT = 12, 24
_NAMES = ("black", "red", "green", "brown", "blue", "magenta", "cyan", "white")
_DARK = ("#000", "#a00", "#0a0", "#a50", "#00a", "#a0a", "#0aa", "#aaa")
_BRIGHT = ("#555", "#f55", "#5f5", "#ff5", "#55f", "#f5f", "#5ff", "#fff")


def picture(screen: pyte.Screen) -> Image.Image:
    """The screen in the VGA's colours."""
    font = ImageFont.truetype("terminus-bold.otb", CELL_HEIGHT)
    image = Image.new("RGB", (screen.columns * CELL_WIDTH, screen.lines * CELL_HEIGHT))
    draw = ImageDraw.Draw(image)
    for y in range(screen.lines):
        for x in range(screen.columns):
            cell, left, top = screen.buffer[y][x], x * CELL_WIDTH, y * CELL_HEIGHT
            paper = _DARK[_NAMES.index(cell.bg.replace("default", "black"))]
            ink = _NAMES.index(cell.fg.replace("default", "white"))
            draw.rectangle((left, top, left + CELL_WIDTH - 1, top + CELL_HEIGHT - 1), paper)
            draw.text((left, top), cell.data, (_BRIGHT if cell.bold else _DARK)[ink], font)
    return image.quantize(16)


def save(folder: Path, caller: Caller, name: str) -> None:
    picture(caller.screen).save(folder / f"{name}.png", optimize=True)


async def shoot_busy(folder: Path, charset: str, command: str) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        async with open_busy_hall(Path(scratch)) as hall:
            caller = await regular_calls(hall, charset=charset)
            if command:
                await caller.type(f"{command}\r")
            await busy_tour(caller, partial(save, folder, caller))


async def shoot(folder: Path, charset: str, command: str) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        async with open_hall(Path(scratch)) as hall:
            caller = await hall.dial(charset=charset)
            look = partial(save, folder, caller)
            await caller.asked("Press Enter")
            if command:
                await caller.type(f"{command}\r")
            await caller.settle("Press Enter")
            look("opening")
            await caller.type("\r")
            await caller.settle("Your name")
            look("sign-in")
            await caller.type("guest\r", "Pick a game")
            async for name in walk_signing_up(caller):
                look(name)
            await caller.no_delay()
            await tour(hall, caller, look)


@click.command()
@click.argument("folder", type=click.Path(path_type=Path))
@click.option("--charset", type=click.Choice(["cp437", "utf-8"]), default="cp437")
@click.option("--command", default="", help="Typed first, such as /mono or /ascii.")
def main(folder: Path, charset: str, command: str) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    asyncio.run(shoot(folder, charset, command))
    asyncio.run(shoot_busy(folder, charset, command))


if __name__ == "__main__":
    main()
