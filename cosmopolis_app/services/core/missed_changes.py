"""Finds the changes that other workers made, and that the bus failed to bring."""

from cosmopolis_app.services.core.work import Backend, Work, query
from cosmopolis_app.store.bus import Change

LOOK_SECONDS = 1


@query
def _versions(work: Work) -> dict[Change, object]:
    return work.store.upkeep.versions({visit.place_id for visit in work.backend.visits.values()})


class Lookout:
    def __init__(self, backend: Backend) -> None:
        self._seen: dict[Change, object] = {}
        self._heard: set[Change] = set()
        backend.bus.listen(lambda change: self._heard.add(change))

    def look(self, backend: Backend) -> None:
        """A busy table is left to its announcements, and gone over once when it falls quiet."""
        heard, self._heard = self._heard, set()
        versions, seen = _versions(backend), self._seen
        missed = [
            change for change, now in versions.items() if change not in heard and seen.get(change) != now
        ]
        self._seen = {
            change: seen.get(change) if change in heard else now for change, now in versions.items()
        }
        for change in missed:
            backend.bus.deliver(change)
