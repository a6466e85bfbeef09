"""The places on the table at which a game may put pieces of its own."""

from collections.abc import Callable
from dataclasses import asdict
from typing import Any, NamedTuple

import reflex as rx

from cosmopolis_app.web.live.internals import call
from cosmopolis_app.web.playing.choice import CONTROLS
from cosmopolis_app.web.playing.state import TableState

Piece = Callable[..., rx.Component]


class Pieces(NamedTuple):
    """The page holds every game's, so each piece must show nothing unless its own game's controls ask."""

    rules: Callable[[], list[rx.Component]]  # in pictures
    dock: Piece | None = None  # between the prompt and the hand
    caption: Piece | None = None  # over the prompt's sentence
    tools: Piece | None = None  # buttons for the selected card
    flag: Piece | None = None  # given the key of a card in the hand that has no other flag
    aim: Piece | None = None  # given the number of a seat at which a move can be aimed
    seat: Piece | None = None  # given a seat's number: before its name
    supply: Piece | None = None  # and beside its points
    chip: Piece | None = None  # given a set's number: on its chip
    about: Piece | None = None  # and where it is shown or told in full
    sheets: Piece | None = None
    pinned: Any = None  # the cities that its pieces show, for the map
    board: Any = None  # what draws the game on the map, or else null: see assets/js/chart.js


def own_controls(game: str, blank: Any) -> Any:
    """The game's own part of the controls. Where there is none, as in another game, it is `blank`."""
    return call("selection", "ownPart", CONTROLS.own, game, asdict(blank), returns=type(blank))


def own_layout(game: str, blank: Any) -> Any:
    """The same of what everyone sees."""
    return call("selection", "ownPart", TableState.layout, game, asdict(blank), returns=type(blank))
