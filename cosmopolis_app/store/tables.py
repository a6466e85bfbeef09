"""What is stored of a table. These rows are plain values, which no session watches, so a move is cheap."""

from dataclasses import dataclass, field, fields
from types import NoneType, UnionType
from typing import Any, TypeVar, get_args

import sqlalchemy as sa
from pydantic import JsonValue

from cosmopolis_app.atlas.decks import WORLD_ID
from cosmopolis_app.learning.kinds.kind import Marked
from cosmopolis_app.store.aids import Aids
from cosmopolis_app.store.rows import Row, Typed, part_of

T = TypeVar("T")


def _copy(row: T) -> T:
    twin = object.__new__(type(row))
    twin.__dict__ = row.__dict__.copy()
    return twin


@dataclass(frozen=True)
class Verdict:
    number: int
    city: str
    marked: Marked | None  # None: they passed
    was_pin: bool
    streak: int


@dataclass(frozen=True)
class Journey:
    new: list[str]  # of their own cities, those that they had not met
    bests: list[str]  # that they have beaten: see learning/bests.py
    placed: int  # rightly, ever
    stamped: bool  # this round has earned their first stamp


@dataclass(frozen=True)
class Quests:
    """What Explorer mode has asked a seat, and told it."""

    asked: tuple[str, ...] = ()
    city: str = ""  # of the unscored question that is open
    answers: int = 0
    answer: Verdict | None = None
    last: Verdict | None = None  # of the round that has ended
    journey: Journey | None = None
    pinned: tuple[
        tuple[str, str], ...
    ] = ()  # this round's fillers, each with the place that its pin asks about


@dataclass(kw_only=True, eq=False)
class Seat:
    table_id: str = ""
    number: int
    person_id: str | None = None
    partner_id: str | None = None  # who shares the seat
    bot_level: str | None = None
    name: str
    away_since: float | None = None
    stand_in: str | None = None  # for how long: see services/table/clocks.py
    rounds_seen: int = 0  # scoreboards that the player is done with
    hold_until: float | None = None  # bots wait while the player is busy with a card
    hold_limit: float | None = None
    held_for: str | None = None
    turning_until: float | None = None  # the player's next turn doesn't come sooner
    skipping: bool = False  # they want it to come as soon as it can
    quest: Quests = field(default_factory=Quests)
    pins: list[dict[str, str]] = field(default_factory=list)  # for each round: see engine/pins.py
    time_factor: int = 1
    missed: bool = False  # their time ran out, and they have done nothing since
    shared: bool = False  # in this game, another seat has been at its device
    seen: list[int] = field(default_factory=list)  # rounds and events, by the time that the player last left

    @property
    def people(self) -> list[str]:
        return [each for each in (self.person_id, self.partner_id) if each]


@dataclass(kw_only=True, eq=False)
class Table:
    """A dict in it is replaced, never changed, since copies share it."""

    id: str
    room_id: str | None = None
    class_id: str | None = None
    game: str
    deck: str = WORLD_ID  # a key: see StoredDeck
    length: int
    options: dict[str, list[int]]
    turn_seconds: int | None
    arrange_seconds: int | None = None  # None: as long as a turn
    aids: Aids  # as its room or class has them
    seating: str = ""  # changes with who may play here: see services/table/claims.py
    seed: str = ""  # a secret from which its cards and its bots' moves follow, if they are not to be random
    deals: int = 0
    moves: int = 0
    finished: bool = False
    moment: str = ""  # names the turn, arranging or scoreboard that the clock is timing
    waiting_since: float
    stepped_at: float  # the last step of a turn, from which bots take their pace
    bots_at: float | None = None  # when the bots that are off turn next look at the table
    held_move: dict[str, JsonValue] = field(default_factory=dict)  # made, but waiting for `turning_until`
    paused_at: float | None
    due_at: float | None = None
    created_at: float
    version: int = 0
    seats: list[Seat]

    def copy(self) -> "Table":
        twin = _copy(self)
        twin.seats = list(map(_copy, self.seats))
        return twin


_TYPES: dict[Any, Any] = {str: sa.String, int: sa.Integer, float: sa.Double, bool: sa.Boolean}


def _stored(name: str, kind: Any, *keys: sa.Column[Any], indexed: str = "") -> sa.Table:
    """A column for each of the class's fields that isn't among the `keys`."""
    columns = list(keys)
    for each in fields(kind):
        if each.name not in ("seats", *(key.name for key in keys)):
            types = get_args(each.type) if isinstance(each.type, UnionType) else (each.type,)
            held, nullable = _TYPES.get(types[0]) or Typed(types[0]), NoneType in types
            columns.append(sa.Column(each.name, held, nullable=nullable, index=each.name == indexed))
    return sa.Table(name, Row.metadata, *columns)


def _nth_of_a_table(name: str) -> list[sa.Column[Any]]:
    return [
        sa.Column("table_id", sa.String, part_of("tables"), primary_key=True),
        sa.Column(name, sa.Integer, primary_key=True),
    ]


TABLES = _stored(
    "tables",
    Table,
    sa.Column("id", sa.String, primary_key=True),
    sa.Column("room_id", sa.String, part_of("rooms"), index=True),
    sa.Column("class_id", sa.String, part_of("classes"), index=True),
    indexed="due_at",
)
SEATS = _stored(
    "seats",
    Seat,
    *_nth_of_a_table("number"),
    sa.Column("person_id", sa.String, sa.ForeignKey("people.id"), index=True),
)
DEALS = sa.Table("deals", Row.metadata, *_nth_of_a_table("round"), sa.Column("deck", sa.JSON, nullable=False))
MOVES = sa.Table(
    "moves",
    Row.metadata,
    *_nth_of_a_table("number"),  # counted through the whole game
    sa.Column("round", sa.Integer, nullable=False),
    sa.Column("entry", sa.JSON, nullable=False),  # as in the record
    sa.Column("made_at", sa.Double, nullable=False),
)
