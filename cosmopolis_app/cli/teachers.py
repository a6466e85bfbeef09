"""`cosmopolis teachers`: list, export and delete."""

import json
import os
import zipfile
from collections.abc import Iterator
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING

import click

from cosmopolis_app.atlas.deck_file import as_file
from cosmopolis_app.cli.storage import data_dir_option, stored_classes
from cosmopolis_app.cli.trouble import Trouble
from cosmopolis_app.language.catalogue import language_for

if TYPE_CHECKING:
    from cosmopolis_app.services.core.work import Backend
    from cosmopolis_app.services.operating import Belongings, Listed


@click.group()
def teachers() -> None:
    """List, export or delete teachers' classes. A TEACHER is an id from the list, or a class's code."""


def _show(teacher: "Listed") -> None:
    click.echo(f"Teacher {teacher.id}")
    for each, pupils in teacher.classes:
        used, state = datetime.fromtimestamp(each.active_at), "  archived" * (each.archived_at is not None)
        click.echo(f"  {each.code}  {pupils:4} pupils  last used {used:%Y-%m-%d}{state}  {each.name}")


@teachers.command("list")
@click.argument("teacher", default="")
@data_dir_option
def list_them(teacher: str, data_dir: Path | None) -> None:
    """List every teacher's classes, or those of one TEACHER."""
    from cosmopolis_app.services import operating

    with stored_classes(data_dir) as backend:
        for each in (found := operating.teachers(backend, teacher)):
            _show(each)
    if not found:
        click.echo("There are no teachers yet.")


def _files(backend: "Backend", found: "Belongings") -> Iterator[tuple[str, str | bytes]]:
    from cosmopolis_app.services.desk.unit_file import write_unit
    from cosmopolis_app.services.operating import pupils_in
    from cosmopolis_app.web.progress import exports, gradebooks

    for book in found.books:
        yield f"{book.code}/markbook.xlsx", gradebooks.workbook(language_for(), book)
        for id, stored in pupils_in(backend, book.code, found.pupil_ids[book.code]):
            yield f"{book.code}/pupil-{id}.json", exports.personal_file([stored])
    for n, deck in enumerate(found.decks, 1):
        yield f"decks/{n}.json", json.dumps(as_file(deck), indent=1, ensure_ascii=False)
    for n, unit in enumerate(found.units, 1):
        yield f"units/{n}.json", write_unit(unit)


@teachers.command()
@click.argument("teacher")
@click.argument("file", type=click.Path(path_type=Path))
@data_dir_option
def export(teacher: str, file: Path, data_dir: Path | None) -> None:
    """Write a TEACHER's marks, pupils, decks and units to a new zip FILE."""
    from cosmopolis_app.services import operating

    with stored_classes(data_dir) as backend:
        found = operating.belongings(backend, teacher)
        try:
            with (
                open(file, "xb", opener=lambda path, flags: os.open(path, flags, 0o600)) as opened,
                zipfile.ZipFile(opened, "w", zipfile.ZIP_DEFLATED) as archive,
            ):
                for name, content in _files(backend, found):
                    archive.writestr(name, content)
        except FileExistsError:
            raise Trouble(f"{file} exists already: choose a new name.") from None
        except OSError as error:
            raise Trouble(f"Cannot write {file}: {error.strerror}.") from None
    click.echo(f"Saved {file}. It holds pupils' names and personal codes, so keep it private.")


@teachers.command()
@click.argument("teacher")
@click.option("--yes", is_flag=True, help="Don't ask first.")
@data_dir_option
def delete(teacher: str, yes: bool, data_dir: Path | None) -> None:
    """Delete all of a TEACHER's classes, with their pupils and marks, and her decks, units and key."""
    from cosmopolis_app.services import operating

    if not teacher.strip():
        raise Trouble("Name a teacher by an id from `cosmopolis teachers list`, or by a class's code.")
    with stored_classes(data_dir) as backend:
        _show(*operating.teachers(backend, teacher))
        if not yes:
            click.confirm("Delete all of this for good?", abort=True)
        operating.delete_teacher(backend, teacher)
    click.echo("Deleted.")
