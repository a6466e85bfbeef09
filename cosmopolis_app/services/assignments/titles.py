"""The title under which a column goes into a gradebook. Importers tell columns apart by it."""

import re
from collections.abc import Sequence

from cosmopolis_app.services.people.names import unlike

_RESERVED = (
    *("ID number", "Name", "Last downloaded from this course"),  # by Moodle, and the rest by Canvas
    *("Student", "LastName", "FirstName", "ID", "SIS User ID", "SIS Login ID", "Section", "Integration ID"),
    "Root Account",
)
_DROPPED = re.compile("(Current|Final|Override) (Score|Points|Grade|Status)")  # by Canvas, wherever it stands


def tournament_title(number: int) -> str:
    return f"Tournament {number}"


def title_for(name: str, taken: Sequence[str]) -> str:
    """Canvas takes a number in round brackets for the id of one of its own assignments."""
    title = unlike(_DROPPED.sub(r"\1-\2", re.sub(r"\((\d+)\)", r"[\1]", name)), [*_RESERVED, *taken])
    return unlike(title.replace(" ", "-"), taken) if re.fullmatch(r"(?i)Tournament \d+", title) else title
