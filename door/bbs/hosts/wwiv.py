"""WWIV: a chain."""

from door.bbs.hosts.entry import Entry, Site, length_warnings, refuse_any

_LONGEST_COMMAND = 79


def entry(site: Site) -> Entry:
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
        warnings=length_warnings(command, "WWIV", _LONGEST_COMMAND),
    )
