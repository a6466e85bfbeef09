"""The queries about teachers' decks."""

from collections.abc import Sequence

from sqlalchemy import delete, exists, select, union

from cosmopolis_app.store.asking import Assignment, Attempt, Learner
from cosmopolis_app.store.models import ClassDeck, Room, SchoolClass, StoredDeck
from cosmopolis_app.store.people import SignIn, Teacher
from cosmopolis_app.store.rows import Queries
from cosmopolis_app.store.tables import TABLES

_LATEST_FIRST = ClassDeck.created_at.desc(), ClassDeck.name
# Every column that holds a deck's key. Those of the shorter tables come first, since none has an index.
_POINTERS = (
    *(kind.deck for kind in (ClassDeck, SchoolClass, Assignment, Room, Learner)),
    TABLES.c.deck,
    Attempt.deck,
)


class DeckQueries(Queries):
    def has(self, key: str) -> bool:
        return self._session.scalar(select(StoredDeck.key).filter_by(key=key)) is not None

    def get(self, deck_id: str) -> ClassDeck | None:
        return self._session.get(ClassDeck, deck_id)

    def of_class(self, class_id: str) -> Sequence[ClassDeck]:
        return self._session.scalars(
            select(ClassDeck).filter_by(class_id=class_id).order_by(*_LATEST_FIRST)
        ).all()

    def of_browser(self, browser: str) -> Sequence[ClassDeck]:
        """Those that can be played, of the classes that it teaches."""
        taught = select(Teacher.class_id).join(SignIn).where(SignIn.browser == browser)
        query = select(ClassDeck).where(ClassDeck.class_id.in_(taught), ClassDeck.deck.is_not(None))
        return self._session.scalars(query.order_by(*_LATEST_FIRST)).all()

    def delete_unused(self) -> None:
        used = union(*(select(column).where(column.is_not(None)) for column in _POINTERS))
        self._session.execute(delete(StoredDeck).where(StoredDeck.key.not_in(used)))

    def delete_if_unused(self, key: str) -> None:
        self._session.flush()
        if not any(self._session.scalar(select(exists().where(column == key))) for column in _POINTERS):
            self._session.execute(delete(StoredDeck).filter_by(key=key))
