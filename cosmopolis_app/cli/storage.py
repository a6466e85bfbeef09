"""Opens the database for a command, or says in one sentence why not."""

import tempfile
from pathlib import Path
from typing import TYPE_CHECKING

import click

if TYPE_CHECKING:
    from cosmopolis_app.store.database import Database


class Trouble(click.ClickException):
    def show(self, file: object = None) -> None:
        click.echo(self.message, err=True)


def open_database(folder: Path) -> "Database":
    from cosmopolis_app.store.database import Database, Unavailable

    try:
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError:
        raise Trouble(f"Cannot write to the folder {folder}: choose another with --data-dir.") from None
    database = Database(folder)
    try:
        database.migrate()
    except Unavailable as error:
        raise Trouble(f"Cannot use the database in {folder}: {error}.") from None
    return database
