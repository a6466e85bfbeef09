"""What is stored of rooms, classes, tournaments and decks."""

from itertools import zip_longest
from typing import Any

from sqlalchemy import ForeignKey
from sqlalchemy.orm import Mapped, mapped_column, relationship

from cosmopolis_app.atlas.cities import WORLD_ID
from cosmopolis_app.store.people import Member
from cosmopolis_app.store.rows import Row, part_of


class Room(Row):
    __tablename__ = "rooms"
    id: Mapped[str] = mapped_column(primary_key=True)
    code: Mapped[str] = mapped_column(unique=True)
    host_id: Mapped[str] = mapped_column(ForeignKey("people.id"), index=True)
    locked: Mapped[bool] = mapped_column(default=False)
    game: Mapped[str]
    rounds: Mapped[int | None]  # None: one for each player
    options: Mapped[dict[str, Any]]
    turn_seconds: Mapped[int | None]
    deck: Mapped[str] = mapped_column(default=WORLD_ID)  # a key: see StoredDeck
    aids: Mapped[dict[str, Any]] = mapped_column(default=dict)  # see store/aids.py
    table_id: Mapped[str | None]  # None: in the lobby
    last_table_id: Mapped[str | None]  # the latest earlier game with a record
    occupied_since: Mapped[float | None]
    due_at: Mapped[float | None] = mapped_column(index=True)
    created_at: Mapped[float]
    active_at: Mapped[float]
    used_at: Mapped[float] = mapped_column(default=0)  # by the uptime: see Worker
    version: Mapped[int] = mapped_column()
    members: Mapped[list[Member]] = relationship(
        lazy="joined", cascade="all, delete-orphan", order_by=(Member.joined_at, Member.id)
    )
    __mapper_args__ = {"version_id_col": version, "version_id_generator": False}  # noqa: RUF012


class Worker(Row):
    __tablename__ = "workers"
    id: Mapped[str] = mapped_column(primary_key=True)
    beat_at: Mapped[float]
    uptime: Mapped[float] = mapped_column(default=0)  # seconds for which any worker has run on this database


class Presence(Row):
    """An open tab. It counts while its worker's heartbeat is fresh."""

    __tablename__ = "presences"
    worker_id: Mapped[str] = mapped_column(part_of("workers"), primary_key=True)
    tab: Mapped[str] = mapped_column(primary_key=True)
    venue_id: Mapped[str] = mapped_column(index=True)  # a room or a class
    who: Mapped[str]  # in a room a person; in a class a browser, since that may change hands
    view: Mapped[str]  # which address it is at: see services/core/work.py


class SchoolClass(Row):
    __tablename__ = "classes"
    id: Mapped[str] = mapped_column(primary_key=True)
    code: Mapped[str] = mapped_column(unique=True)
    name: Mapped[str]
    key_saved: Mapped[bool] = mapped_column(default=False)
    projector: Mapped[str] = mapped_column(unique=True)
    settings: Mapped[dict[str, Any]]
    locked: Mapped[bool] = mapped_column(default=False)
    paused: Mapped[bool] = mapped_column(default=False)  # by the teacher
    waiting_for: Mapped[int] = mapped_column(default=0)  # how many pupils it has paused by itself for
    halted_at: Mapped[float | None]  # since when no clock has run: it is paused, or nobody is connected
    featured: Mapped[int | None]
    guide: Mapped[str | None]  # the game into whose guide the class has been sent
    shown_step: Mapped[int | None]  # of that guide, while it is on the projector
    check_id: Mapped[str | None]  # while one is being taken
    race: Mapped[dict[str, Any]] = mapped_column(default=dict)  # see services/lessons/racing.py
    deck: Mapped[str] = mapped_column(default=WORLD_ID)  # for the next round, check or practice
    practice_regions: Mapped[list[Any]] = mapped_column(default=list)  # empty: the whole deck
    tournament_id: Mapped[str | None]  # None: pupils are joining for the next one
    slips_address: Mapped[str] = mapped_column(default="")  # that was last printed on its slips
    due_at: Mapped[float | None] = mapped_column(index=True)
    created_at: Mapped[float]
    active_at: Mapped[float]
    used_at: Mapped[float] = mapped_column(default=0)  # by the uptime: see Worker
    version: Mapped[int] = mapped_column()
    __mapper_args__ = {"version_id_col": version, "version_id_generator": False}  # noqa: RUF012


