"""`cosmopolis serve`."""

import errno
import gc
import socket
import sys
from contextlib import suppress
from typing import TYPE_CHECKING

import click

from cosmopolis_app.cli.opening import open_in_browser, open_running
from cosmopolis_app.cli.storage import data_dir_option, open_bus, open_database, sole_server, storage_name
from cosmopolis_app.cli.trouble import Taken, Trouble

if TYPE_CHECKING:
    from cosmopolis_app.cli.settings import Hosting
    from cosmopolis_app.web.addresses import Listener


@click.command()
@click.option("--port", type=int, metavar="N", help="The port.  [default: 8000]")
@click.option("--host", metavar="H", help="The address to listen on.  [default: 127.0.0.1]")
@click.option("--lan", is_flag=True, help="Let other devices on this network join, and show them how.")
@click.option(
    "--open", "opening", is_flag=True, help="Open it in the browser, even if it is running already."
)
@data_dir_option
@click.option("--public-url", metavar="URL", help="The address that others use, behind a proxy or a tunnel.")
@click.option("--trusted-proxies", metavar="LIST", help="Whose X-Forwarded-* headers to believe.")
def serve(lan: bool, opening: bool, host: str | None, **flags: object) -> None:
    """Serve the games until Ctrl+C. More is set by COSMOPOLIS_* variables: see docs/settings.md."""
    gc.disable()  # imports make little garbage, and looking for it slows the start; run_server turns it on
    from cosmopolis_app.cli.logs import keep_log
    from cosmopolis_app.cli.settings import read_settings

    keep_log()
    _allow_more_open_files()
    settings = read_settings(host=host or ("0.0.0.0" if lan else None), **flags)
    try:
        _serve(settings, lan, opening)
    except Taken:
        if not (opening and open_running(settings.host, settings.port)):
            raise


def _serve(settings: "Hosting", lan: bool, opening: bool) -> None:
    from cosmopolis_app.services.core.limits import Limits
    from cosmopolis_app.services.core.work import Backend
    from cosmopolis_app.web import addresses, built
    from cosmopolis_app.web.server.privacy import Operator
    from cosmopolis_app.web.server.run import Guards, run_server

    def ready() -> None:
        if backend.backups:
            click.echo(f"Daily backups are kept for {settings.backup_days} days in {backend.backups.folder}.")
        _announce(listener, storage, lan)
        if opening:
            open_in_browser(listener.own_url())

    address = _free_address(settings.host, settings.port)
    listener = addresses.Listener(address, settings.port, settings.public_url)
    database, storage = open_database(settings), storage_name(settings)
    if not built.is_built():
        raise Trouble("The pages have not been built yet: run `python run.py build` in the project's folder.")
    backend = Backend(
        database,
        open_bus(settings),
        settings.timing(),
        limits=Limits(settings.wrong_codes_an_hour),
        lifetimes=settings.lifetimes(),
        first_deck=settings.deck,
        backups=settings.backups(),
    )
    password, class_password = (
        each.get_secret_value().strip() for each in (settings.password, settings.class_password)
    )
    operator = Operator(settings.operator, settings.contact, settings.privacy_notice)
    guards = Guards(settings.trusted_proxies, password, class_password, settings.events_a_second, operator)
    with sole_server(settings):
        run_server(backend, listener, guards, ready)


def _allow_more_open_files() -> None:
    """A visitor holds up to seven sockets, and a Mac allows a program 256 files until it asks for more."""
    if sys.platform == "win32":
        return
    import resource

    # macOS calls its hard limit unlimited, yet refuses more than its kernel's, which may be as low as 10,240.
    for wanted in (10_240, 65_536):
        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        allowed = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
        if soft != resource.RLIM_INFINITY and soft < allowed:
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (allowed, hard))


def _free_address(host: str, port: int) -> str:
    """Tries the port first: Granian would share it with another Cosmopolis without a word."""
    try:
        found = socket.getaddrinfo(host.strip("[]"), port, type=socket.SOCK_STREAM)
        family, *_, address = min(found, key=lambda entry: entry[0] != socket.AF_INET)
        socket.create_server(address, family=family).close()
    except (OSError, UnicodeError) as error:
        code = getattr(error, "errno", None)
        if code == errno.EADDRINUSE:
            raise Taken(f"Port {port} is already in use: choose another with --port.") from None
        if code == errno.EACCES:
            raise Trouble(f"You may not use port {port}: choose one above 1023 with --port.") from None
        raise Trouble(f"{host} is not an address of this computer: check --host.") from None
    return str(address[0])


def _announce(listener: "Listener", storage: str, lan: bool) -> None:
    import segno

    click.echo(f"Cosmopolis is at {listener.own_url()}")
    if urls := listener.shared_urls():
        who = "Others" if listener.public_url else "Other devices on this network"
        click.echo(f"{who} can join at {' or '.join(urls)}")
        segno.make_qr(urls[0]).terminal(compact=True, border=2)
    elif lan:
        click.echo("No other device can join: there is no network, or --host names only this computer.")
    else:
        click.echo("Only this computer can join. To let other devices in, add --lan.")
    click.echo(f"Games are stored in {storage}. Press Ctrl+C to stop.")
