"""Some migrations call the engine and `base.names`. They must still do as they did on release."""

import gzip
import subprocess
from contextlib import closing

import apsw
import pytest

from door.base.config_file import load_config
from door.db import marks
from door.db.connect import migrate
from tests.support.hall_parts.database import query
from tests.support.releases import ROOT, release_command

UPGRADE = """
import pathlib, sys
from door.config import load_config
from door.store.db.connect import open_database
open_database(load_config(None, pathlib.Path(sys.argv[1]))).close()
"""


def unpacked(sample, data):
    data.mkdir()
    (data / "dicehall.db").write_bytes(gzip.decompress((ROOT / "tests" / sample).read_bytes()))
    return data


def held_in(data):
    """The schema whatever its spacing, and every row but the file's random mark."""
    file = data / "dicehall.db"
    schema = query(file, "SELECT type, name, sql FROM sqlite_schema")
    tables = {name for kind, name, _ in schema if kind == "table"} - {"file_mark"}
    return {
        "format": query(file, "PRAGMA user_version"),
        "schema": [(name, (sql or "").split()) for _, name, sql in schema],
        **{name: query(file, f"SELECT * FROM {name}") for name in tables},
    }


@pytest.mark.parametrize("sample", ["releases/1.0.0.db.gz", "cases/names-1.0.0.db.gz"])
def test_format_1_comes_to_format_3_as_by_release_1_1_0(sample, tmp_path, monkeypatch):
    then, now = unpacked(sample, tmp_path / "then"), unpacked(sample, tmp_path / "now")
    python = release_command("1.1.0")[:-2]
    subprocess.run([*python, "-c", UPGRADE, then], check=True)
    monkeypatch.setattr(marks, "latest_format", lambda: 3)
    with closing(apsw.Connection(str(now / "dicehall.db"))) as db:
        migrate(db, load_config(None, now))
    assert held_in(now) == held_in(then)
