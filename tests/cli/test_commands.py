"""The commands that need no hall, as child processes, and the examples in the docs."""

import json
import re
import subprocess
import sys
from pathlib import Path

import pytest

from tests.releases.commands import usage

ROOT = Path(__file__).parents[2]
COMMAND = [sys.executable, "-m", "door"]
CHUCK = '{"game": "chuck", "faces": "444", "moves": ["bet 5 4"]}'


def run(*arguments, stdin=""):
    return subprocess.run([*COMMAND, *arguments], input=stdin, capture_output=True, text=True)


def test_replay_answers_each_line_as_it_comes():
    with subprocess.Popen(
        [*COMMAND, "replay"], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
    ) as replay:
        answers = []
        for line in ("not json", "x" * 100_000, CHUCK):
            print(line, file=replay.stdin, flush=True)
            answers.append(json.loads(replay.stdout.readline()))
        replay.stdin.close()
    assert [answer.get("move", "none") for answer in answers] == [None, None, "none"]
    assert "longer than 65536" in answers[1]["error"]
    assert (answers[2], replay.returncode) == ({"finished": True, "net": 15}, 0)


def test_help_lists_every_command():
    listed = re.findall(r"^  (\w+)  ", run("--help").stdout.partition("Commands:")[2], re.M)
    assert (
        " ".join(listed)
        == "serve door play dropfile replay advise review odds bulletins sysop league"
    )


def test_odds_as_json():
    first = json.loads(run("odds", "--json").stdout)[0]
    assert (first["bet"], first["win"], first["edge"]) == ("pass", "244/495", "7/495")


@pytest.mark.parametrize(
    "arguments",
    [("replay", "missing.jsonl"), ("odds", "--config", "missing.toml"), ("dance",)],
)
def test_a_mistake_is_a_message_and_exit_2(arguments):
    done = run(*arguments)
    assert (done.returncode, done.stdout) == (2, "")
    assert arguments[-1] in done.stderr and "Traceback" not in done.stderr


def test_the_examples_in_the_docs():
    pages = [ROOT / "README.md", ROOT / "docs/commands.md"]
    text = "".join(page.read_text("utf-8") for page in pages)
    examples = re.findall(r"^\$ echo '(.*)' \| (?:scripts/)?dicehall (\w+)\n(.*)$", text, re.M)
    assert examples
    for record, command, answer in examples:
        assert run(command, stdin=record).stdout.strip() == answer


@pytest.mark.parametrize("mistyped", ["bogus", "sysop bogus", "sysop purge", "serve --prot 3"])
def test_a_mistyped_command_gets_one_line(mistyped):
    result = run(*mistyped.split())
    assert (result.returncode, result.stdout) == (2, "")
    assert re.fullmatch(r"dicehall: .+; see `dicehall.* --help`\.\n", result.stderr)


def test_the_docs_name_every_command_and_flag():
    page = (ROOT / "docs/commands.md").read_text("utf-8")
    for command, takes in usage().items():
        assert re.search(rf"[` ]{command.split()[-1]}[` ]", page), command
        flags = {flag.rstrip("=") for flag in takes["flags"]} - {"--trial"}  # the doctor's own
        assert [flag for flag in flags if flag not in page] == [], command


@pytest.mark.parametrize("command", ["replay", "review"])
def test_blank_lines_are_no_records(command):
    record = b'{"game": "underover", "faces": "12", "moves": ["bet 5 under"]}'
    lines = b"\xef\xbb\xbf\r\n" + record + b"\r\n \t\n" + record + b"\n\n\x1a"
    done = subprocess.run([*COMMAND, command], input=lines, capture_output=True, check=True)
    first, second = map(json.loads, done.stdout.splitlines())
    assert first == second and "error" not in first


@pytest.mark.parametrize("command", ["door", "play", "league"])
def test_only_a_features_own_command_loads_the_features_commands(command):
    script = (
        "import sys; from door.cli.commands import dicehall;"
        f"dicehall([{command!r}, '--help'], standalone_mode=False); print(*sys.modules)"
    )
    said = subprocess.check_output([sys.executable, "-c", script], text=True)
    assert bool(re.search(r"door\.features\.\w+\.commands", said)) == (command == "league")
