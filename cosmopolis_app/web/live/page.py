"""An open tab, as the hub keeps it. Each feature has a kind of its own, which knows how it is drawn."""

from abc import ABC, abstractmethod
from collections.abc import Collection
from typing import Any, NamedTuple

from cosmopolis_app.language.catalogue import Language
from cosmopolis_app.language.refusals import explain
from cosmopolis_app.refusal import Refusal
from cosmopolis_app.services.core.actor import Visit
from cosmopolis_app.services.core.table_cache import TableSnapshot
from cosmopolis_app.services.core.work import Backend, new_id
from cosmopolis_app.services.table.claims import Claim
from cosmopolis_app.web.addresses import Listener, Origin

Fields = dict[str, Any]  # by their names in the state classes


class Reader(NamedTuple):
    language: Language
    origin: Origin
    path: str
    listener: Listener


def refused_fields(language: Language, path: str, refusal: Refusal) -> Fields:
    return {"path": path, "opening": new_id(), "screen": "refused", "refusal": explain(language, refusal)}


class Page(ABC):
    """A field that it doesn't return stays as it was."""

    is_overview = False  # it shows what every pupil is doing, and catches up with that once a second

    def __init__(self, visit: Visit, reader: Reader) -> None:
        self.visit, self.reader, self.language = visit, reader, reader.language
        self.shown: Fields = {}
        self.claim: Claim | None = None
        self.opening = new_id()  # tells its fields from those that the tab had before
        self.heard: Fields = {}  # what has come by `hear`, and is stored nowhere
        self.parts: Collection[str] = ()  # of its venue, a change to any of which it shows at once
        self.unkept: Fields = {}  # what a reload finds in place of fields that it must not bring back

    @abstractmethod
    def read(self, backend: Backend, earlier: Any, parts: frozenset[str]) -> Any:
        """A snapshot of the place, which all its pages share. `earlier` is stale in these `parts` at least.

        If it has `tables` and a `version`, the hub keeps the one up to date, and watches the other.
        """

    @abstractmethod
    def draw(self, snapshot: Any, now: float) -> Fields: ...

    def follow(self, table: TableSnapshot, now: float) -> Fields | None:
        """After a move at the table that it shows. None asks for the whole page to be drawn."""
        return None

    def each_second(self, snapshot: Any, now: float) -> Fields:
        return {}

    def hear(self, word: str) -> bool:
        """Says whether it has anything to show for a passing word, such as a reaction."""
        return False
