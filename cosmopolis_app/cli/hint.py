"""`cosmopolis hint`."""

import json
from random import Random

import click

from cosmopolis_app.bots.advice import advise
from cosmopolis_app.bots.levels import LEVELS
from cosmopolis_app.cli.records import is_seat_number, printable, tell_records
from cosmopolis_app.engine.record import Record
from cosmopolis_app.language.catalogue import language_for
from cosmopolis_app.language.reasons import why


def _read_seat(context: click.Context, parameter: click.Parameter, value: str) -> int:
    if not is_seat_number(value):
        raise click.BadParameter("give a seat number, counted from 0.")
    return int(value)


@click.command()
@click.argument("files", nargs=-1, required=True, metavar="FILE...")
@click.option("--as", "seat", required=True, metavar="SEAT", callback=_read_seat, help="Counted from 0.")
@click.option("--level", type=click.Choice(LEVELS, case_sensitive=False), default="hard", show_default=True)
@click.option("--seed", type=int, default=0, show_default=True, help="The same seed gives the same hint.")
@click.option("--json", "as_json", is_flag=True, help="Print one line of JSON for each file.")
def hint(files: tuple[str, ...], seat: int, level: str, seed: int, as_json: bool) -> None:
    """Say what a bot would do next in a seat of each game record, and why.

    The exit status is 1 if a move is illegal, and 2 if a file is not a record or has no such seat.
    """

    def telling(title: str, record: Record) -> str:
        language = language_for().on(record.match.deck)
        view, history = record.match.view(seat), tuple(record.match.history(seat))
        # With the same luck at every moment, a `random` bot that fidgets once would never stop.
        move, reason = advise(view, history, level, Random(f"{seed}/{len(history)}"))
        sentence = language.plain(why(language, move, reason, [printable(name) for name in record.players]))
        if as_json:
            return json.dumps({"move": move and move.entry(), "why": sentence})
        return f"{title}: {sentence}" if len(files) > 1 else sentence

    tell_records(files, telling, as_json=as_json, seat=seat)
