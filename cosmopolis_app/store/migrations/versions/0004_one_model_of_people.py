"""Memberships, credentials and sign-ins take the place of nine ways to say who is calling."""

from collections.abc import Iterator
from typing import Any
from uuid import uuid4

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"

Rows = list[dict[str, Any]]
_OLD = ("sign_ins", "devices", "browsers", "spare_codes", "colleagues", "pupils", "members")
_OF_ROLES = {
    sa.String: ("bot_level", "unseen_table_id", "given", "family", "school_id", "badge"),
    sa.Integer: ("chair", "unseen_seat", "number"),
    sa.Boolean: ("watching", "wants_rematch", "code_shown", "double_time", "in_lesson", "is_owner"),
    sa.Double: ("away_since", "reseated_at"),
    sa.JSON: ("apart_from", "excused_from"),
}


def _table(name: str) -> sa.Table:
    return sa.Table(name, sa.MetaData(), autoload_with=op.get_bind())


def _insert(table: sa.Table, rows: Rows, **usual: Any) -> None:
    blank = {column.name: None for column in table.c if column.autoincrement is not True} | usual
    if rows:
        op.get_bind().execute(
            table.insert(), [{n: row.get(n, value) for n, value in blank.items()} for row in rows]
        )


def _part(table: str, column: str, owner: str, nullable: bool = True, index: bool = True) -> sa.Column[str]:
    key = sa.ForeignKey(f"{owner}.id", name=op.f(f"fk_{table}_{column}"), ondelete="CASCADE")
    return sa.Column(column, sa.String(), key, nullable=nullable, index=index)


def _create() -> tuple[sa.Table, sa.Table, sa.Table]:
    memberships = op.create_table(
        "memberships",
        *(sa.Column(name, sa.String(), nullable=False) for name in ("id", "role", "name")),
        _part("memberships", "person_id", "people"),
        _part("memberships", "room_id", "rooms", index=False),
        _part("memberships", "class_id", "classes"),
        sa.Column("removed", sa.Boolean(), nullable=False),
        sa.Column("joined_at", sa.Double(), nullable=False),
        *(sa.Column(name, kind) for kind, names in _OF_ROLES.items() for name in names),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_memberships")),
        sa.UniqueConstraint("room_id", "person_id", name=op.f("uq_memberships_room_id_person_id")),
    )
    credentials = op.create_table(
        "credentials",
        sa.Column("secret", sa.String(), nullable=False),
        _part("credentials", "membership_id", "memberships", nullable=False),
        sa.Column("is_spare", sa.Boolean(), nullable=False),
        sa.PrimaryKeyConstraint("secret", name=op.f("pk_credentials")),
    )
    sign_ins = op.create_table(
        "sign_ins",
        sa.Column("id", sa.Integer(), nullable=False, autoincrement=True),
        sa.Column("browser", sa.String(), nullable=False, index=True),
        _part("sign_ins", "person_id", "people"),
        _part("sign_ins", "membership_id", "memberships"),
        _part("sign_ins", "class_id", "classes"),
        sa.Column("beside", sa.String(), index=True),
        *(
            sa.Column(name, sa.Double(), nullable=False)
            for name in ("confirmed_at", "proved_at", "disowned_at")
        ),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_sign_ins")),
    )
    return memberships, credentials, sign_ins


def _teachers(old: dict[str, Rows]) -> Rows:
    """Each is a new person, so that a key opens what it did and no more. An owner takes the class's id."""
    made = {row["id"]: row["created_at"] for row in old["classes"]}
    owners = [
        {"id": row["id"], "class_id": row["id"], "key": row["key"], "name": ""} for row in old["classes"]
    ]
    return [
        row
        | {"role": "teacher", "is_owner": row["id"] == row["class_id"], "person_id": uuid4().hex}
        | dict.fromkeys(("joined_at", "created_at"), made[row["class_id"]])
        for row in owners + old["colleagues"]
    ]


def _credentials(old: dict[str, Rows], teachers: Rows) -> Iterator[dict[str, Any]]:
    for row in (*old["members"], *old["pupils"], *teachers):
        secret = row.get("key") or row.get("code")
        if secret and secret != row["id"]:  # or its class is being deleted
            yield {"secret": secret, "membership_id": row["id"]}
    for row in old["spare_codes"]:
        yield {"secret": row["code"], "membership_id": row["pupil_id"], "is_spare": True}


def _sign_ins(old: dict[str, Rows]) -> Iterator[dict[str, Any]]:
    """Those who merely used a device earlier that day are forgotten."""
    browsers = {row["person_id"]: row["cookie_hash"] for row in old["browsers"]}
    classes = {row["id"]: row["class_id"] for row in old["pupils"]}
    users = {(row["class_id"], row["cookie_hash"]): row["pupil_id"] for row in old["devices"]}
    for row in old["browsers"]:
        yield {"browser": row["cookie_hash"], "person_id": row["person_id"]}
    for row in (row for row in old["members"] if row["beside"] in browsers):
        yield {"browser": browsers[row["beside"]], "membership_id": row["id"], "beside": row["beside"]}
    for row in old["devices"]:
        there = {"browser": row["cookie_hash"], "class_id": row["class_id"]}
        if row["teaches"]:
            yield there | {"membership_id": row["colleague_id"] or row["class_id"]}
        if row["pupil_id"] or row["confirmed_at"] is not None:
            times = {name: row[name] or 0 for name in ("confirmed_at", "disowned_at")}
            yield there | times | {"membership_id": row["pupil_id"]}
    for row in (row for row in old["sign_ins"] if row["is_partner"]):
        there = {"browser": row["cookie_hash"], "class_id": classes[row["pupil_id"]]}
        if (user := users.get((there["class_id"], there["browser"]))) not in (None, row["pupil_id"]):
            yield there | {"membership_id": row["pupil_id"], "beside": user, "confirmed_at": row["made_at"]}


def upgrade() -> None:
    bind = op.get_bind()
    old = {n: [dict(row) for row in bind.execute(_table(n).select()).mappings()] for n in (*_OLD, "classes")}
    added = {row.id: row.created_at for row in bind.execute(_table("people").select())}
    for name in ("placings", "final_places", "race_places", "papers", "efforts"):
        with op.batch_alter_table(name) as table:
            key = op.f(f"fk_{name}_pupil_id")
            table.drop_constraint(key, type_="foreignkey")
            table.create_foreign_key(key, "people", ["pupil_id"], ["id"], ondelete="CASCADE")
    for name in _OLD:
        op.drop_table(name)
    with op.batch_alter_table("classes") as table:
        table.drop_constraint(op.f("uq_classes_key"), type_="unique")
        table.drop_column("key")
    op.drop_index(op.f("ix_presences_place_id"), "presences")
    op.alter_column("presences", "place_id", new_column_name="venue_id")
    op.create_index(op.f("ix_presences_venue_id"), "presences", ["venue_id"])

    (memberships, credentials, sign_ins), teachers = _create(), _teachers(old)
    pupils = [
        row | {"role": "pupil", "person_id": row["id"], "name": row["alias"], "joined_at": added[row["id"]]}
        for row in old["pupils"]
    ]
    _insert(_table("people"), [row | {"id": row["person_id"], "name": ""} for row in teachers])
    _insert(memberships, [*old["members"], *pupils, *teachers], role="member", removed=False)
    _insert(credentials, list(_credentials(old, teachers)), is_spare=False)
    _insert(sign_ins, list(_sign_ins(old)), confirmed_at=0, proved_at=0, disowned_at=0)
