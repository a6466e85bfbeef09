"""`cosmopolis replay`."""

import json
from collections.abc import Iterator, Mapping
from typing import Any

import click

from cosmopolis_app.cli.records import is_seat_number, printable, tell_records
from cosmopolis_app.engine.games import GAMES
from cosmopolis_app.engine.match import Match, places
from cosmopolis_app.engine.record import Record
from cosmopolis_app.engine.view import View
from cosmopolis_app.language.catalogue import language_for
from cosmopolis_app.language.events import tell, worth_telling
from cosmopolis_app.language.names import GAME_NAMES, leaders, place_name


def _check_viewer(context: click.Context, parameter: click.Parameter, value: str | None) -> str | None:
    if value is not None and value != "spectator" and not is_seat_number(value):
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
    seat = None if viewer is None or viewer == "spectator" else int(viewer)

    def telling(title: str, record: Record) -> str:
        match = record.match
        if viewer is not None:
            return json.dumps({"players": record.players, "scores": match.scores, **_seen(match.view(seat))})
        return json.dumps(_result(match) | _pins(record)) if as_json else "\n".join(_story(title, record))

    tell_records(files, telling, as_json=as_json, seat=seat)


def _seen(view: View) -> dict[str, Any]:
    """Every game's keys are there, so that a reader needn't know which game it is."""
    fields = {key: value for key, value in view._asdict().items() if key not in ("deck", "part")}
    for game, rules in GAMES.items():
        part = view.part if game == view.game else rules.first_part
        fields |= {key: getattr(part, key) for key in rules.printed if game == view.game or key not in fields}
    return _plain(fields)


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
            **match.rules.laid_entry(position),
            "draw_pile": len(position.draw_pile),
            "discard_pile": len(position.discard_pile),
        },
    }


def _pins(record: Record) -> dict[str, Any]:
    match, pins = record.match, record.pins
    right = [[pins.right(n, seat) for seat in range(match.players)] for n in range(len(match.scores))]
    return (
        {"pins": {"scored": pins.scored, "right": right, "totals": pins.totals(match)}} if pins.rounds else {}
    )


def _story(title: str, record: Record) -> Iterator[str]:
    language, match = language_for().on(record.match.deck), record.match
    names = [printable(name) for name in record.players]
    scores, totals = match.scores, record.pins.totals(match)
    yield f"{title}: {language.text(GAME_NAMES[match.rules.id])}, {', '.join(names)}"
    for number, played in enumerate(match.rounds):
        yield f"\nRound {number + 1} of {match.length}. {names[played.position.dealer]} deals."
        for event in worth_telling(played.events):
            yield "  " + language.plain(tell(language, event, names, None))
        if played.over:
            yield "  Points: " + ", ".join(f"{n} {p}" for n, p in zip(names, scores[number], strict=True))
        if played.over and record.pins.rounds:
            right = (f"{name} {record.pins.right(number, seat)}" for seat, name in enumerate(names))
            yield ("  Points for pins: " if record.pins.scored else "  Pins, for fun: ") + ", ".join(right)
    if not match.finished:
        yield "\nThe game is not finished."
    if scores:
        yield "\n" + language.plain(leaders(language, names, totals, finished=match.finished))
        for place, name, total in sorted(zip(places(totals), names, totals, strict=True)):
            yield f"  {place_name(language, place)}  {name}  {total}"
