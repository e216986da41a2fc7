"""Play the hall, and photograph each of its screens in Chromium, as a phone and a desktop.

python -m scripts.browser_screenshots FOLDER
"""

import asyncio
import tempfile
from pathlib import Path

import click

from tests.support.busy_hall import open_busy_hall
from tests.support.hall import open_hall
from tests.support.web.browser import DESKTOP, PHONE, open_chromium
from tests.support.web.recorded_pages import SETTINGS, Viewer, record_busy_pages, record_pages


async def shoot(folder: Path) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        async with open_busy_hall(Path(scratch)) as hall:
            busy_pages = await record_busy_pages(hall)
    with tempfile.TemporaryDirectory() as scratch:
        async with (
            open_hall(Path(scratch), SETTINGS) as hall,
            open_chromium(paints=True) as browser,
        ):
            pages, url = await record_pages(hall) | busy_pages, await hall.serve_web()
            for size, device in (("phone", PHONE), ("desktop", DESKTOP)):
                tab = await browser.new_page(**device, reduced_motion="reduce")
                viewer = Viewer(tab)
                await viewer.open(url)
                await tab.screenshot(path=folder / f"{size}-front.png")
                await viewer.come_in()
                for name, page in pages.items():
                    await viewer.show(page)
                    await tab.screenshot(path=folder / f"{size}-{name}.png")
                await tab.close()


@click.command()
@click.argument("folder", type=click.Path(path_type=Path))
def main(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    asyncio.run(shoot(folder))


if __name__ == "__main__":
    main()
