"""`cosmopolis serve`."""

import errno
import logging
import socket
from pathlib import Path
from typing import TYPE_CHECKING

import click

from cosmopolis_app.cli.storage import Trouble, open_database

if TYPE_CHECKING:
    from cosmopolis_app.web.addresses import Listener


@click.command()
@click.option("--port", type=click.IntRange(1, 65535), metavar="N", help="The port.  [default: 8000]")
@click.option("--host", metavar="H", help="The address to listen on.  [default: 127.0.0.1]")
@click.option("--lan", is_flag=True, help="Let other devices on this network join, and show them how.")
@click.option("--data-dir", type=click.Path(path_type=Path), metavar="D", help="Where games are stored.")
def serve(port: int | None, host: str | None, lan: bool, data_dir: Path | None) -> None:
    """Serve the games until Ctrl+C."""
    from cosmopolis_app.cli.settings import read_settings
    from cosmopolis_app.services.venue import Venue
    from cosmopolis_app.web import addresses, built
    from cosmopolis_app.web.server import run_server

    logging.basicConfig(level=logging.WARNING, format="%(asctime)s %(levelname)s %(message)s")
    settings = read_settings(port=port, host=host or ("0.0.0.0" if lan else None), data_dir=data_dir)
    listener = addresses.Listener(_free_address(settings.host, settings.port), settings.port)
    folder = settings.folder()
    database = open_database(folder)
    if not built.is_built():
        raise Trouble("The pages have not been built yet: run `python run.py build` in the project's folder.")
    run_server(Venue(database, timing=settings.timing()), listener, lambda: _announce(listener, folder, lan))


def _free_address(host: str, port: int) -> str:
    """Tries the port first: Granian would share it with another Cosmopolis without a word."""
    try:
        found = socket.getaddrinfo(host.strip("[]"), port, type=socket.SOCK_STREAM)
        family, *_, address = min(found, key=lambda entry: entry[0] != socket.AF_INET)
        socket.create_server(address, family=family).close()
    except (OSError, UnicodeError) as error:
        code = getattr(error, "errno", None)
        if code == errno.EADDRINUSE:
            raise Trouble(f"Port {port} is already in use: choose another with --port.") from None
        if code == errno.EACCES:
            raise Trouble(f"You may not use port {port}: choose one above 1023 with --port.") from None
        raise Trouble(f"{host} is not an address of this computer: check --host.") from None
    return str(address[0])


def _announce(listener: "Listener", folder: Path, lan: bool) -> None:
    import segno

    click.echo(f"Cosmopolis is at {listener.own_url()}")
    if urls := listener.shared_urls():
        click.echo(f"Other devices on this network can join at {' or '.join(urls)}")
        segno.make_qr(urls[0]).terminal(compact=True, border=2)
    elif lan:
        click.echo("No other device can join: there is no network, or --host names only this computer.")
    else:
        click.echo("Only this computer can join. To let other devices in, add --lan.")
    click.echo(f"Games are stored in {folder}. Press Ctrl+C to stop.")
