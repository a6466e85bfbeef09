"""Who is reading a page, and what they have asked to see."""

from typing import Any, NamedTuple

from cosmopolis_app.language.catalogue import Language
from cosmopolis_app.language.refusals import explain
from cosmopolis_app.refusal import Refusal
from cosmopolis_app.web.addresses import Origin
from cosmopolis_app.web.replay.presenter import Reviewer, Viewpoint


class Reader(NamedTuple):
    language: Language
    origin: Origin
    path: str
    whole_log: bool = False
    watching: tuple[int, int] = (0, 0)  # a round of a class, and one of its tables
    pupil: str = ""  # whose sheet the teacher has open
    viewpoint: Viewpoint = Viewpoint(0, 0, False)  # in a replay
    reviewer: Reviewer | None = None
    hint_for: object = None  # the situation in which a hint was asked for

    def table_in(self, round: int) -> int:
        return self.watching[1] if self.watching[0] == round else 0


def refused_fields(language: Language, path: str, refusal: Refusal) -> dict[str, Any]:
    return {"path": path, "screen": "refused", "refusal": explain(language, refusal)}
