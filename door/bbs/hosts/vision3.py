"""ViSiON/3: an item of doors.json."""

import json

from door.bbs.hosts.entry import Entry, Site, refuse_any

_SHOWN = "DICEHALL.ANS"


def entry(site: Site) -> Entry:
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
    step = {"command": "DISPLAYFILE", "data": _SHOWN, "clear_screen": True, "pause_after": True}
    return Entry(
        menu=f"""\
Give a menu item the command DOOR:DICEHALL. Add this to the list in ViSiON/3's
configs/doors.json, or enter it under Door Programs in its configuration editor:

{json.dumps(door, indent=2, ensure_ascii=False)}""",
        bulletin=f"""\
To show a bulletin at login, link it from ViSiON/3's folder:
  {site.link(".ans", f"menus/v3/ansi/{_SHOWN}")}
and add this to the list in configs/login.json:
  {json.dumps(step)}""",
    )
