"""x/84: a door under [sesame]."""

from door.base.errors import Problem
from door.bbs.hosts.entry import Entry, Site, quoted, refuse_any


def entry(site: Site) -> Entry:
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