class Tournament(Row):
    __tablename__ = "tournaments"
    id: Mapped[str] = mapped_column(primary_key=True)
    class_id: Mapped[str] = mapped_column(part_of("classes"), index=True)
    number: Mapped[int]
    stage: Mapped[str]  # "playing", "between" or "podium"
    round: Mapped[int]  # the latest that was dealt, from 1
    last: Mapped[bool] = mapped_column(default=False)  # the teacher has cut it short
    games: Mapped[list[Any]]  # one for each round dealt
    table_ids: Mapped[list[Any]]  # of the latest round
    plan: Mapped[dict[str, Any]]  # the coming rounds' seating, and for whom it was made
    round_seconds: Mapped[int | None]
    bell_at: Mapped[float | None]  # None until every table has arranged
    bell_rung: Mapped[bool] = mapped_column(default=False)
    next_at: Mapped[float | None]
    created_at: Mapped[float]


class Placing(Row):
    """A pupil in a round: their seat and its result, or only an excuse for having missed it."""

    __tablename__ = "placings"
    tournament_id: Mapped[str] = mapped_column(part_of("tournaments"), primary_key=True)
    round: Mapped[int] = mapped_column(primary_key=True)
    pupil_id: Mapped[str] = mapped_column(part_of("people"), primary_key=True, index=True)
    table_id: Mapped[str | None]
    table_number: Mapped[int] = mapped_column(default=0)
    seat: Mapped[int] = mapped_column(default=0)
    scores: Mapped[list[Any]] = mapped_column(default=list)  # of the whole table, once it has finished
    pins: Mapped[list[Any]] = mapped_column(default=list)  # the points for those, if they were scored
    steps: Mapped[int] = mapped_column(default=0)  # of turns
    stand_in_steps: Mapped[int] = mapped_column(default=0)
    excused: Mapped[bool] = mapped_column(default=False)

    @property
    def totals(self) -> list[int]:
        return [cards + pins for cards, pins in zip_longest(self.scores, self.pins, fillvalue=0)]


class FinalPlace(Row):
    """A pupil who was in the class when a tournament ended."""

    __tablename__ = "final_places"
    tournament_id: Mapped[str] = mapped_column(part_of("tournaments"), primary_key=True)
    pupil_id: Mapped[str] = mapped_column(part_of("people"), primary_key=True, index=True)
    place: Mapped[int | None]  # None: they took no part, or had been removed


class RacePlace(Row):
    """How far a pupil had come when a class race ended."""

    __tablename__ = "race_places"

    race_id: Mapped[str] = mapped_column(part_of("race_results"), primary_key=True)
    pupil_id: Mapped[str] = mapped_column(part_of("people"), primary_key=True, index=True)
    place: Mapped[int]  # 0 if they had been removed from the class
    placed: Mapped[int]  # cities
    seconds: Mapped[float]


class RaceResult(Row):
    __tablename__ = "race_results"

    id: Mapped[str] = mapped_column(primary_key=True)
    class_id: Mapped[str] = mapped_column(part_of("classes"), index=True)
    number: Mapped[int]
    cities: Mapped[int]
    ended_at: Mapped[float]
    on_show: Mapped[bool]  # until the class goes on to something else
    places: Mapped[list[RacePlace]] = relationship(
        lazy="selectin", cascade="all, delete-orphan", passive_deletes=True, order_by=RacePlace.place
    )


class Learner(Row):
    """What a person has done apart from their games."""

    __tablename__ = "learners"
    id: Mapped[str] = mapped_column(part_of("people"), primary_key=True)
    guide: Mapped[str | None]  # the game whose guide a waiting pupil has opened
    guide_steps: Mapped[dict[str, Any]] = mapped_column(default=dict)  # by game
    guided: Mapped[list[Any]] = mapped_column(default=list)  # the games whose guide they have finished
    met: Mapped[list[Any]] = mapped_column(default=list)  # cities
    streak: Mapped[int] = mapped_column(default=0)  # in Explorer mode
    sitting: Mapped[dict[str, Any]] = mapped_column(default=dict)  # see services/learning/practice.py
    race: Mapped[dict[str, Any]] = mapped_column(default=dict)  # see services/learning/races.py
    class_race: Mapped[dict[str, Any]] = mapped_column(default=dict)
    bests: Mapped[dict[str, Any]] = mapped_column(default=dict)  # see learning/bests.py
    deck: Mapped[str] = mapped_column(default=WORLD_ID)  # of the sitting or race, or chosen since
    active_at: Mapped[float]
    used_at: Mapped[float] = mapped_column(default=0)  # by the uptime: see Worker


