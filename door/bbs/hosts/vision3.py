"""ViSiON/3: an item of doors.json."""

import json

from door.bbs.hosts.entry import Entry, Site, refuse_any


def entry(site: Site) -> Entry:
    refuse_any(site.launcher, "ViSiON/3", "{")
    door = {
        "name": "DICEHALL",
        "commands": [str(site.launcher), "{DROPFILE}", "--node", "{NODE}"],
        "working_directory": str(site.launcher.parent),
        "dropfile_type": "DOOR32.SYS",
        "dropfile_location": "node",
        "io_mode": "STDIO",
        "requires_raw_terminal": not site.is_windows,
        "use_shell": site.is_windows,
        "single_instance": False,
    }
    return Entry(
        menu=f"""\
Give a menu item the command DOOR:DICEHALL. Add this to the list in ViSiON/3's
configs/doors.json, or enter it under Door Programs in its configuration editor:

{json.dumps(door, indent=2, ensure_ascii=False)}""",
        bulletin=f"""\
To show a bulletin before login, link it from ViSiON/3's folder, under a free number:
  {site.link(".ans", "menus/v3/ansi/PRELOGON.1")}""",
    )
