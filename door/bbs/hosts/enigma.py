"""ENiGMA½: a menu that runs its abracadabra module."""

import json

from door.bbs.hosts.entry import Entry, Site, quoted


def entry(site: Site) -> Entry:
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