class StoredMemory(Row):
    """What a person's answers say of one city: see learning/memory.py."""

    __tablename__ = "memories"
    person_id: Mapped[str] = mapped_column(part_of("people"), primary_key=True)
    city: Mapped[str] = mapped_column(primary_key=True)
    state: Mapped[dict[str, Any]]


class Check(Row):
    """Or a test, which is a check whose questions the teacher has chosen."""

    __tablename__ = "checks"
    id: Mapped[str] = mapped_column(primary_key=True)
    class_id: Mapped[str] = mapped_column(part_of("classes"), index=True)
    created_at: Mapped[float]
    clock_from: Mapped[float]  # for the class as a whole. It moves on with each pause.
    deck: Mapped[str] = mapped_column(default=WORLD_ID)
    name: Mapped[str] = mapped_column(default="")
    asked: Mapped[list[Any]] = mapped_column(default=list)  # a test's kinds and cities
    seconds: Mapped[int | None]
    stage: Mapped[str] = mapped_column(default="closed")  # see services/lessons/sittings.py
    released: Mapped[bool] = mapped_column(default=False)  # its corrections


class Paper(Row):
    __tablename__ = "papers"
    check_id: Mapped[str] = mapped_column(part_of("checks"), primary_key=True)
    pupil_id: Mapped[str] = mapped_column(part_of("people"), primary_key=True, index=True)
    questions: Mapped[list[Any]]
    given: Mapped[list[Any]] = mapped_column(default=list)  # the choice made for each question so far
    clock_from: Mapped[float | None]  # while the pupil is sitting it
    handed_in: Mapped[bool] = mapped_column(default=False)


class Homework(Row):
    __tablename__ = "homework"
    id: Mapped[str] = mapped_column(primary_key=True)
    class_id: Mapped[str] = mapped_column(part_of("classes"), index=True)
    name: Mapped[str]
    deck: Mapped[str]
    cities: Mapped[list[Any]]
    goal: Mapped[str]  # see learning/goals.py
    amount: Mapped[int]
    day: Mapped[str]  # on which it is due, as in 2027-01-15
    zone: Mapped[str]  # the teacher's
    deadline: Mapped[float]  # the end of that day
    created_at: Mapped[float]


class Effort(Row):
    """What a pupil has done toward a homework."""

    __tablename__ = "efforts"
    homework_id: Mapped[str] = mapped_column(part_of("homework"), primary_key=True)
    pupil_id: Mapped[str] = mapped_column(part_of("people"), primary_key=True, index=True)
    cities: Mapped[dict[str, Any]]  # see learning/goals.py
    progress: Mapped[float]  # in the goal's units
    done_at: Mapped[float | None]


class StoredDeck(Row):
    """One version of a teacher's deck. It never changes, and lasts while any column named `deck` has its key.

    The key of a built-in deck is its id, and it has no row.
    """

    __tablename__ = "decks"
    key: Mapped[str] = mapped_column(primary_key=True)  # a digest of the file
    file: Mapped[str]


class ClassDeck(Row):
    """A deck on a class's shelf, as its teacher last left it: see syllabus/drafts.py."""

    __tablename__ = "class_decks"
    id: Mapped[str] = mapped_column(primary_key=True)  # which all its versions have as their id
    class_id: Mapped[str] = mapped_column(part_of("classes"), index=True)
    name: Mapped[str]
    deck: Mapped[str | None]
    draft: Mapped[dict[str, Any]]
    created_at: Mapped[float]
    version: Mapped[int]


class Upload(Row):
    """The game record that a person last sent in to be replayed."""

    __tablename__ = "uploads"
    person_id: Mapped[str] = mapped_column(part_of("people"), primary_key=True)
    content: Mapped[bytes]
    made_at: Mapped[float]
