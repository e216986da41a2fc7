"""`serve`: the server's arguments."""

from pathlib import Path

import click

from door.base.config import Config
from door.base.log import start_log
from door.sysop.options import with_config

_PORT = click.IntRange(0, 65535)


@click.command()
@click.option("--host", metavar="H", help="The address to listen on (127.0.0.1 unless set).")
@click.option("--port", type=_PORT, metavar="N", help="The telnet port; 0 picks a free one.")
@click.option(
    "--rlogin-port", type=_PORT, metavar="N", help="Take rlogin too; 0 picks a free port."
)
@click.option("--ssh-port", type=_PORT, metavar="N", help="Take SSH too; 0 picks a free port.")
@click.option("--web-port", type=_PORT, metavar="N", help="Take browsers too; 0 picks a free port.")
@with_config
def serve(
    config: Config,
    host: str | None,
    port: int | None,
    rlogin_port: int | None,
    ssh_port: int | None,
    web_port: int | None,
) -> None:
    """Run the server: telnet, and whichever other ports are asked for.

    SIGHUP makes it read its config file again, and drops nobody. The log says what changed.
    """
    from door.server.run import Ports, run_server  # not for --help, which loads every command

    start_log(config)
    settings = config.server
    ports = Ports(
        settings.host if host is None else host,
        settings.port if port is None else port,
        (settings.rlogin_port or None) if rlogin_port is None else rlogin_port,
        (settings.ssh_port or None) if ssh_port is None else ssh_port,
        (settings.web_port or None) if web_port is None else web_port,
    )
    data: Path | None = click.get_current_context().params["data"]
    run_server(config, data, ports, say=click.echo)
