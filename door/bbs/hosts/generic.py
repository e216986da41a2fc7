"""Any other host."""

from door.bbs.hosts.entry import Entry, Site


def entry(site: Site) -> Entry:
    return Entry(
        menu=f"""\
Add a native, multi-node door to the board's menu. Have it write DOOR32.SYS or BBSDEV.DRP;
DOOR.SYS, DORINFOx.DEF and CHAIN.TXT will do. Put the board's own codes in place of DROPFILE
(the file, or its folder) and NODE. The door talks on standard input and output, unless you
add --socket HANDLE for an inherited socket, or --connect PORT for one that it must dial.
If the board has UTF-8 callers and does not translate for them, add --charset auto.
If the board sets BBSDEV_DRP, the door needs no arguments.

{site.program} DROPFILE --node NODE""",
        bulletin=f"""\
To show a bulletin, have the board display this file, or its .txt to callers without ANSI:
  {site.bulletin(".ans")}""",
    )
