"""The queries about teachers' decks."""

from collections.abc import Sequence

from sqlalchemy import delete, exists, select, union
from sqlalchemy.orm import defer

from cosmopolis_app.store.asking import Assignment, Attempt, Learner
from cosmopolis_app.store.desks import Course, OwnDeck, Unit
from cosmopolis_app.store.models import Room, SchoolClass, StoredDeck
from cosmopolis_app.store.people import SignIn
from cosmopolis_app.store.rows import Queries
from cosmopolis_app.store.tables import TABLES

_LATEST_FIRST = OwnDeck.created_at.desc(), OwnDeck.name
# Every column that holds a deck's key. Those of the shorter tables come first, since none has an index.
_POINTERS = (
    *(kind.deck for kind in (OwnDeck, Unit, Course, SchoolClass, Assignment, Room, Learner)),
    TABLES.c.deck,
    Attempt.deck,
)


class DeckQueries(Queries):
    def has(self, key: str) -> bool:
        return self._session.scalar(select(StoredDeck.key).filter_by(key=key)) is not None

    def get(self, deck_id: str) -> OwnDeck | None:
        return self._session.get(OwnDeck, deck_id)

    def where(self, **where: str) -> Sequence[OwnDeck]:
        return self._session.scalars(select(OwnDeck).filter_by(**where).order_by(*_LATEST_FIRST)).all()

    def of_browser(self, browser: str, class_id: str = "") -> Sequence[OwnDeck]:
        """Those on its desks, and those that were made in that class."""
        own = OwnDeck.desk_id.in_(select(SignIn.desk_id).filter_by(browser=browser))
        query = select(OwnDeck).where(own | (OwnDeck.class_id == class_id)).options(defer(OwnDeck.draft))
        return self._session.scalars(query.order_by(*_LATEST_FIRST)).all()

    def classes_using(self, key: str) -> Sequence[SchoolClass]:
        return self._all(SchoolClass, deck=key)

    def delete_unused(self) -> None:
        used = union(*(select(column).where(column.is_not(None)) for column in _POINTERS))
        self._session.execute(delete(StoredDeck).where(StoredDeck.key.not_in(used)))

    def delete_if_unused(self, key: str) -> None:
        self._session.flush()
        if not any(self._session.scalar(select(exists().where(column == key))) for column in _POINTERS):
            self._session.execute(delete(StoredDeck).filter_by(key=key))
