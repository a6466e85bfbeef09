"""Who is calling, and which tabs they have open where."""

from dataclasses import dataclass
from hashlib import sha256
from typing import NamedTuple

from cosmopolis_app.refusal import Refusal

# The page's address picks the view, so a projector on a player's or a teacher's laptop stays public.
OWN, PUBLIC, CONSOLE = "own", "public", "console"

PUPIL = "pupil-"  # how the id begins under which the answers of one pupil are announced


def digest(secret: str) -> str:
    return sha256(secret.encode()).hexdigest() if secret else ""


@dataclass(frozen=True)
class Actor:
    digest: str  # by which their browser is known. Its sign-ins say whom it acts as.
    code: str = ""  # of the room or the class that they are in, as it was given
    in_class: bool = False  # they are on a pupil's page of that class
    in_lesson: bool = False  # and that page follows the lesson

    @property
    def browser(self) -> str:
        if not self.digest:
            raise Refusal("no_cookie")
        return self.digest


class Visit(NamedTuple):
    venue_id: str  # a room or a class
    who: str  # in a room a person's id; in a class a cookie's hash
    view: str
