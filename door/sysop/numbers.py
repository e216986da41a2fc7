"""A number on the command line, where a slip gets one plain line."""

import re

import click

from door.base.errors import Problem


class WholeNumber(click.ParamType[int]):
    name = "number"

    def __init__(self, complaint: str, most: int = 2**63 - 1) -> None:
        self._complaint, self._most = complaint, most

    def convert(self, value: object, param: object, ctx: object) -> int:
        if (
            re.fullmatch("[0-9]{1,19}", typed := str(value).strip())
            and 0 < int(typed) <= self._most
        ):
            return int(typed)
        raise Problem(self._complaint)


ROUND = WholeNumber("ROUND is a round's number, which `sysop show NAME` gives.")
DAYS = WholeNumber("DAYS is a whole number from 1 to 36500, such as 180.", most=36500)
KEPT = WholeNumber("--keep takes how many backups to keep: 1 or more.")
