"""People, their roles in rooms and classes, the secrets that open those, and who a browser acts as."""

from sqlalchemy import UniqueConstraint
from sqlalchemy.orm import Mapped, mapped_column, relationship

from cosmopolis_app.store.rows import Row, part_of


class Person(Row):
    __tablename__ = "people"
    id: Mapped[str] = mapped_column(primary_key=True)
    name: Mapped[str]
    created_at: Mapped[float]


class Membership(Row):
    """A person's role in a room or a class. All roles share one table, so a role's own columns take null."""

    __tablename__ = "memberships"
    __table_args__ = (UniqueConstraint("room_id", "person_id"),)
    id: Mapped[str] = mapped_column(primary_key=True)
    role: Mapped[str]
    person_id: Mapped[str | None] = mapped_column(part_of("people"), index=True)  # None: a bot, or a desk
    room_id: Mapped[str] = mapped_column(part_of("rooms"), nullable=True)
    class_id: Mapped[str] = mapped_column(part_of("classes"), nullable=True, index=True)
    name: Mapped[str]  # by which the others there know them, unless a pupil has a real one
    removed: Mapped[bool] = mapped_column(default=False)
    joined_at: Mapped[float]
    away_since: Mapped[float | None]  # 0 for a pupil who isn't expected back
    __mapper_args__ = {"polymorphic_on": "role", "with_polymorphic": "*"}  # noqa: RUF012


class Member(Membership):
    """A person or a bot in a room. Those with a chair are dealt into the next game, in chair order."""

    bot_level: Mapped[str | None]
    chair: Mapped[int | None]
    watching: Mapped[bool] = mapped_column(default=False, nullable=True)  # so coming back doesn't seat them
    wants_rematch: Mapped[bool] = mapped_column(default=False, nullable=True)
    reseated_at: Mapped[float | None]  # by the host
    unseen_table_id: Mapped[str | None]  # an earlier game whose result they have yet to see
    unseen_seat: Mapped[int] = mapped_column(default=0, nullable=True)  # theirs in that game
    sharing: Mapped["SignIn | None"] = relationship(lazy="joined", cascade="all, delete-orphan")
    __mapper_args__ = {"polymorphic_identity": "member"}  # noqa: RUF012

    @property
    def beside(self) -> str | None:
        return self.sharing and self.sharing.beside


class Pupil(Membership):
    """A pupil is in one class, and the id of this membership is also that of their person."""

    number: Mapped[int] = mapped_column(nullable=True)  # in order of joining
    code_shown: Mapped[bool] = mapped_column(default=False, nullable=True)  # so it may be on paper
    given: Mapped[str] = mapped_column(default="", nullable=True)  # empty until they have a real name
    family: Mapped[str] = mapped_column(default="", nullable=True)
    school_id: Mapped[str | None]
    badge: Mapped[str] = mapped_column(default="", nullable=True)  # empty until they choose one
    crew: Mapped[int | None]
    double_time: Mapped[bool] = mapped_column(default=False, nullable=True)
    apart_from: Mapped[list[str]] = mapped_column(default=list, nullable=True)
    in_lesson: Mapped[bool] = mapped_column(default=False, nullable=True)  # until it goes on without them
    comment: Mapped[str] = mapped_column(default="", nullable=True)  # for their parents
    left_at: Mapped[float | None]  # for another class. They are removed, but their marks stay in sight.
    came_from: Mapped[str | None]  # the pupil that they were in their last class
    __mapper_args__ = {"polymorphic_identity": "pupil"}  # noqa: RUF012


class Teacher(Membership):
    """A desk's part in a class."""

    desk_id: Mapped[str] = mapped_column(part_of("desks"), nullable=True, index=True)
    is_owner: Mapped[bool] = mapped_column(nullable=True)  # or else a colleague
    __mapper_args__ = {"polymorphic_identity": "teacher"}  # noqa: RUF012


class Credential(Row):
    """A personal code or a seat's link. It is not hashed, so that it can be shown again."""

    __tablename__ = "credentials"
    secret: Mapped[str] = mapped_column(primary_key=True)
    membership_id: Mapped[str] = mapped_column(part_of("memberships"), index=True)
    is_spare: Mapped[bool] = mapped_column(default=False)  # the code of a double who was merged into a pupil


class SignIn(Row):
    """A browser acting as its own person, a desk or one membership. In a class, it may be nobody for now."""

    __tablename__ = "sign_ins"
    id: Mapped[int] = mapped_column(primary_key=True)
    browser: Mapped[str] = mapped_column(index=True)
    person_id: Mapped[str | None] = mapped_column(part_of("people"), index=True)
    membership_id: Mapped[str | None] = mapped_column(part_of("memberships"), index=True)
    class_id: Mapped[str | None] = mapped_column(part_of("classes"), index=True)
    desk_id: Mapped[str | None] = mapped_column(part_of("desks"), index=True)
    agent: Mapped[str] = mapped_column(default="")  # what a teacher's browser calls itself
    beside: Mapped[str | None] = mapped_column(index=True)  # the person with whom they share the device
    confirmed_at: Mapped[float] = mapped_column(default=0)  # when they last said that it is still them
    proved_at: Mapped[float] = mapped_column(default=0)  # when they joined, or gave their credential
    disowned_at: Mapped[float] = mapped_column(default=0)  # when they said another passport isn't theirs
