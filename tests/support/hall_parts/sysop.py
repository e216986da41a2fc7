"""The commands, run in this process."""

import json
import time
from contextlib import ExitStack
from types import SimpleNamespace
from typing import NamedTuple
from unittest.mock import patch

from click.testing import CliRunner

from door.base.errors import Problem
from door.cli.commands import dicehall


class Outcome(NamedTuple):
    status: int
    out: str
    err: str


def run(*arguments, typed=None):
    """The command, ending as `main` ends it."""
    result = CliRunner().invoke(dicehall, list(map(str, arguments)), input=typed)
    if isinstance(result.exception, Problem):
        return Outcome(2, result.stdout, f"{result.stderr}dicehall: {result.exception}\n")
    if result.exception and not isinstance(result.exception, SystemExit):
        raise result.exception
    return Outcome(result.exit_code, result.stdout, result.stderr)


class Sysop:
    def __init__(self, config_file, clock=None):
        self.config_file, self._clock = config_file, clock

    def run(self, *arguments, typed=None):
        with ExitStack() as stack:
            if self._clock and arguments[0] in ("check", "fix-clock"):  # these judge the clock
                shifted = SimpleNamespace(**vars(time) | {"time": self._clock})
                stack.enter_context(patch("door.db.connect.time", shifted))
            return run("sysop", *arguments, "--config", self.config_file, typed=typed)

    def ok(self, *arguments, typed=None):
        """The output of a command that must succeed."""
        outcome = self.run(*arguments, typed=typed)
        assert outcome.status == 0, outcome.out + outcome.err
        return outcome.out

    def money(self):
        listed = json.loads(self.ok("players", "--json"))
        return {each["name"]: (each["bankroll"], each["staked"]) for each in listed}
