"""The queries about what people have learnt and looked at."""

from collections.abc import Sequence

from sqlalchemy import select

from cosmopolis_app.store.asking import Learner, StoredMemory
from cosmopolis_app.store.models import Upload
from cosmopolis_app.store.people import Pupil
from cosmopolis_app.store.rows import Queries


class LearningQueries(Queries):
    def learner(self, person_id: str) -> Learner | None:
        return self._session.get(Learner, person_id)

    def learners(self, class_id: str) -> dict[str, Learner]:
        query = select(Learner).join(Pupil, Pupil.id == Learner.id).where(Pupil.class_id == class_id)
        return {learner.id: learner for learner in self._session.scalars(query)}

    def upload(self, person_id: str) -> Upload | None:
        return self._session.get(Upload, person_id)

    def memory(self, person_id: str, city: str) -> StoredMemory | None:
        return self._session.get(StoredMemory, (person_id, city))

    def memories(self, person_id: str) -> Sequence[StoredMemory]:
        return self._session.scalars(select(StoredMemory).where(StoredMemory.person_id == person_id)).all()
