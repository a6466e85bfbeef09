"""Teachers' desks, with their keys, decks and units. Each earlier key becomes a desk of its own."""

import time

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"
_S, _D, _B, _J = sa.String(), sa.Double(), sa.Boolean(), sa.JSON()


def _key(table: str, column: str, to: str, ondelete: str = "CASCADE") -> sa.ForeignKeyConstraint:
    return sa.ForeignKeyConstraint([column], [f"{to}.id"], op.f(f"fk_{table}_{column}"), ondelete=ondelete)


def _create(table: str, *parts: sa.Column | sa.Constraint, **columns: sa.types.TypeEngine) -> None:
    required = (sa.Column(name, kind, nullable=False) for name, kind in {"id": _S, **columns}.items())
    op.create_table(table, *required, *parts, sa.PrimaryKeyConstraint("id", name=op.f(f"pk_{table}")))


def _add_tables() -> None:
    _create(
        "desks",
        sa.Column("host_id", _S),
        sa.Column("holder_id", _S),
        _key("desks", "host_id", "desks"),
        _key("desks", "holder_id", "desks", "SET NULL"),
        sa.UniqueConstraint("key", name=op.f("uq_desks_key")),
        key=_S,
        key_saved=_B,
        is_sealed=_B,
        name=_S,
        created_at=_D,
        used_at=_D,
    )
    plan = {"name": _S, "deck": _S, "steps": _J, "created_at": _D}
    _create("units", _key("units", "desk_id", "desks"), desk_id=_S, **plan)
    dates = {"start": _S, "zone": _S, "holidays": _J, "given": _J}
    of_class = sa.Column("due_at", _D), _key("courses", "class_id", "classes")
    _create("courses", *of_class, class_id=_S, unit_id=_S, **plan, **dates)


def _add_columns() -> None:
    for table, name, kind in (
        ("classes", "archived_at", _D),
        ("tournaments", "ended_at", _D),
        ("assignments", "course_id", _S),
        ("memberships", "left_at", _D),
        ("memberships", "came_from", _S),
        *((table, "desk_id", _S) for table in ("memberships", "sign_ins", "classes", "class_decks")),
    ):
        op.add_column(table, sa.Column(name, kind))
    op.add_column("memberships", sa.Column("comment", _S, server_default=""))
    for table, name in (("classes", "comment"), ("assignments", "step"), ("sign_ins", "agent")):
        op.add_column(table, sa.Column(name, _S, nullable=False, server_default=""))


def _make_desks() -> None:
    """A desk takes the id of the teacher's membership. A class that was being deleted gets none."""
    teachers = "SELECT id FROM memberships WHERE role = 'teacher'"
    owner = (
        "(SELECT min(o.id) FROM memberships o WHERE o.role = 'teacher' AND o.is_owner AND o.class_id = {})"
    )
    for statement in (
        f"DELETE FROM memberships WHERE id IN ({teachers}) AND id NOT IN (SELECT membership_id FROM "
        "credentials)",
        'INSERT INTO desks (id, "key", key_saved, is_sealed, name, created_at, used_at) '
        f"SELECT m.id, k.secret, c.key_saved OR NOT m.is_owner, TRUE, m.name, {time.time()}, c.used_at "
        "FROM memberships m JOIN credentials k ON k.membership_id = m.id JOIN classes c ON c.id = m.class_id "
        "WHERE m.role = 'teacher'",
        "UPDATE memberships SET desk_id = id, person_id = NULL WHERE role = 'teacher'",
        f"UPDATE classes SET desk_id = coalesce({owner.format('classes.id')}, '')",
        "UPDATE desks SET host_id = (SELECT c.desk_id FROM classes c JOIN memberships m ON m.class_id = c.id "
        "WHERE m.id = desks.id AND NOT m.is_owner)",
        "UPDATE sign_ins SET desk_id = membership_id, membership_id = NULL, class_id = NULL "
        f"WHERE membership_id IN ({teachers})",
        f"DELETE FROM credentials WHERE membership_id IN ({teachers})",
        f"UPDATE class_decks SET desk_id = {owner.format('class_decks.class_id')}",
        "DELETE FROM class_decks WHERE desk_id IS NULL",
    ):
        op.execute(statement)


def upgrade() -> None:
    _add_tables()
    _add_columns()
    _make_desks()
    for name in ("memberships", "sign_ins", "class_decks"):
        with op.batch_alter_table(name) as table:
            table.create_foreign_key(
                op.f(f"fk_{name}_desk_id"), "desks", ["desk_id"], ["id"], ondelete="CASCADE"
            )
            if name == "class_decks":
                table.drop_constraint(op.f("fk_class_decks_class_id"), type_="foreignkey")
                table.alter_column("class_id", existing_type=_S, nullable=True)
                table.alter_column("desk_id", existing_type=_S, nullable=False)
    with op.batch_alter_table("classes") as table:
        table.drop_column("key_saved")
        table.alter_column("desk_id", existing_type=_S, nullable=False)
    for table, columns in {
        **dict.fromkeys(("memberships", "sign_ins", "classes", "class_decks", "units"), "desk_id"),
        "desks": "host_id holder_id",
        "courses": "class_id unit_id due_at",
        "assignments": "course_id",
    }.items():
        for column in columns.split():
            op.create_index(op.f(f"ix_{table}_{column}"), table, [column])
