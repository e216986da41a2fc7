"""The entry that puts the door on each host's menu.

Most hosts may hand the command to a shell, where a caller's chosen name would be code. So only
those that are known to use none are given --user.
"""

import json
from collections.abc import Callable

from door.base.errors import Problem
from door.bbs.entry import MARK, Entry, Site, length_warnings, quoted, refuse_any

# Native and multi-user. The installer does not know every flag by name, but takes the number.
ON_STDIO, ON_SOCKET = 16389, 16385


def install_xtrn(
    command: str, name: str = "Dice Hall", settings: int = ON_STDIO, needs: str = ""
) -> str:
    """With `needs`, the installer stops until that file lies beside this one.

    xtrn-setup lists only a file that has a Name above its first section.
    """
    check = f"""\
[pre-eval:file_exists(startup_dir + "{needs}")]
required = true
prompt = false
fail = Run Dice Hall's own installer in this folder first.

"""
    return f"""\
Name = {name}
Desc = Dice games with saved bankrolls, a coach and live tables
Cats = Games
Subs = Dice, Gambling

{check if needs else ""}[prog:DICEHALL]
name = {name}
cmd = {command}
type = 12
settings = {settings}
"""


def _synchronet(site: Site) -> Entry:
    refuse_any(site.launcher, "Synchronet", *("%" if site.is_windows else '%"$`\\'))
    # It splits a command at spaces, unless a double quote sends it to the shell.
    program = site.program if site.program == str(site.launcher) else f'"{site.launcher}"'
    command = f"{program} %f --node %#{' --socket %h' if site.is_windows else ''}"
    if too_long := length_warnings(command, "Synchronet", longest=100):
        raise Problem(too_long[0])
    ini = install_xtrn(command, site.name, ON_SOCKET if site.is_windows else ON_STDIO)
    return Entry(
        menu=f"""\
Put install-xtrn.ini in Synchronet's xtrn/dicehall folder, run `jsexec xtrn-setup`,
and pick {site.name}. Or add it in SCFG, under External Programs, Online Programs (Doors):
native, multi-user, with {"socket" if site.is_windows else "standard"} I/O and DOOR32.SYS.

{ini.rstrip()}""",
        bulletin=f"""\
To show a bulletin at logon, link it from Synchronet's folder (.ans works too):
  {site.link(".msg", "text/menu/logon2.msg")}""",
        files={"install-xtrn.ini": f"; {MARK}\n{ini}"},
    )


def _mystic(site: Site) -> Entry:
    refuse_any(site.launcher, "Mystic", "%", "/dos")
    command = f"{site.program} %Pdoor32.sys --node %3"
    if site.is_windows:
        command += " --socket %0"
    return Entry(
        menu=f"""\
In Mystic's configuration, open Editors, Menu Editor and your doors menu. Add an item
for {site.name} with this action:

Command: D3
Data: {command}""",
        bulletin=f"""\
To show a bulletin, add a menu item with the command GD and this data (.pipe works too):
  {site.bulletin(".ans")}""",
        warnings=length_warnings(command, "Mystic", longest=160),
    )


def _enigma(site: Site) -> Entry:
    arguments = ["{dropFilePath}", "--node", "{node}"]
    if site.is_windows:  # where a batch file is read by a shell, and a pty is not 8-bit clean
        arguments += ["--connect", "{srvPort}"]
    else:
        arguments += ["--user", "{userName}"]
    return Entry(
        menu=f"""\
Open the doors file in ENiGMA½'s config/menus. Add this to the doors menu's `submit` list:

{{ value: {{ command: "DICE" }}, action: "@menu:doorDiceHall" }}

And this inside `menus: {{`:

doorDiceHall: {{
    desc: {quoted(site.name)}
    module: abracadabra
    config: {{
        name: {quoted(site.name)}
        dropFileType: DOOR32
        cmd: {quoted(site.launcher)}
        args: {json.dumps(arguments)}
        io: {"socket" if site.is_windows else "stdio"}
        nodeMax: 0
    }}
}}""",
        bulletin=f"""\
To show a bulletin, add this menu, and a `submit` item for it. Only .ans will do:
  diceHallScores: {{ art: {quoted(site.bulletin(".ans"))}, config: {{ pause: true }} }}""",
    )


def _wwiv(site: Site) -> Entry:
    refuse_any(site.launcher, "WWIV", "%")
    command = f"{site.program} %E --node %N"
    if site.is_windows:
        command += " --socket %H"
    return Entry(
        menu=f"""\
In WWIV's chain editor (//CHAINEDIT), insert a chain with these values:

Description: {site.name}
Filename: {command}
Exec Mode: {"DOOR32 (Socket)" if site.is_windows else "STDIO"}
ANSI: Optional
Multi user: Yes""",
        bulletin=f"""\
To show a bulletin, give a menu item the action PrintFile with the data dicehall, in small
letters, and link it from WWIV's folder:
  {site.link(".ans", "gfiles/dicehall.ans")}
  {site.link(".wwiv", "gfiles/dicehall.msg")}""",
        warnings=length_warnings(command, "WWIV", longest=79),
    )


def _x84(site: Site) -> Entry:
    if site.is_windows:
        raise Problem("x/84 does not run on Windows. Bring its callers in by rlogin.")
    refuse_any(site.launcher, "x/84", *" %")
    refuse_any(site.data, "x/84", *" %{}'\"\\")
    # Every node writes the same drop file, so only the handle keeps two callers apart. It goes in
    # a variable, since x/84 would take the quotes and backslashes out of an argument.
    return Entry(
        menu=f"""\
Add these lines under [sesame] in x/84's default.ini. Without dicehall_key, its main menu
drops every caller.

[sesame]
dicehall = {site.launcher} {site.data}/DOOR.SYS --node {{node}}
dicehall_env_DICEHALL_USER = {{session[handle]}}
dicehall_key = dice
dicehall_nodes = 8
dicehall_droptype = DOORSYS
dicehall_droppath = {site.data}
dicehall_cp437 = yes""",
        bulletin=f"""\
To show a bulletin, put this in one of x/84's scripts, with showart and echo from x84.bbs:
  for line in showart({quoted(site.bulletin(".ans"))}, "cp437"): echo(line)""",
    )


