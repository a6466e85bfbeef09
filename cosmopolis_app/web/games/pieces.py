"""Every game's own pieces."""

from importlib import import_module
from typing import Any

import reflex as rx

from cosmopolis_app.web.games.games import PRESENTERS
from cosmopolis_app.web.live.internals import call
from cosmopolis_app.web.playing.pieces import Pieces
from cosmopolis_app.web.ui.basics import on_world

# games.py can't list them: they import the table's state, whose hub imports the presenters.
PIECES: dict[str, Pieces] = {
    game: import_module(f"{__package__}.{game}.pieces").PIECES for game in PRESENTERS
}


def pieces_at(place: str, *given: Any) -> list[rx.Component]:
    return [piece(*given) for pieces in PIECES.values() if (piece := getattr(pieces, place))]


BOARD = call(
    "selection", "boardOf", [each.board for each in PIECES.values() if each.board is not None], returns=dict
)


@rx.memo
def _rules(game: rx.Var[str]) -> rx.Component:
    rules = (rx.cond(game == name, rx.fragment(*pieces.rules())) for name, pieces in PIECES.items())
    return rx.el.ol(*rules, class_name="rulebook")


def rulebook(game: Any) -> rx.Component:
    """Its pictures are of the world's cities, whatever is being played."""
    return on_world(_rules(game=game))
