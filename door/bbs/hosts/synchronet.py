"""Synchronet: an install-xtrn.ini."""

from door.base.errors import Problem
from door.bbs.hosts.entry import MARK, Entry, Site, length_warnings, refuse_any

# Native and multi-user. The installer does not know every flag by name, but takes the number.
ON_STDIO, ON_SOCKET = 16389, 16385
_LONGEST_COMMAND = 100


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


def entry(site: Site) -> Entry:
    refuse_any(site.launcher, "Synchronet", *("%" if site.is_windows else '%"$`\\'))
    # It splits a command at spaces, unless a double quote sends it to the shell.
    program = site.program if site.program == str(site.launcher) else f'"{site.launcher}"'
    command = f"{program} %f --node %#{' --socket %h' if site.is_windows else ''}"
    if too_long := length_warnings(command, "Synchronet", _LONGEST_COMMAND):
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
