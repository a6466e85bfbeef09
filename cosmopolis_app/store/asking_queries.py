"""The queries about assignments, attempts and answers. Those that read a year's marks return plain rows."""

from collections.abc import Collection, Sequence
from typing import Any, TypeVar

from sqlalchemy import delete, func, select, true

from cosmopolis_app.learning.checks import Reply
from cosmopolis_app.learning.goals import Step, Tally
from cosmopolis_app.learning.policies import Race
from cosmopolis_app.store.asking import Answer, Assignment, Attempt, Handout, Learner
from cosmopolis_app.store.rows import Queries

Kind = TypeVar("Kind", bound=Assignment)
_OF_A_MARK = Handout.__table__.c["excused", "typed", "opened", "absent", "progress", "gained_at"]
_OF_A_GO = Attempt.__table__.c["go", "sat", "started_at", "since", "ended_at", "answered", "score"]


class AskingQueries(Queries):
    def assignment(self, assignment_id: str | None, kind: type[Kind]) -> Kind | None:
        found = self._session.get(Assignment, assignment_id) if (assignment_id or "").isalnum() else None
        return found if isinstance(found, kind) else None

    def assignments(self, class_id: str, kind: type[Kind]) -> Sequence[Kind]:
        return self._all(kind, kind.created_at, class_id=class_id)

    def dates(self, class_id: str, kind: type[Assignment]) -> Sequence[float]:
        """Of the checks or the races that have been held."""
        query = select(kind.held_at).where(kind.class_id == class_id, kind.number > 0).order_by(kind.number)
        return [each for each in self._session.scalars(query) if each is not None]

    def handout(self, assignment_id: str, pupil_id: str) -> Handout:
        """It is made if there is none."""
        if (found := self._session.get(Handout, (assignment_id, pupil_id))) is None:
            self._session.add(found := Handout(assignment_id=assignment_id, pupil_id=pupil_id))
            self._session.flush()
        return found

    def handouts(self, **where: str) -> Sequence[Handout]:
        return self._all(Handout, **where)

    def attempt(self, attempt_id: str | None) -> Attempt | None:
        return self._session.get(Attempt, attempt_id) if (attempt_id or "").isalnum() else None

    def attempts(self, **where: str) -> Sequence[Attempt]:
        return self._all(Attempt, Attempt.started_at, **where)

    def running(self, **where: str) -> Sequence[Attempt]:
        """At tests and class races."""
        query = select(Attempt).filter_by(**where)
        query = query.where(Attempt.class_id.is_not(None), Attempt.since.is_not(None))
        return sorted(self._session.scalars(query), key=lambda attempt: attempt.started_at)

    def forget_attempts(self, person_id: str) -> None:
        self._session.execute(delete(Attempt).filter_by(person_id=person_id))

    def latest_answer(self) -> int:
        return self._session.scalar(select(func.max(Answer.id))) or 0

    def replies(self, attempt_ids: Collection[str]) -> dict[str, list[Reply]]:
        query = select(Answer.attempt_id, Answer.kind, Answer.city, Answer.response).order_by(Answer.number)
        found = {each: list[Reply]() for each in attempt_ids}
        for attempt_id, *reply in self._rows(query.where(Answer.attempt_id.in_(attempt_ids))):
            found[attempt_id].append(Reply(*reply))
        return found

    def uncounted(self, pupil_ids: Collection[str]) -> dict[str, list[Step]]:
        """The answers that no running total includes yet. All are in each pupil's own latest attempt."""
        latest = select(Attempt.id, Attempt.person_id, Attempt.policy["name"].as_string(), Attempt.counted)
        latest = latest.join(Learner, Learner.attempt_id == Attempt.id)
        latest = latest.where(Learner.id.in_(pupil_ids), Attempt.counted < Attempt.answered)
        columns = select(Answer.id, Answer.kind, Answer.city, Answer.right, Answer.at, Answer.seconds)
        return {
            pupil_id: [
                Step(*row, in_race=policy == Race.name)
                for row in self._rows(
                    columns.where(Answer.attempt_id == id, Answer.number > counted).order_by(Answer.number)
                )
            ]
            for id, pupil_id, policy, counted in self._rows(latest)
        }

    def tallies(self, assignment_ids: Collection[str], pupil_id: str) -> dict[str, dict[str, Tally]]:
        query = select(Handout.assignment_id, Handout.tallies).filter_by(pupil_id=pupil_id)
        return dict(map(tuple, self._rows(query.where(Handout.assignment_id.in_(assignment_ids)))))

    def handout_rows(self, assignment_ids: Collection[str], pupil_ids: Collection[str]) -> Sequence[Any]:
        query = select(Handout.assignment_id, Handout.pupil_id, *_OF_A_MARK)
        return self._rows(
            query.where(Handout.assignment_id.in_(assignment_ids), _among(Handout.pupil_id, pupil_ids))
        )

    def attempt_rows(self, assignment_ids: Collection[str], pupil_ids: Collection[str]) -> Sequence[Any]:
        query = select(Attempt.assignment_id, Attempt.person_id, Attempt.id, *_OF_A_GO)
        return self._rows(
            query.where(Attempt.assignment_id.in_(assignment_ids), _among(Attempt.person_id, pupil_ids))
        )

    def _rows(self, query: Any) -> Sequence[Any]:
        self._session.flush()
        return self._session.connection().execute(query).all()


def _among(column: Any, pupil_ids: Collection[str]) -> Any:
    """A whole class's rows are quicker to read than to pick out."""
    return column.in_(pupil_ids) if len(pupil_ids) == 1 else true()
