"""The entry that puts the door on each host's menu.

Synchronet, Mystic and WWIV may hand the command to a shell, where a caller's chosen name would be
code. Only ENiGMA½ passes each argument as it is, so only its entry has --user.
"""

import json
import shlex
from collections.abc import Callable

from door.errors import Problem

_LONGEST_SYNCHRONET_COMMAND = 100


def _synchronet(launcher: str, name: str) -> str:
    _refuse_any(launcher, "Synchronet", *'%"$`\\')
    # It splits a command at spaces, unless a double quote sends it to the shell.
    program = launcher if shlex.quote(launcher) == launcher else f'"{launcher}"'
    command = f"{program} %f --node %#"
    if len(command.encode()) > _LONGEST_SYNCHRONET_COMMAND:
        raise Problem(
            f"Synchronet takes commands of up to {_LONGEST_SYNCHRONET_COMMAND} characters, and "
            f"{launcher} is too long. Give --config a file in a folder with a shorter path."
        )
    return f"""\
Save this as install-xtrn.ini for Synchronet's install-xtrn, or enter it in SCFG as a
native, multi-user program with standard I/O and a DOOR32.SYS drop file:

[prog:DICEHALL]
name = {name}
cmd = {command}
type = 12
settings = 16389"""


def _mystic(launcher: str, name: str) -> str:
    _refuse_any(launcher, "Mystic", "%", "/dos")
    return f"""\
In Mystic's menu editor, add an item for {name} with this action:

Command: D3
Data: {shlex.quote(launcher)} %Pdoor32.sys --node %3"""


def _enigma(launcher: str, name: str) -> str:
    title, program = (json.dumps(text, ensure_ascii=False) for text in (name, launcher))
    return f"""\
ENiGMA½ drops * from the names that it passes, so do not allow * in its user names.
Add this to ENiGMA½'s menus, and point an item at @menu:doorDiceHall:

doorDiceHall: {{
    desc: {title}
    module: abracadabra
    config: {{
        name: {title}
        dropFileType: DOOR32
        cmd: {program}
        args: ["{{dropFilePath}}", "--node", "{{node}}", "--user", "{{userName}}"]
        io: stdio
        nodeMax: 0
    }}
}}"""


def _wwiv(launcher: str, name: str) -> str:
    _refuse_any(launcher, "WWIV", "%")
    return f"""\
In WWIV's chain editor, add a chain with these values:

description: {name}
filename: {shlex.quote(launcher)} %E --node %N
exec_mode: STDIO
ansi: false
multi_user: true"""


def _refuse_any(launcher: str, host: str, *parts: str) -> None:
    for part in parts:
        if part in launcher.lower():
            raise Problem(
                f"{host} would misread the {part} in {launcher}. "
                "Give --config a file in another folder."
            )


# From the launcher's path and the hall's name.
ENTRIES: dict[str, Callable[[str, str], str]] = {
    "synchronet": _synchronet,
    "mystic": _mystic,
    "enigma": _enigma,
    "wwiv": _wwiv,
}
