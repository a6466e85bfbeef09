"""Uptime for expiry, class races' results, unseen results, idle seats, slips, and a capital that moved."""

import json
from hashlib import sha256
from importlib.resources import files

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def _part(table: str, column: str, owner: str) -> sa.Column[str]:
    key = sa.ForeignKey(f"{owner}.id", name=op.f(f"fk_{table}_{column}"), ondelete="CASCADE")
    return sa.Column(column, sa.String(), key, nullable=False)


def _add_races() -> None:
    op.create_table(
        "race_results",
        sa.Column("id", sa.String(), nullable=False),
        _part("race_results", "class_id", "classes"),
        sa.Column("number", sa.Integer(), nullable=False),
        sa.Column("cities", sa.Integer(), nullable=False),
        sa.Column("ended_at", sa.Double(), nullable=False),
        sa.Column("on_show", sa.Boolean(), nullable=False),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_race_results")),
    )
    op.create_table(
        "race_places",
        _part("race_places", "race_id", "race_results"),
        _part("race_places", "pupil_id", "pupils"),
        sa.Column("place", sa.Integer(), nullable=False),
        sa.Column("placed", sa.Integer(), nullable=False),
        sa.Column("seconds", sa.Double(), nullable=False),
        sa.PrimaryKeyConstraint("race_id", "pupil_id", name=op.f("pk_race_places")),
    )
    for table, column in (("race_results", "class_id"), ("race_places", "pupil_id")):
        op.create_index(op.f(f"ix_{table}_{column}"), table, [column], unique=False)


def _keep_old_africa() -> None:
    """Ciudad de la Paz takes Douala's card. What was dealt or set with the old deck keeps it."""
    file = (files("cosmopolis_app.store") / "migrations" / "africa-0.2.0.json").read_text("utf-8").strip()
    old = {"key": sha256(file.encode()).hexdigest()[:32], "file": file}
    execute, tables = op.get_bind().execute, ("tables", "checks", "homework")
    if any(execute(sa.text(f"SELECT 1 FROM {table} WHERE deck = 'africa'")).first() for table in tables):
        execute(sa.text('INSERT INTO decks ("key", file) VALUES (:key, :file)'), old)
        for table in tables:
            execute(sa.text(f"UPDATE {table} SET deck = :key WHERE deck = 'africa'"), old)
    # In a sitting, Douala can only be a wrong choice.
    learners = sa.table("learners", sa.column("id"), sa.column("deck"), sa.column("sitting", sa.JSON))
    text = sa.cast(learners.c.sitting, sa.String)
    for id, sitting in execute(sa.select(learners.c.id, text).where(learners.c.deck == "africa")).all():
        if '"douala"' in sitting:
            mended = json.loads(sitting.replace('"douala"', '"g12226438"'))
            execute(sa.update(learners).where(learners.c.id == id).values(sitting=mended))


def upgrade() -> None:
    # Nobody knows for how much of a room's or a class's idle time the server was off, so all start afresh.
    for table, name, kind, default in (
        ("workers", "uptime", sa.Double, "0"),
        ("rooms", "used_at", sa.Double, "0"),
        ("classes", "used_at", sa.Double, "0"),
        ("learners", "used_at", sa.Double, "0"),
        ("classes", "slips_address", sa.String, ""),
        ("members", "unseen_table_id", sa.String, None),
        ("members", "unseen_seat", sa.Integer, "0"),
        ("seats", "missed", sa.Boolean, sa.false()),
        ("seats", "shared", sa.Boolean, sa.false()),
    ):
        op.add_column(table, sa.Column(name, kind, nullable=default is None, server_default=default))
    _add_races()
    _keep_old_africa()