def _gamesrv(site: Site) -> Entry:
    refuse_any(site.launcher, "GameSrv", "*")
    return Entry(
        menu=f"""\
Add this to GameSrv's menus/doors.ini, under a key that is free:

[D]
Name={site.name}
Action=RunDoor
Parameters=dicehall
RequiredAccess=0

Save this as doors/dicehall.ini:

[DOOR]
Name={site.name}
Command={site.launcher}
Parameters=*DOOR32 --node *NODE --socket *SOCKETHANDLE
Platform={"Windows" if site.is_windows else "Linux"}""",
        bulletin=f"""\
To show a bulletin, add this to menus/bulletins.ini, under a key that is free:
  [D]
  Name={site.name}
  Action=DisplayFilePause
  Parameters={site.bulletin("")}
  RequiredAccess=0""",
    )


def _vision3(site: Site) -> Entry:
    refuse_any(site.launcher, "ViSiON/3", "{")
    door = {
        "code": "DICEHALL",  # without one, the board does not start
        "name": site.name,
        # It hands the door's bytes as they are to UTF-8 and CP437 callers alike.
        "commands": [str(site.launcher), "{DROPFILE}", "--node", "{NODE}", "--charset", "auto"],
        "working_directory": str(site.launcher.parent),
        "dropfile_type": "DOOR32.SYS",
        "dropfile_location": "node",
        "io_mode": "STDIO",
        "requires_raw_terminal": False,  # it never closes a pty, so a hang-up would go unseen
        "use_shell": site.is_windows,
        "single_instance": False,
    }
    shown = "DICEHALL.ANS"
    step = {"command": "DISPLAYFILE", "data": shown, "clear_screen": True, "pause_after": True}
    return Entry(
        menu=f"""\
Give a menu item the command DOOR:DICEHALL. Add this to the list in ViSiON/3's
configs/doors.json, or enter it under Door Programs in its configuration editor:

{json.dumps(door, indent=2, ensure_ascii=False)}""",
        bulletin=f"""\
To show a bulletin at login, link it from ViSiON/3's folder:
  {site.link(".ans", f"menus/v3/ansi/{shown}")}
and add this to the list in configs/login.json:
  {json.dumps(step)}""",
    )


def _talisman(site: Site) -> Entry:
    """RUNDOOR passes only the node and a socket's handle, so a script does the rest."""
    if site.is_windows:
        script = "talisman.bat"
        text = (
            f"@echo off\r\nrem {MARK}\r\n"
            f'"%~dp0{site.launcher.name}" temp\\%1\\door32.sys --node %1 --socket %2\r\n'
        )
    else:
        script = "talisman.sh"
        text = f'#!/bin/sh\n# {MARK}\nexec {site.program} "temp/$1/door32.sys" --node "$1"\n'
    return Entry(
        menu=f"""\
If Talisman's temp path is not `temp`, correct it in {script}.
Add this to Talisman's menus/doors.toml, with a hotkey that is free:

[[menuitem]]
command = "RUNDOOR"
hotkey = "D"
data = {quoted(site.launcher.with_name(script))}""",
        bulletin=f"""\
To show a bulletin, give data/bulletins.toml a [[bulletin]] with a name, a hotkey and
file = "dicehall", and link it from Talisman's folder:
  {site.link(".ans", "gfiles/dicehall.ans")}
  {site.link(".txt", "gfiles/dicehall.asc")}""",
        files={script: text},
    )


def _generic(site: Site) -> Entry:
    return Entry(
        menu=f"""\
Add a native, multi-node door to the board's menu. Have it write DOOR32.SYS or BBSDEV.DRP;
DOOR.SYS, DORINFOx.DEF and CHAIN.TXT will do. Put the board's own codes in place of DROPFILE
(the file, or its folder) and NODE. The door talks on standard input and output, unless you
add --socket HANDLE for an inherited socket, or --connect PORT for one that it must dial.
If the board has UTF-8 callers and does not translate for them, add --charset auto.
If the board sets BBSDEV_DRP, the door needs no arguments.

{site.program} DROPFILE --node NODE""",
        bulletin=f"""\
To show a bulletin, have the board display this file, or its .txt to callers without ANSI:
  {site.bulletin(".ans")}""",
    )


HOSTS: dict[str, Callable[[Site], Entry]] = {
    "synchronet": _synchronet,
    "mystic": _mystic,
    "enigma": _enigma,
    "wwiv": _wwiv,
    "x84": _x84,
    "gamesrv": _gamesrv,
    "vision3": _vision3,
    "talisman": _talisman,
    "generic": _generic,
}
_OTHER_NAMES = {"enigma12": "enigma", "vision": "vision3", "sbbs": "synchronet"}


def host_named(given: str) -> str:
    """As a sysop may write it: ENiGMA½, x/84 or ViSiON/3."""
    name = "".join(char for char in given.lower() if char.isascii() and char.isalnum())
    name = _OTHER_NAMES.get(name, name)
    if name not in HOSTS:
        raise Problem(
            f"There is no set-up for {given!r}; the hosts are {', '.join(HOSTS)}. "
            "For a public hall with no board, say server."
        )
    return name
