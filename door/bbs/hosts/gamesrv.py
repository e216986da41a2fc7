"""GameSrv: a door's file, and a section of a menu."""

from door.bbs.hosts.entry import Entry, Site, refuse_any


def entry(site: Site) -> Entry:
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
