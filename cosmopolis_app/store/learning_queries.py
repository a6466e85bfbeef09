"""The queries about what people have learnt and looked at."""

from collections.abc import Sequence

from sqlalchemy import select
from sqlalchemy.orm import Session

from cosmopolis_app.store.models import Check, Learner, Paper, StoredMemory, Upload
from cosmopolis_app.store.people import Pupil


class LearningQueries:
    def __init__(self, session: Session) -> None:
        self._session = session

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

    def check(self, check_id: str | None) -> Check | None:
        return self._session.get(Check, check_id) if check_id else None

    def checks(self, class_id: str) -> Sequence[Check]:
        return self._session.scalars(
            select(Check).where(Check.class_id == class_id).order_by(Check.created_at)
        ).all()

    def paper(self, check_id: str, pupil_id: str) -> Paper | None:
        return self._session.get(Paper, (check_id, pupil_id))

    def papers(self, check_id: str) -> dict[str, Paper]:
        return {
            paper.pupil_id: paper
            for paper in self._session.scalars(select(Paper).where(Paper.check_id == check_id))
        }

    def papers_of(self, pupil_id: str) -> Sequence[Paper]:
        return self._session.scalars(select(Paper).where(Paper.pupil_id == pupil_id)).all()

    def being_sat(self, pupil_id: str) -> Paper | None:
        query = select(Paper).where(Paper.pupil_id == pupil_id, Paper.clock_from.is_not(None))
        return self._session.scalars(query.order_by(Paper.clock_from.desc())).first()
