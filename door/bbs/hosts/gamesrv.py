"""GameSrv: a door's file, and a section of a menu."""

from door.bbs.hosts.entry import Entry, Site, refuse_any


def entry(site: Site) -> Entry:
    refuse_any(site.launcher, "GameSrv", "*")
    return Entry(
        menu=f"""\
In GameSrv's menus/doors.ini, give a free key Action=RunDoor and Parameters=dicehall.
Save this as doors/dicehall.ini:

[DOOR]
Name={site.name}
Command={site.launcher}
Parameters=*DOOR32 --node *NODE --socket *SOCKETHANDLE
Platform={"Windows" if site.is_windows else "Linux"}""",
        bulletin=f"""\
To show a bulletin, give a free key in menus/bulletins.ini Action=DisplayFilePause and
  Parameters={site.bulletin("")}""",
    )
