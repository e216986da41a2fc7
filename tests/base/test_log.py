import re
import subprocess
import sys

PRELUDE = """
import logging, pathlib, sys, threading, warnings
from door.base.config_file import load_config
from door.base.log import SPARINGLY, capture_stderr, start_log
start_log(load_config(data=pathlib.Path(sys.argv[1])))
log = logging.getLogger("door.test")
"""


def logging_process(folder, script):
    command = [sys.executable, "-c", PRELUDE + script, str(folder)]
    return subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)


def finished_quietly(process):
    return (process.communicate(timeout=60)[0], process.returncode) == (b"", 0)


def test_a_name_cannot_forge_an_entry_or_carry_a_code(tmp_path):
    script = r"""
name = "|04@HANGUP@Zed\x1b[2J\x01r\udc80\n2026-01-01 forged"
try:
    raise ValueError(name)
except ValueError:
    log.exception("Caller %s", name)
"""
    assert finished_quietly(logging_process(tmp_path, script))
    text = (tmp_path / "dicehall.log").read_text("utf-8")
    first, *trace = text.splitlines()
    assert re.search("ERROR Caller .*Zed.*forged", first)
    assert "Traceback" in trace[0]
    assert all(line.startswith("    ") for line in trace)
    assert not set(text) & set("|@\x1b\x01")


def test_warnings_and_stray_tracebacks_go_to_the_log(tmp_path):
    script = (
        "capture_stderr(); warnings.warn('old'); threading.Thread(target=lambda: 1 / 0).start()"
    )
    assert finished_quietly(logging_process(tmp_path, script))
    text = (tmp_path / "dicehall.log").read_text("utf-8")
    assert "UserWarning: old" in text
    assert "ZeroDivisionError" in text


def test_a_scanner_cannot_fill_the_log(tmp_path):
    script = "for n in range(500): log.info('Refused %d', n, extra=SPARINGLY); log.info('Came in')"
    assert finished_quietly(logging_process(tmp_path, script))
    text = (tmp_path / "dicehall.log").read_text()
    assert text.count("Came in") == 500
    assert 30 <= text.count("Refused") <= 60  # the minute may have turned


def test_a_full_disk_fails_nothing(tmp_path):
    (tmp_path / "dicehall.log").symlink_to("/dev/full")
    assert finished_quietly(logging_process(tmp_path, "log.error('lost')"))


def test_several_processes_rotate_the_log_once_and_lose_nothing(tmp_path):
    script = "for n in range(800): log.info('%d %s end', n, 'x' * 900)"
    processes = [logging_process(tmp_path, script) for _ in range(4)]
    assert all(map(finished_quietly, processes))
    files = sorted(tmp_path.iterdir())
    assert [file.name for file in files] == ["dicehall.log", "dicehall.log.1"]
    lines = [line for file in files for line in file.read_text().splitlines()]
    assert len(set(lines)) == 4 * 800
    assert all(re.fullmatch(r"\S+ \S+ \[\d+\] INFO \d+ x{900} end", line) for line in lines)
