"""`sysop setup` and `sysop config`."""

from pathlib import Path

import click

from door.base.config import Config
from door.base.config_file import starter_text
from door.base.errors import Problem
from door.base.files import share_like
from door.base.privacy import PRIVATE, close_to_others, share_with_hall
from door.bbs.hosts import HOSTS, host_named
from door.cli.sysop.setup.door import set_up_door
from door.sysop.options import hall_options, names_a_folder, with_config
from door.sysop.output import confirm, yes_option
from engine.drafts import Draft


@click.command(epilog=f"The hosts are {', '.join(HOSTS)}.")
@click.argument("host", metavar="HOST|server")
@click.option("--domain", metavar="NAME", help="For a server: its name, such as dice.example.")
@click.option("--contact", metavar="TEXT", help="For a server: how a caller can reach you.")
@hall_options
def setup(
    host: str, domain: str | None, contact: str | None, config_file: Path | None, data: Path | None
) -> None:
    """Set up the door for a board, or a public server.

    For a HOST such as synchronet, it writes a config file (in the data folder, unless --config says
    where), with a launcher and a desk command beside it, and the bulletins. It prints the entry for
    the host's menu.

    For `server`, it writes a config file for telnet, SSH and the web, with a systemd unit, an nginx
    site and a desk command beside it. It prints the commands that install them. For root, the usual
    folders are /etc/dicehall and /var/lib/dicehall.

    A config file that exists is kept as it is.
    """
    if host.lower() == "server":
        from door.cli.sysop.setup.server import set_up_server

        set_up_server(config_file, data, domain, contact)
    elif domain is not None or contact is not None:
        raise Problem("--domain and --contact are for `sysop setup server`.")
    else:
        set_up_door(host_named(host), config_file, data)


@click.command("config")
@click.argument("target", metavar="[FILE]", required=False)
@yes_option
@with_config
def starter_config(config: Config, target: str | None, yes: bool) -> None:
    """Write a starter config to FILE, or else print it."""
    if target is None:
        click.echo(starter_text(), nl=False)
        return
    file = Path(target)
    try:
        if names_a_folder(target):
            raise Problem(f"{file} is a folder. Name a file, such as {file / 'config.toml'}.")
        if file.exists():
            confirm(yes, f"Replace {file}?")
        with Draft(file, starter_text().encode(), mode=PRIVATE) as draft:
            share_with_hall(draft.path, config.data)
            share_like(draft.path, file)
            close_to_others(draft.path)
            draft.commit()
    except OSError as error:
        raise Problem(f"Cannot write {file}: {error.strerror}.") from None
    click.echo(f"Wrote {file}")
    click.echo("It may come to hold secrets, so only its owner and group can read it.", err=True)
