"""A teacher's desk, the decks and units on it, and a unit's course through one class."""

from datetime import date
from typing import NamedTuple

from sqlalchemy import ForeignKey
from sqlalchemy.orm import Mapped, mapped_column

from cosmopolis_app.atlas.places import Place
from cosmopolis_app.learning.units import Step
from cosmopolis_app.store.rows import Row, Typed, part_of
from cosmopolis_app.syllabus.choosing import Doubt


class Desk(Row):
    """All that one key opens. The key is not hashed, so that it can be shown again."""

    __tablename__ = "desks"
    id: Mapped[str] = mapped_column(primary_key=True)
    key: Mapped[str] = mapped_column(unique=True)
    key_saved: Mapped[bool] = mapped_column(default=False)
    # An invitation, or the key of a single class from before there were desks. Nothing new is put on it.
    is_sealed: Mapped[bool] = mapped_column(default=False)
    name: Mapped[str] = mapped_column(default="")  # of a colleague
    host_id: Mapped[str | None] = mapped_column(part_of("desks"), index=True)  # who can withdraw it
    holder_id: Mapped[str | None] = mapped_column(  # a colleague's own desk, whose key opens this one too
        ForeignKey("desks.id", ondelete="SET NULL"), index=True
    )
    created_at: Mapped[float]
    used_at: Mapped[float] = mapped_column(default=0)  # by the uptime: see Worker


class Notes(NamedTuple):
    """All of a draft but its name and its deck."""

    doubts: tuple[Doubt, ...]
    skipped: tuple[str, ...]
    dropped: tuple[str, ...]
    arranged: bool
    parts: int
    larger: tuple[Place, ...] = ()


class OwnDeck(Row):
    """A teacher's deck, as she last left it: see syllabus/drafts.py."""

    __tablename__ = "class_decks"
    id: Mapped[str] = mapped_column(primary_key=True)  # which all its versions have as their id
    desk_id: Mapped[str] = mapped_column(part_of("desks"), index=True)
    class_id: Mapped[str | None] = mapped_column(index=True)  # in which it was made, whose teachers share it
    name: Mapped[str]
    deck: Mapped[str | None]
    draft: Mapped[Notes] = mapped_column(Typed(Notes))
    created_at: Mapped[float]
    version: Mapped[int]


class Unit(Row):
    __tablename__ = "units"
    id: Mapped[str] = mapped_column(primary_key=True)
    desk_id: Mapped[str] = mapped_column(part_of("desks"), index=True)
    name: Mapped[str]
    deck: Mapped[str]
    steps: Mapped[list[Step]] = mapped_column(Typed(list[Step]))
    created_at: Mapped[float]


class Holiday(NamedTuple):
    first: date
    weeks: int  # whole ones, so that work keeps its weekday


class Course(Row):
    """A unit that is set for a class. It has its own copy, which only the class's teachers can change."""

    __tablename__ = "courses"
    id: Mapped[str] = mapped_column(primary_key=True)
    class_id: Mapped[str] = mapped_column(part_of("classes"), index=True)
    unit_id: Mapped[str] = mapped_column(index=True)
    name: Mapped[str]
    deck: Mapped[str]
    steps: Mapped[list[Step]] = mapped_column(Typed(list[Step]))
    start: Mapped[str]  # as in 2027-01-15
    zone: Mapped[str]
    holidays: Mapped[list[Holiday]] = mapped_column(Typed(list[Holiday]), default=list)
    given: Mapped[list[str]] = mapped_column(default=list)  # the steps that have appeared
    due_at: Mapped[float | None] = mapped_column(index=True)  # None: it is over, or was stopped
    created_at: Mapped[float]
