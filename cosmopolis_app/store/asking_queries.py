"""The queries about assignments, attempts and answers. Those that read a year's marks return plain rows."""

from collections.abc import Collection, Sequence
from typing import Any, Literal, TypeVar

from sqlalchemy import ColumnElement, bindparam, delete, func, select

from cosmopolis_app.learning.checks import Reply
from cosmopolis_app.learning.goals import Given, Tally
from cosmopolis_app.learning.policies import Race
from cosmopolis_app.store.asking import Answer, Assignment, Attempt, Handout, Learner
from cosmopolis_app.store.people import Pupil
from cosmopolis_app.store.rows import Queries, narrowed

Kind = TypeVar("Kind", bound=Assignment)
_OF_A_MARK = Handout.__table__.c["excused", "typed", "opened", "absent", "progress", "worked_at"]
_OF_A_GO = Attempt.__table__.c["id", "go", "sat", "started_at", "since", "ended_at", "answered", "score"]
_IDS = bindparam("ids", expanding=True)
_MARKS = select(Handout.assignment_id, Handout.pupil_id, *_OF_A_MARK).where(Handout.assignment_id.in_(_IDS))
_GOES = select(Attempt.assignment_id, Attempt.person_id, *_OF_A_GO).where(Attempt.assignment_id.in_(_IDS))
_TALLIES = select(Handout.assignment_id, Handout.tallies).where(Handout.assignment_id.in_(_IDS))
_REPLIES = select(Answer.attempt_id, Answer.kind, Answer.city, Answer.response).order_by(Answer.number)
_REPLIES = _REPLIES.where(Answer.attempt_id.in_(_IDS))
_RUNNING = select(Attempt).where(Attempt.class_id.is_not(None), Attempt.since.is_not(None))
_UNCOUNTED = (
    select(Attempt.person_id, Answer.id, Answer.kind, Answer.city, Answer.right, Answer.at, Answer.seconds)
    .add_columns(Attempt.policy["name"].as_string() == Race.name)
    .join_from(Learner, Attempt, Learner.attempt_id == Attempt.id)
    .join(Answer, (Answer.attempt_id == Attempt.id) & (Answer.number > Attempt.counted))
    .where(Learner.id.in_(_IDS))
    .order_by(Answer.number)
)


def _in_round(round_id: str) -> ColumnElement[bool]:
    return Attempt.id.between(round_id + "0", round_id + "g")  # ids are hexadecimal


def _of_pupils(query: Any, pupils: dict[str, str]) -> Any:
    query = query.join_from(Answer, Attempt).join(Pupil, Pupil.id == Attempt.person_id)
    return query.where(~Pupil.removed, *(getattr(Pupil, name) == value for name, value in pupils.items()))


class AskingQueries(Queries):
    def assignment(self, assignment_id: str | None, kind: type[Kind]) -> Kind | None:
        found = self._session.get(Assignment, assignment_id) if (assignment_id or "").isalnum() else None
        return found if isinstance(found, kind) else None

    def assignments(self, class_id: str, kind: type[Kind]) -> Sequence[Kind]:
        return self._all(kind, "created_at", class_id=class_id)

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
        return self._all(Attempt, "started_at", **where)

    def running(self, **where: str) -> Sequence[Attempt]:
        """At tests and class races."""
        return sorted(
            self._session.scalars(narrowed(_RUNNING, *where), where), key=lambda each: each.started_at
        )

    def guessing(self, round_id: str) -> Sequence[Attempt]:
        """The id of each is the round's, and then the guesser's."""
        return self._session.scalars(select(Attempt).where(_in_round(round_id))).all()

    def have_guessed(self, round_id: str, city: str) -> set[str]:
        query = select(Attempt.id).join(Answer).where(_in_round(round_id), Answer.city == city)
        return {id.removeprefix(round_id) for id in self._session.scalars(query)}

    def results_by(self, column: Literal["city", "person_id"], **pupils: str) -> dict[str, tuple[int, int]]:
        """The misses and the answers of a class's pupils or of one, for each place or each pupil."""
        key = Answer.city if column == "city" else Attempt.person_id
        query = _of_pupils(select(key, func.count().filter(~Answer.right), func.count()), pupils)
        rows: Any = self._session.execute(query.group_by(key))
        return {each: (misses, answers) for each, misses, answers in rows}

    def mix_ups(self, class_id: str, cities: Collection[str], most: int) -> Sequence[Any]:
        """The commonest first: the kind of question, the place, what was given for it, and how often."""
        given = Answer.response["given"].as_string().label("answered_with")
        query = _of_pupils(select(Answer.kind, Answer.city, given, func.count()), {"class_id": class_id})
        query = query.where(~Answer.right, Answer.city.in_(cities), given != "")
        query = query.group_by(Answer.kind, Answer.city, "answered_with")
        return self._session.execute(query.order_by(func.count().desc(), Answer.city).limit(most)).all()

    def scores_since(self, class_id: str, since: float) -> dict[str, tuple[int, int]]:
        """Each pupil's right answers and answers, in what they have begun since then."""
        query = select(Attempt.person_id, func.sum(Attempt.score), func.sum(Attempt.answered))
        query = query.join(Pupil, Pupil.id == Attempt.person_id).where(Pupil.class_id == class_id)
        query = query.where(Attempt.started_at >= since).group_by(Attempt.person_id)
        return {row[0]: (row[1], row[2]) for row in self._session.execute(query)}

    def set_by(self, course_id: str) -> Sequence[Assignment]:
        return self._all(Assignment, "created_at", course_id=course_id)

    def forget_attempts(self, person_id: str) -> None:
        self._session.execute(delete(Attempt).filter_by(person_id=person_id))

    def latest_answer(self) -> int:
        return self._session.scalar(select(func.max(Answer.id))) or 0

    def replies(self, attempt_ids: Collection[str]) -> dict[str, list[Reply]]:
        found = {each: list[Reply]() for each in attempt_ids}
        for attempt_id, *reply in self._rows(_REPLIES, attempt_ids):
            found[attempt_id].append(Reply(*reply))
        return found

    def uncounted(self, pupil_ids: Collection[str]) -> dict[str, list[Given]]:
        """The answers that no running total includes yet. All are in each pupil's own latest attempt."""
        found: dict[str, list[Given]] = {}
        for pupil_id, *step in self._rows(_UNCOUNTED, pupil_ids):
            found.setdefault(pupil_id, []).append(Given(*step))
        return found

    def tallies(self, assignment_ids: Collection[str], pupil_id: str) -> dict[str, dict[str, Tally]]:
        return dict(map(tuple, self._rows(_TALLIES, assignment_ids, pupil_id=[pupil_id])))

    def handout_rows(self, assignment_ids: Collection[str], pupil_ids: Collection[str]) -> Sequence[Any]:
        return self._rows(_MARKS, assignment_ids, pupil_id=pupil_ids)

    def attempt_rows(self, assignment_ids: Collection[str], pupil_ids: Collection[str]) -> Sequence[Any]:
        return self._rows(_GOES, assignment_ids, person_id=pupil_ids)

    def _rows(self, query: Any, ids: Collection[str], **pupils: Collection[str]) -> Sequence[Any]:
        """A whole class's rows are quicker to read than to pick out, so only a single pupil's are."""
        one = {name: next(iter(each)) for name, each in pupils.items() if len(each) == 1}
        self._session.flush()
        link = self._session.connection()
        return link.execute(narrowed(query, *one), {"ids": [*ids], **one}).all() if ids else []
