"""`cosmopolis replay`."""

import json
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

import click

from cosmopolis_app.engine.match import Match, places
from cosmopolis_app.engine.record import MOST_BYTES, IllegalMove, NotARecord, Record, read_record
from cosmopolis_app.language.catalogue import language_for
from cosmopolis_app.language.events import tell, worth_telling
from cosmopolis_app.language.names import GAME_NAMES, leaders, place_name
from cosmopolis_app.language.refusals import explain

LEGAL, ILLEGAL, UNREADABLE = 0, 1, 2


def _check_viewer(context: click.Context, parameter: click.Parameter, value: str | None) -> str | None:
    if value is not None and value != "spectator" and not (value.isdecimal() and len(value) < 5):
        raise click.BadParameter("give a seat number, counted from 0, or 'spectator'.")
    return value


@click.command()
@click.argument("files", nargs=-1, required=True, metavar="FILE...")
@click.option("--json", "as_json", is_flag=True, help="Print one line of JSON for each file.")
@click.option(
    "--as",
    "viewer",
    metavar="SEAT|spectator",
    callback=_check_viewer,
    help="Print only what this seat, or a spectator, sees after the last move.",
)
def replay(files: tuple[str, ...], as_json: bool, viewer: str | None) -> None:
    """Check game records against the rules, and tell each game in words.

    The exit status is 1 if a move is illegal, and 2 if a file is not a record.
    """
    raise SystemExit(max([_replay_file(name, as_json, viewer) for name in files]))


def _replay_file(name: str, as_json: bool, viewer: str | None) -> int:
    language, shown = language_for(), _printable(name)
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
    if viewer is None:
        click.echo(json.dumps(_result(record.match)) if as_json else "\n".join(_story(shown, record)))
        return LEGAL
    seat = None if viewer == "spectator" else int(viewer)
    if seat is not None and seat >= record.match.players:
        click.echo(f"{shown}: has no seat {seat}: its seats are 0 to {record.match.players - 1}.", err=True)
        return UNREADABLE
    seen = {"players": record.players, "scores": record.match.scores, **_plain(record.match.view(seat))}
    click.echo(json.dumps(seen))
    return LEGAL


def _printable(text: str) -> str:
    """Keeps a name from a file from steering the terminal."""
    return "".join(character if character.isprintable() else "?" for character in text)


def _plain(value: Any) -> Any:
    """A view as JSON, with null for what is hidden."""
    if hasattr(value, "_asdict"):
        value = value._asdict()
    if isinstance(value, Mapping):
        return {key: _plain(item) for key, item in value.items()}
    if isinstance(value, tuple | frozenset):
        return [_plain(item) for item in (sorted(value) if isinstance(value, frozenset) else value)]
    return None if value == "" else value


def _result(match: Match) -> dict[str, Any]:
    position = match.position
    return {
        "finished": match.finished,
        "scores": match.scores,
        "totals": match.totals,
        "position": {
            "step": position.step,
            "turn": position.turn,
            "hands": [[[card.front, card.back] for card in hand] for hand in position.hands],
            "sets": [
                {r: [card.front for card in cards] for r, cards in own.items()} for own in position.sets
            ],
            "draw_pile": len(position.draw_pile),
            "discard_pile": len(position.discard_pile),
        },
    }


def _story(title: str, record: Record) -> Iterator[str]:
    language, match = language_for(), record.match
    names = [_printable(name) for name in record.players]
    scores, totals = match.scores, match.totals
    yield f"{title}: {language.text(GAME_NAMES[match.rules.id])}, {', '.join(names)}"
    for number, played in enumerate(match.rounds):
        yield f"\nRound {number + 1} of {match.length}. {names[played.position.dealer]} deals."
        for event in worth_telling(played.events):
            yield "  " + language.plain(tell(language, event, names, None))
        if played.over:
            yield "  Points: " + ", ".join(f"{n} {p}" for n, p in zip(names, scores[number], strict=True))
    if not match.finished:
        yield "\nThe game is not finished."
    if scores:
        yield "\n" + language.plain(leaders(language, names, totals, finished=match.finished))
        for place, name, total in sorted(zip(places(totals), names, totals, strict=True)):
            yield f"  {place_name(language, place)}  {name}  {total}"
