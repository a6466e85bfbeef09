"""What is stored. Times are seconds since 1970. A change here needs a migration."""

from typing import Any, ClassVar

from sqlalchemy import JSON, Double, ForeignKey, MetaData, UniqueConstraint
from sqlalchemy.orm import DeclarativeBase, Mapped, mapped_column, relationship


class Row(DeclarativeBase):
    type_annotation_map: ClassVar[dict[Any, Any]] = {float: Double, dict[str, Any]: JSON, list[Any]: JSON}
    metadata = MetaData(
        naming_convention={
            "pk": "pk_%(table_name)s",
            "fk": "fk_%(table_name)s_%(column_0_name)s",
            "uq": "uq_%(table_name)s_%(column_0_N_name)s",
            "ix": "ix_%(table_name)s_%(column_0_name)s",
        }
    )


def _part_of(owner: str) -> ForeignKey:
    return ForeignKey(f"{owner}.id", ondelete="CASCADE")


class Person(Row):
    __tablename__ = "people"
    id: Mapped[str] = mapped_column(primary_key=True)
    name: Mapped[str]
    created_at: Mapped[float]


class Browser(Row):
    __tablename__ = "browsers"
    cookie_hash: Mapped[str] = mapped_column(primary_key=True)
    person_id: Mapped[str] = mapped_column(_part_of("people"), index=True)
    person: Mapped[Person] = relationship(lazy="joined")


class Member(Row):
    """A person or a bot in a room. Those with a chair are dealt into the next game, in chair order."""

    __tablename__ = "members"
    __table_args__ = (UniqueConstraint("room_id", "person_id"),)
    id: Mapped[str] = mapped_column(primary_key=True)
    room_id: Mapped[str] = mapped_column(_part_of("rooms"))
    person_id: Mapped[str | None] = mapped_column(ForeignKey("people.id"), index=True)
    bot_level: Mapped[str | None]
    name: Mapped[str]
    chair: Mapped[int | None]
    watching: Mapped[bool] = mapped_column(default=False)  # so coming back doesn't seat them
    removed: Mapped[bool] = mapped_column(default=False)
    wants_rematch: Mapped[bool] = mapped_column(default=False)
    joined_at: Mapped[float]
    away_since: Mapped[float | None]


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
    table_id: Mapped[str | None]  # None: in the lobby
    last_table_id: Mapped[str | None]  # the latest earlier game with a record
    occupied_since: Mapped[float | None]
    due_at: Mapped[float | None] = mapped_column(index=True)
    created_at: Mapped[float]
    active_at: Mapped[float]
    version: Mapped[int] = mapped_column()
    members: Mapped[list[Member]] = relationship(
        lazy="joined", cascade="all, delete-orphan", order_by=(Member.joined_at, Member.id)
    )
    __mapper_args__ = {"version_id_col": version, "version_id_generator": False}  # noqa: RUF012


class Seat(Row):
    __tablename__ = "seats"
    table_id: Mapped[str] = mapped_column(_part_of("tables"), primary_key=True)
    number: Mapped[int] = mapped_column(primary_key=True)
    person_id: Mapped[str | None] = mapped_column(ForeignKey("people.id"), index=True)
    bot_level: Mapped[str | None]
    name: Mapped[str]
    away_since: Mapped[float | None]
    stand_in: Mapped[str | None]  # "turn" or "away"
    rounds_seen: Mapped[int] = mapped_column(default=0)  # scoreboards that the player is done with
    hold_until: Mapped[float | None]  # bots wait while the player puts an offer together
    held_for: Mapped[str | None]


class Table(Row):
    __tablename__ = "tables"
    id: Mapped[str] = mapped_column(primary_key=True)
    room_id: Mapped[str | None] = mapped_column(_part_of("rooms"), index=True)
    game: Mapped[str]
    length: Mapped[int]
    options: Mapped[dict[str, Any]]
    turn_seconds: Mapped[int | None]
    deals: Mapped[int]
    moves: Mapped[int]
    finished: Mapped[bool] = mapped_column(default=False)
    moment: Mapped[str]  # names the turn, arranging or scoreboard that the clock is timing
    waiting_since: Mapped[float]
    stepped_at: Mapped[float]  # the last step of a turn, from which bots take their pace
    bots_at: Mapped[float | None]  # when the bots that are off turn next look at the table
    paused_at: Mapped[float | None]
    due_at: Mapped[float | None] = mapped_column(index=True)
    created_at: Mapped[float]
    version: Mapped[int] = mapped_column()
    seats: Mapped[list[Seat]] = relationship(
        lazy="joined", cascade="all, delete-orphan", order_by=Seat.number
    )
    __mapper_args__ = {"version_id_col": version, "version_id_generator": False}  # noqa: RUF012


class Deal(Row):
    __tablename__ = "deals"
    table_id: Mapped[str] = mapped_column(_part_of("tables"), primary_key=True)
    round: Mapped[int] = mapped_column(primary_key=True)
    deck: Mapped[list[Any]]


class StoredMove(Row):
    __tablename__ = "moves"
    table_id: Mapped[str] = mapped_column(_part_of("tables"), primary_key=True)
    number: Mapped[int] = mapped_column(primary_key=True)  # counted through the whole game
    round: Mapped[int]
    entry: Mapped[dict[str, Any]]  # as in the record
    made_at: Mapped[float]


class Worker(Row):
    __tablename__ = "workers"
    id: Mapped[str] = mapped_column(primary_key=True)
    beat_at: Mapped[float]


class Presence(Row):
    """An open tab. It counts while its worker's heartbeat is fresh."""

    __tablename__ = "presences"
    worker_id: Mapped[str] = mapped_column(_part_of("workers"), primary_key=True)
    tab: Mapped[str] = mapped_column(primary_key=True)
    room_id: Mapped[str] = mapped_column(_part_of("rooms"), index=True)
    person_id: Mapped[str] = mapped_column(_part_of("people"))
    public: Mapped[bool]  # at the address that shows everyone the spectators' view
