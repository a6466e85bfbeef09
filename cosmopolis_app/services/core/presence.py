"""Which tabs are open where."""

from typing import NamedTuple

# The page's address picks the view, so a projector on a player's or a teacher's laptop stays public.
OWN, PUBLIC, CONSOLE = "own", "public", "console"

PUPIL = "pupil-"  # how the id begins under which the answers of one pupil are announced


class Visit(NamedTuple):
    venue_id: str  # a room or a class
    who: str  # in a room a person's id; in a class a cookie's hash
    view: str
