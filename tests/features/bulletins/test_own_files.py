"""Only the hall's own files are replaced, whichever release wrote them."""

import os
import time
from pathlib import Path

import pytest

from door.features.bulletins.folder import in_the_way
from door.features.bulletins.publish import refresh
from tests.support.hall_parts.sysop import run
from tests.support.releases import release_command, unpack_sample

RULE = "=" * 79
OWN = {
    "index.html": '<!DOCTYPE html>\n<html lang="en">\n<title>Dice Hall scores</title>\n<h1>Hi</h1>',
    "news.html": "<p>Season of mists.</p>",
    "news.json": '{"hall": "Dice Hall", "key": "news", "lines": []}',
    "news.txt": f"{RULE}\r\n  Board news\r\n\r\n  The Attic\r\n{RULE}\r\nWe have Dice Hall!\r\n",
    "news.asc": "News",
    "news.ans": "\x1b[1mNews\x1aSAUCE00" + " " * 55 + "Dice Hall".ljust(66),
    "news.pipe": "|04News",
    "news.msg": "\x01rNews",
    "news.wwiv": "\x031News",
}


def contents(folder):
    return {file.name: file.read_bytes() for file in folder.iterdir()}


@pytest.mark.parametrize("by", ["--out", "the setting"])
def test_the_sysops_own_files_are_kept_and_named(installed, by):
    unpack_sample("1.1.0", installed.data)
    (www := installed.folder / "www").mkdir()
    for name, text in OWN.items():
        (www / name).write_bytes(text.encode())
    before = contents(www)
    installed.configure("" if by == "--out" else 'bulletins.folder = "www"')
    status, _, err = run("bulletins", *installed.options, *["--out", www] * (by == "--out"))
    assert status == 0 and contents(www).items() > before.items()
    assert {line.split()[0] for line in err.splitlines()[1:]} == {str(www / name) for name in OWN}
    assert b"Pip" in contents(www)["richest.html"]


async def test_a_refresh_leaves_links_folders_and_a_bulletin_that_was_added_to(hall):
    refresh(hall.config, time.time())
    folder = Path(hall.config.bulletins.folder)
    for name in ("index.html", "front.txt", "front.msg", "front.json"):
        (folder / name).unlink()
    (folder / "index.html").symlink_to("front.html")
    (folder / "front.txt").symlink_to("nowhere")
    (folder / "front.msg").mkdir()
    os.mkfifo(folder / "front.json")
    added_to = (folder / "richest.txt").read_bytes() + b"Call again on Friday!\r\n"
    (folder / "richest.txt").write_bytes(added_to)
    (folder / "richest.ans").write_bytes(b"")  # as after a power cut
    await hall.tables.caller("Pip")
    refresh(hall.config, time.time())
    assert (folder / "index.html").is_symlink() and (folder / "front.txt").is_symlink()
    assert (folder / "front.msg").is_dir() and (folder / "front.json").is_fifo()
    assert (folder / "richest.txt").read_bytes() == added_to
    assert b"Pip" in (folder / "richest.ans").read_bytes()


@pytest.mark.parametrize("name", ["Dice Hall", 'Зал «Щ» |04 \\" <b> {PAUSE}', " "])
@pytest.mark.parametrize("release", ["1.0.0", "1.1.0", "today"])
async def test_every_file_of_every_release_is_known_as_ours(installed, release, name):
    unpack_sample("1.0.0" if release == "1.0.0" else "1.1.0", installed.data)
    (installed.folder / "config.toml").write_text(
        f'hall.name = "{name}"\n[league]\nbroker = "mqtt://127.0.0.1:1"\nname = "test"\n'
        'board = "attic"\nsecret = "a long shared phrase"',
        "utf-8",
    )
    if release != "today":
        installed.program = release_command(release)
    assert (await installed.run("bulletins"))[0] == 0
    written = contents(installed.data / "bulletins")
    assert len(written) > 60 and in_the_way(installed.data / "bulletins", written) == []
    installed.configure('hall.name = "The Den"')
    assert run("bulletins", *installed.options).status == 0
    for file, content in contents(installed.data / "bulletins").items():
        assert b"The Den" in content or file.startswith("league-"), file
