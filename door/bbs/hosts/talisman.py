"""Talisman: a menu item, and a script, since RUNDOOR passes only the node and a socket's handle."""

from door.bbs.hosts.entry import MARK, Entry, Site, quoted


def entry(site: Site) -> Entry:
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
