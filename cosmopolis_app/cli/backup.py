"""`cosmopolis backup` and `cosmopolis restore`."""

import tempfile
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING

import click

from cosmopolis_app.cli.storage import data_dir_option, make_folder, stored_file
from cosmopolis_app.cli.trouble import Trouble

if TYPE_CHECKING:
    from cosmopolis_app.cli.settings import Hosting


def _sqlite_settings(data_dir: Path | None, instead: str) -> "Hosting":
    from cosmopolis_app.cli.settings import read_settings

    settings = read_settings(data_dir=data_dir)
    if settings.database_url:
        raise Trouble(f"COSMOPOLIS_DATABASE_URL is set, so the games are in PostgreSQL: use {instead}.")
    return settings


@click.command()
@click.argument("file", type=click.Path(path_type=Path))
@data_dir_option
def backup(file: Path, data_dir: Path | None) -> None:
    """Copy all rooms and classes to a new FILE. The server may be running."""
    from cosmopolis_app.store.backups import save_copy
    from cosmopolis_app.store.database import Unavailable

    database = stored_file(_sqlite_settings(data_dir, "pg_dump"))
    try:
        if file.exists():
            raise Trouble(f"{file} exists already: choose a new name.")
        save_copy(database, file)
    except OSError as error:
        raise Trouble(f"Cannot write {file}: {error.strerror}.") from None
    except Unavailable as error:
        raise Trouble(f"Cannot copy {database} to {file}: {error}.") from None
    click.echo(f"Saved {file}. It holds pupils' names and teachers' keys, so keep it private.")


def _prepare(file: Path, workshop: Path) -> Path:
    """A copy in today's schema, with every clock stopped as of the moment of the backup."""
    from cosmopolis_app.services import visits
    from cosmopolis_app.services.core.work import Backend
    from cosmopolis_app.store import backups
    from cosmopolis_app.store.database import FILE_NAME, Database

    backups.check(file)
    backups.copy(file, workshop / FILE_NAME)
    database = Database(workshop)
    try:
        database.migrate()
        visits.beat(Backend(database), alone=True)
    finally:
        database.close()
    return workshop / FILE_NAME


@click.command()
@click.argument("file", type=click.Path(path_type=Path))
@data_dir_option
def restore(file: Path, data_dir: Path | None) -> None:
    """Replace all rooms and classes with those of a backup FILE. The server may be running."""
    from cosmopolis_app.refusal import Refusal
    from cosmopolis_app.store import backups
    from cosmopolis_app.store.database import FILE_NAME, Unavailable

    folder = _sqlite_settings(data_dir, "pg_restore").folder()
    if not file.is_file():
        raise Trouble(f"There is no file {file}.")
    make_folder(folder)
    database, kept = folder / FILE_NAME, folder / f"before-restore-{datetime.now():%Y%m%d-%H%M%S-%f}.sqlite3"
    try:
        with tempfile.TemporaryDirectory(dir=folder) as workshop:
            prepared = _prepare(file, Path(workshop))
            if database.exists():
                _set_aside(database, kept)
            backups.copy(prepared, database)
    except (Unavailable, Refusal, OSError) as error:
        cause = "the copy could not be written" if isinstance(error, Refusal) else error
        raise Trouble(f"Cannot restore {file}: {cause}.") from None
    click.echo(
        f"Restored {file} to {folder}." + (f" What it replaced is in {kept}." if kept.exists() else "")
    )


def _set_aside(database: Path, kept: Path) -> None:
    from cosmopolis_app.store.backups import Damaged, save_copy

    try:
        save_copy(database, kept)
    except Damaged:  # nothing can be copied into it either, and no server can be using it
        for ending in ("", "-wal", "-shm"):
            if (part := Path(f"{database}{ending}")).exists():
                part.replace(f"{kept}{ending}")
