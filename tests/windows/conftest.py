"""These tests need the Wine and the Windows folder that scripts/try-windows prepares."""

import os
from pathlib import Path

import pytest

from tests.support.wine.hall import WineHall


class WineCrashed(Exception):
    """The only failure for which a test is run again. A crash that we cause comes back."""


@pytest.fixture
def windows_folder():
    if not (folder := os.environ.get("DICEHALL_WINDOWS_FOLDER")):
        pytest.skip("scripts/try-windows runs the tests under Wine")
    return Path(folder)


@pytest.fixture
async def wine(tmp_path, windows_folder, monkeypatch):
    monkeypatch.setattr("tests.support.terminal.PATIENCE", 60)
    hall = WineHall(tmp_path, windows_folder / "python/python.exe")
    yield hall
    await hall.close()
    print(hall.said, *(log.read_text("utf-8") for log in tmp_path.rglob("dicehall.log")))


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call(item):
    try:
        return (yield)
    except Exception as error:
        if (hall := item.funcargs.get("wine")) and (crash := hall.crash()):
            raise WineCrashed(crash) from error
        raise
