"""Every game's own pieces."""

from importlib import import_module
from typing import Any

import reflex as rx

from cosmopolis_app.web.games.games import PRESENTERS
from cosmopolis_app.web.playing.pieces import Pieces

# games.py can't list them: they import the table's state, whose hub imports the presenters.
PIECES: dict[str, Pieces] = {
    game: import_module(f"{__package__}.{game}.pieces").PIECES for game in PRESENTERS
}


def pieces_at(place: str, *given: Any) -> list[rx.Component]:
    return [piece(*given) for pieces in PIECES.values() if (piece := getattr(pieces, place))]


@rx.memo
def rulebook(game: rx.Var[str]) -> rx.Component:
    return rx.el.ol(
        *(rx.cond(game == name, rx.fragment(*pieces.rules())) for name, pieces in PIECES.items()),
        class_name="rulebook",
    )
