"""Opens the database and the bus for a command, or says in one sentence why not."""

import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

import click

from cosmopolis_app.cli.trouble import Taken, Trouble
from cosmopolis_app.language.catalogue import language_for
from cosmopolis_app.language.refusals import explain
from cosmopolis_app.refusal import Refusal

if TYPE_CHECKING:
    from cosmopolis_app.cli.settings import Hosting
    from cosmopolis_app.services.core.work import Backend
    from cosmopolis_app.store.bus import LocalBus
    from cosmopolis_app.store.database import Database

data_dir_option = click.option(
    "--data-dir", type=click.Path(path_type=Path), metavar="D", help="Where games are stored."
)


def storage_name(settings: "Hosting") -> str:
    return "PostgreSQL" if settings.database_url else str(settings.folder())


def make_folder(folder: Path) -> None:
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError:
        raise Trouble(f"Cannot write to the folder {folder}: choose another with --data-dir.") from None


def stored_file(settings: "Hosting") -> Path:
    """For a command that would make no sense on a new, empty database."""
    from cosmopolis_app.store.database import FILE_NAME

    folder = settings.folder()
    if not (folder / FILE_NAME).is_file():
        raise Trouble(f"Nothing is stored in {folder}: name the server's folder with --data-dir.")
    return folder / FILE_NAME


def open_database(settings: "Hosting") -> "Database":
    from cosmopolis_app.store.database import Database, Unavailable

    if not settings.database_url:
        make_folder(settings.folder())
    database = Database(settings.database_url or settings.folder())
    try:
        database.migrate()
    except Unavailable as error:
        raise Trouble(f"Cannot use the database in {storage_name(settings)}: {error}.") from None
    return database


@contextmanager
def stored_classes(data_dir: Path | None) -> Iterator["Backend"]:
    """For a command about classes. A server may be running."""
    from cosmopolis_app.cli.settings import read_settings
    from cosmopolis_app.services.core.work import Backend

    settings = read_settings(data_dir=data_dir)
    if not settings.database_url:
        stored_file(settings)
    try:
        yield Backend(open_database(settings))
    except Refusal as refusal:
        if refusal.reason == "no_such_class":
            raise Trouble(f"No class in {storage_name(settings)} has that code.") from None
        raise Trouble(explain(language_for(), refusal)) from None


@contextmanager
def sole_server(settings: "Hosting") -> Iterator[None]:
    """Two servers on one folder would not hear of each other's moves.

    SQLite's lock works on every system, and ends with the process however that ends.
    """
    if settings.database_url:
        yield
        return
    folder = settings.folder()
    with closing(sqlite3.connect(folder / "serving.lock", timeout=1, isolation_level=None)) as lock:
        try:
            lock.executescript("PRAGMA journal_mode=OFF; BEGIN EXCLUSIVE")
        except sqlite3.OperationalError:
            raise Taken(
                f"Another Cosmopolis is serving {folder}: use it, or choose another folder with --data-dir."
            ) from None
        yield


def open_bus(settings: "Hosting") -> "LocalBus":
    if not settings.redis_url:
        from cosmopolis_app.store.bus import LocalBus

        return LocalBus()
    from cosmopolis_app.store.redis_bus import RedisBus

    bus = RedisBus(settings.redis_url)
    if not bus.answers():
        raise Trouble("Redis does not answer at COSMOPOLIS_REDIS_URL: check its address and password.")
    return bus
