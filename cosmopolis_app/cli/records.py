"""Opens record files for the commands that read them, with the same messages and exit statuses."""

import json
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import NoReturn

import click

from cosmopolis_app.engine.record import MOST_BYTES, IllegalMove, NotARecord, Record, read_record
from cosmopolis_app.language.catalogue import language_for
from cosmopolis_app.language.refusals import explain

LEGAL, ILLEGAL, UNREADABLE = 0, 1, 2
Telling = Callable[[str, Record], str]  # what to print of a legal record, given its file's name


def printable(text: str) -> str:
    """Keeps a name from a file from steering the terminal."""
    return "".join(character if character.isprintable() else "?" for character in text)


def is_seat_number(text: str) -> bool:
    return text.isdecimal() and len(text) < 5


def tell_records(files: Iterable[str], tell: Telling, *, as_json: bool, seat: int | None) -> NoReturn:
    """Goes through all the files, then exits with the worst status. Each must have the seat, if any."""
    raise SystemExit(max([_tell_record(name, tell, as_json, seat) for name in files]))


def _tell_record(name: str, tell: Telling, as_json: bool, seat: int | None) -> int:
    language, shown = language_for(), printable(name)
    try:
        with Path(name).open("rb") as file:
            record = read_record(file.read(MOST_BYTES + 1))
    except OSError as error:
        click.echo(f"{shown}: cannot be read: {error.strerror}.", err=True)
        return UNREADABLE
    except NotARecord as refusal:
        click.echo(f"{shown}: not a game record: {explain(language, refusal)}.", err=True)
        return UNREADABLE
    except IllegalMove as illegal:
        reason = explain(language, illegal.refusal)
        if as_json:
            click.echo(
                json.dumps({"illegal": {"round": illegal.round, "move": illegal.move, "reason": reason}})
            )
        else:
            click.echo(f"{shown}: rounds[{illegal.round}].moves[{illegal.move}] is illegal. {reason}")
        return ILLEGAL
    if seat is not None and seat >= record.match.players:
        click.echo(f"{shown}: has no seat {seat}: its seats are 0 to {record.match.players - 1}.", err=True)
        return UNREADABLE
    click.echo(tell(shown, record))
    return LEGAL
