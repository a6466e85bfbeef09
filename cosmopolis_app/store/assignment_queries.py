"""The queries about homework, and those that read a year of marks as plain rows, which is quick."""

from collections.abc import Collection, Sequence
from typing import Any

from sqlalchemy import String, cast, exists, select
from sqlalchemy.orm import Session

from cosmopolis_app.store.models import Effort, Homework, Paper, Placing


class TermQueries:
    def __init__(self, session: Session) -> None:
        self._session = session

    def homework(self, homework_id: str) -> Homework | None:
        return self._session.get(Homework, homework_id)

    def all_homework(self, class_id: str) -> Sequence[Homework]:
        query = select(Homework).filter_by(class_id=class_id)
        return self._session.scalars(query.order_by(Homework.deadline, Homework.created_at)).all()

    def undone(self, class_id: str, pupil_id: str) -> Sequence[Homework]:
        done = exists().where(
            Effort.homework_id == Homework.id, Effort.pupil_id == pupil_id, Effort.done_at.is_not(None)
        )
        return self._session.scalars(select(Homework).where(Homework.class_id == class_id, ~done)).all()

    def effort(self, homework_id: str, pupil_id: str) -> Effort | None:
        return self._session.get(Effort, (homework_id, pupil_id))

    def efforts(self, homework_id: str) -> Sequence[Effort]:
        return self._session.scalars(select(Effort).filter_by(homework_id=homework_id)).all()

    def efforts_of(self, pupil_id: str) -> Sequence[Effort]:
        return self._session.scalars(select(Effort).filter_by(pupil_id=pupil_id)).all()

    def progress(self, homework_ids: Collection[str]) -> Sequence[Any]:
        columns = Effort.homework_id, Effort.pupil_id, Effort.progress, Effort.done_at
        return self._rows(select(*columns).where(Effort.homework_id.in_(homework_ids)))

    def answers(self, check_id: str) -> Sequence[Any]:
        columns = Paper.pupil_id, Paper.questions, Paper.given, Paper.clock_from, Paper.handed_in
        return self._rows(select(*columns).where(Paper.check_id == check_id))

    def rounds(self, tournament_id: str) -> Sequence[Any]:
        """With the table's scores and pins as JSON, since all who sat there have the same."""
        points = cast(Placing.scores, String), cast(Placing.pins, String)
        columns = Placing.pupil_id, Placing.seat, Placing.steps, Placing.stand_in_steps, Placing.excused
        return self._rows(select(*columns, *points).where(Placing.tournament_id == tournament_id))

    def _rows(self, query: Any) -> Sequence[Any]:
        self._session.flush()
        return self._session.connection().execute(query).all()
