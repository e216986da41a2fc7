"""Mystic: a menu command."""

from door.bbs.hosts.entry import Entry, Site, length_warnings, refuse_any

_LONGEST_COMMAND = 160


def entry(site: Site) -> Entry:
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
        warnings=length_warnings(command, "Mystic", _LONGEST_COMMAND),
    )
