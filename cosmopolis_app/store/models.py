"""What is stored of rooms, classes, tournaments and decks."""

from enum import StrEnum
from itertools import zip_longest
from typing import NamedTuple

from sqlalchemy import ForeignKey
from sqlalchemy.orm import Mapped, mapped_column, relationship

from cosmopolis_app.atlas.decks import WORLD_ID
from cosmopolis_app.learning.guessing import Round
from cosmopolis_app.store.aids import Aids
from cosmopolis_app.store.class_settings import Settings
from cosmopolis_app.store.people import Member
from cosmopolis_app.store.rows import Row, Typed, part_of


class Daily(NamedTuple):
    day: str  # as in 2027-01-15, by the server's clock
    par: int  # what the hardest bot makes from the player's seat


class DailyDeal(Row):
    __tablename__ = "daily_deals"

    day: Mapped[str] = mapped_column(primary_key=True)
    game: Mapped[str]
    deck: Mapped[str]
    seed: Mapped[str]  # a secret, since the cards follow from it
    par: Mapped[int]


class Room(Row):
    __tablename__ = "rooms"
    id: Mapped[str] = mapped_column(primary_key=True)
    code: Mapped[str] = mapped_column(unique=True)
    host_id: Mapped[str] = mapped_column(ForeignKey("people.id"), index=True)
    locked: Mapped[bool] = mapped_column(default=False)
    game: Mapped[str]
    rounds: Mapped[int | None]  # None: one for each player
    options: Mapped[dict[str, list[int]]] = mapped_column(Typed(dict[str, list[int]]))
    turn_seconds: Mapped[int | None]
    deck: Mapped[str] = mapped_column(default=WORLD_ID)  # a key: see StoredDeck
    aids: Mapped[Aids] = mapped_column(Typed(Aids))
    table_id: Mapped[str | None]  # None: in the lobby
    last_table_id: Mapped[str | None]  # the latest earlier game with a record
    guessing: Mapped[Round | None] = mapped_column(Typed(Round))  # in place of the lobby
    daily: Mapped[Daily | None] = mapped_column(Typed(Daily))  # it is for one go at that day's deal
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
    view: Mapped[str]  # which address it is at: see services/core/actor.py


class Activity(StrEnum):
    """What a whole class can be doing between rounds. Its subject is an id."""

    GUIDE = "guide"
    TEST = "test"
    RACE = "race"
    GUESSING = "guessing"
    RESULT = "result"  # of a race, on show


class SchoolClass(Row):
    __tablename__ = "classes"
    id: Mapped[str] = mapped_column(primary_key=True)
    code: Mapped[str] = mapped_column(unique=True)
    name: Mapped[str]
    desk_id: Mapped[str] = mapped_column(index=True)  # its owner's
    archived_at: Mapped[float | None]
    comment: Mapped[str] = mapped_column(default="")  # on every parent's page
    projector: Mapped[str] = mapped_column(unique=True)
    settings: Mapped[Settings] = mapped_column(Typed(Settings), default=Settings())
    locked: Mapped[bool] = mapped_column(default=False)
    paused: Mapped[bool] = mapped_column(default=False)  # by the teacher
    waiting_for: Mapped[int] = mapped_column(default=0)  # how many pupils it has paused by itself for
    halted_at: Mapped[float | None]  # since when no clock has run: it is paused, or nobody is connected
    featured: Mapped[int | None]
    activity: Mapped[str | None]
    subject: Mapped[str] = mapped_column(default="")
    shown_step: Mapped[int | None]  # of its guide, while that is on the projector
    guessing: Mapped[Round | None] = mapped_column(Typed(Round))  # while that is its activity
    crews: Mapped[int] = mapped_column(default=0)  # how many
    revision: Mapped[int] = mapped_column(default=0)  # of what is set, so that open pages read it again
    deck: Mapped[str] = mapped_column(default=WORLD_ID)  # for the next round, check or practice
    practice_regions: Mapped[list[str]] = mapped_column(default=list)  # empty: the whole deck
    tournament_id: Mapped[str | None]  # None: pupils are joining for the next one
    slips_address: Mapped[str] = mapped_column(default="")  # that was last printed on its slips
    due_at: Mapped[float | None] = mapped_column(index=True)
    created_at: Mapped[float]
    active_at: Mapped[float]
    used_at: Mapped[float] = mapped_column(default=0)  # by the uptime: see Worker
    version: Mapped[int] = mapped_column()
    __mapper_args__ = {"version_id_col": version, "version_id_generator": False}  # noqa: RUF012

    def doing(self, activity: Activity) -> str:
        """Its subject, if that is what the class is doing."""
        return self.subject if self.activity == activity else ""


class Seatings(NamedTuple):
    """The coming rounds' seating."""

    made_for: tuple[tuple[int, ...], tuple[tuple[int, int], ...]] | None = None  # pupils, and those apart
    rounds: tuple[list[list[int]], ...] = ()
    crews: tuple[int, ...] = ()  # of those pupils


class Tournament(Row):
    __tablename__ = "tournaments"
    id: Mapped[str] = mapped_column(primary_key=True)
    class_id: Mapped[str] = mapped_column(part_of("classes"), index=True)
    number: Mapped[int]
    stage: Mapped[str]  # "playing", "between" or "podium"
    round: Mapped[int]  # the latest that was dealt, from 1
    last: Mapped[bool] = mapped_column(default=False)  # the teacher has cut it short
    games: Mapped[list[str]]  # one for each round dealt
    table_ids: Mapped[list[str]]  # of the latest round
    plan: Mapped[Seatings] = mapped_column(Typed(Seatings), default=Seatings())
    round_seconds: Mapped[int | None]
    bell_at: Mapped[float | None]  # None until every table has arranged
    bell_rung: Mapped[bool] = mapped_column(default=False)
    next_at: Mapped[float | None]
    ended_at: Mapped[float | None]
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
    scores: Mapped[list[int]] = mapped_column(default=list)  # of the whole table, once it has finished
    pins: Mapped[list[int]] = mapped_column(default=list)  # the points for those, if they were scored
    right_pins: Mapped[int] = mapped_column(default=0)  # of this seat, scored or not
    all_pins: Mapped[int] = mapped_column(default=0)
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


class StoredDeck(Row):
    """One version of a teacher's deck. It never changes, and lasts while any column named `deck` has its key.

    The key of a built-in deck is its id, and it has no row.
    """

    __tablename__ = "decks"
    key: Mapped[str] = mapped_column(primary_key=True)  # a digest of the file
    file: Mapped[str]


class Upload(Row):
    """The game record that a person last sent in to be replayed."""

    __tablename__ = "uploads"
    person_id: Mapped[str] = mapped_column(part_of("people"), primary_key=True)
    content: Mapped[bytes]
    made_at: Mapped[float]
