"""What a teacher sets, each person's attempts, their answers, and the totals that are kept of those."""

from enum import StrEnum

from sqlalchemy import Index, UniqueConstraint
from sqlalchemy.orm import Mapped, mapped_column

from cosmopolis_app.atlas.decks import WORLD_ID
from cosmopolis_app.learning.checks import Asked
from cosmopolis_app.learning.goals import Tally
from cosmopolis_app.learning.kinds.kind import Marked
from cosmopolis_app.learning.memory import Memory
from cosmopolis_app.learning.next_step import Played
from cosmopolis_app.learning.policies import AnyPolicy, Policies
from cosmopolis_app.store.rows import Row, Typed, part_of


class Assignment(Row):
    """Homework, a test or a class race. They share one table, so a kind's own columns take null."""

    __tablename__ = "assignments"
    id: Mapped[str] = mapped_column(primary_key=True)
    kind: Mapped[str]
    class_id: Mapped[str] = mapped_column(part_of("classes"), index=True)
    name: Mapped[str] = mapped_column(default="")
    title: Mapped[str] = mapped_column(default="")  # of its column in a gradebook, for good
    number: Mapped[int] = mapped_column(default=0)  # of a check or a race, for good
    deck: Mapped[str]
    cities: Mapped[list[str]] = mapped_column(default=list)  # of homework or a race
    amount: Mapped[int]  # its goal, its questions or its cities
    course_id: Mapped[str | None] = mapped_column(index=True)  # that set it
    step: Mapped[str] = mapped_column(default="")  # of that course
    created_at: Mapped[float]
    held_at: Mapped[float | None]  # when a test was first given, or a race ended
    __mapper_args__ = {"polymorphic_on": "kind", "with_polymorphic": "*"}  # noqa: RUF012


class Homework(Assignment):
    goal: Mapped[str] = mapped_column(nullable=True)  # see learning/goals.py
    day: Mapped[str] = mapped_column(nullable=True)  # on which it is due, as in 2027-01-15
    zone: Mapped[str] = mapped_column(nullable=True)  # the teacher's
    deadline: Mapped[float] = mapped_column(nullable=True)  # the end of that day
    after: Mapped[int] = mapped_column(nullable=True)  # the latest answer when it was set, by any clock
    __mapper_args__ = {"polymorphic_identity": "homework"}  # noqa: RUF012


class Test(Assignment):
    """With nothing `asked` it is a check, whose cities are drawn for each pupil."""

    __test__ = False  # to pytest
    asked: Mapped[list[Asked]] = mapped_column(Typed(list[Asked]), default=list, nullable=True)
    seconds: Mapped[int | None]
    sitting_from: Mapped[float] = mapped_column(default=0, nullable=True)  # moves on with each pause
    released: Mapped[bool] = mapped_column(default=False, nullable=True)  # its corrections
    __mapper_args__ = {"polymorphic_identity": "test"}  # noqa: RUF012


class ClassRace(Assignment):
    __mapper_args__ = {"polymorphic_identity": "race"}  # noqa: RUF012


class Handout(Row):
    """One pupil's part in an assignment: what the teacher has decided, and a running total of homework."""

    __tablename__ = "handouts"
    assignment_id: Mapped[str] = mapped_column(part_of("assignments"), primary_key=True)
    pupil_id: Mapped[str] = mapped_column(part_of("people"), primary_key=True, index=True)
    excused: Mapped[bool] = mapped_column(default=False)
    typed: Mapped[float | None]  # a mark
    opened: Mapped[bool] = mapped_column(default=False)  # they may begin the test by themselves, once
    absent: Mapped[bool] = mapped_column(default=False)  # from its sitting in class
    tallies: Mapped[dict[str, Tally]] = mapped_column(Typed(dict[str, Tally]), default=dict)
    progress: Mapped[float] = mapped_column(default=0)
    worked_at: Mapped[float | None]


class Where(StrEnum):
    CLASS = "class"  # with the class, whose pauses stop its clock
    LESSON = "lesson"  # by themselves, during a lesson
    HOME = "home"


class Attempt(Row):
    """One person's go at something."""

    __tablename__ = "attempts"
    __table_args__ = (Index(None, "class_id", "since"),)
    id: Mapped[str] = mapped_column(primary_key=True)
    person_id: Mapped[str] = mapped_column(part_of("people"), index=True)
    class_id: Mapped[str | None]  # with an assignment: a test or a class race. Homework takes any practice.
    assignment_id: Mapped[str | None] = mapped_column(part_of("assignments"), index=True)
    go: Mapped[int] = mapped_column(default=1)  # 2 for a resit
    sat: Mapped[str] = mapped_column(default="")  # see Where
    deck: Mapped[str]
    policy: Mapped[Policies] = mapped_column(Typed(AnyPolicy))
    started_at: Mapped[float]
    used: Mapped[float] = mapped_column(default=0)  # seconds, up to `since`
    since: Mapped[float | None]  # None while its clock stands
    ended_at: Mapped[float | None]
    answered: Mapped[int] = mapped_column(default=0)
    score: Mapped[int] = mapped_column(default=0)  # right answers
    counted: Mapped[int] = mapped_column(default=0)  # answers that the running totals of homework include
    place: Mapped[int | None]  # in a class race that has ended


class Answer(Row):
    """It is never changed."""

    __tablename__ = "answers"
    __table_args__ = (UniqueConstraint("attempt_id", "number"), {"sqlite_autoincrement": True})
    id: Mapped[int] = mapped_column(primary_key=True)  # in the order in which they were given
    attempt_id: Mapped[str] = mapped_column(part_of("attempts"))
    number: Mapped[int]
    kind: Mapped[str]
    city: Mapped[str]
    response: Mapped[Marked] = mapped_column(Typed(Marked))
    right: Mapped[bool]
    at: Mapped[float]
    seconds: Mapped[float]


class Learner(Row):
    """What a person has done apart from their games."""

    __tablename__ = "learners"
    id: Mapped[str] = mapped_column(part_of("people"), primary_key=True)
    guide: Mapped[str | None]  # the game whose guide a waiting pupil has opened
    guide_steps: Mapped[dict[str, int]] = mapped_column(Typed(dict[str, int]), default=dict)  # by game
    guided: Mapped[list[str]] = mapped_column(default=list)  # the games whose guide they have finished
    met: Mapped[list[str]] = mapped_column(default=list)  # cities
    streak: Mapped[int] = mapped_column(default=0)  # in Explorer mode
    attempt_id: Mapped[str | None]  # their own latest practice or race
    bests: Mapped[dict[str, float]] = mapped_column(Typed(dict[str, float]), default=dict)  # see bests.py
    deck: Mapped[str] = mapped_column(default=WORLD_ID)  # that they have chosen
    played: Mapped[Played | None] = mapped_column(Typed(Played))  # their latest game in a room
    active_at: Mapped[float]
    used_at: Mapped[float] = mapped_column(default=0)  # by the uptime: see Worker


class StoredMemory(Row):
    """What a person's answers say of one city: see learning/memory.py."""

    __tablename__ = "memories"
    person_id: Mapped[str] = mapped_column(part_of("people"), primary_key=True)
    city: Mapped[str] = mapped_column(primary_key=True)
    state: Mapped[Memory] = mapped_column(Typed(Memory))
