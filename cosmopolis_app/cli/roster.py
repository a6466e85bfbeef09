"""`cosmopolis roster`."""

import json
from pathlib import Path

import click

from cosmopolis_app.cli.deck import content_of, reporting
from cosmopolis_app.language.catalogue import language_for
from cosmopolis_app.language.class_lists import ENCODINGS, SKIPPED, warnings
from cosmopolis_app.refusal import Refusal
from cosmopolis_app.roster.reading import Choices, read_roster


@click.command()
@click.argument("file", type=click.Path(path_type=Path))
@click.option("--sheet", metavar="NAME", help="The sheet of a workbook to read.")
@click.option(
    "--encoding",
    type=click.Choice(list(ENCODINGS), case_sensitive=False),
    help="The encoding of a text file.",
)
@click.option("--json", "as_json", is_flag=True, help="Print the preview as JSON.")
def roster(file: Path, sheet: str | None, encoding: str | None, as_json: bool) -> None:
    """Show how a class list (CSV, TSV, text, xlsx, xls or ods) would be read. Nothing is saved."""
    language = language_for()
    with reporting(file):
        read = read_roster(content_of(file), Choices(sheet=sheet, encoding=encoding))
        if sheet and not read.sheet.names:
            raise Refusal("list_no_sheets")
        if not read.pupils:
            raise Refusal("list_no_pupils")
    for warning in (warned := warnings(language, read.warnings)):
        click.echo(warning, err=True)
    pupils = [{"name": str(pupil.name), "id": pupil.school_id} for pupil in read.pupils]
    skipped = [
        {"line": row.line, "text": row.text, "reason": language.text(SKIPPED[row.reason])}
        for row in read.rows
        if row.reason and row.reason != "heading"
    ]
    if as_json:
        click.echo(json.dumps({"pupils": pupils, "skipped": skipped, "warnings": warned}))
        return
    click.echo(language.count("{n} pupil", "{n} pupils", len(pupils)))
    for pupil in pupils:
        click.echo(f"  {pupil['name']}" + (f"  ({pupil['id']})" if pupil["id"] else ""))
    for row in skipped:
        click.echo(f"Skipped line {row['line']} ({row['reason']}): {row['text']}".removesuffix(": "))
