"""Crews, rounds of guessing, the deal of the day, and a learner's latest game."""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"


def _count_pins() -> None:
    seats = sa.table("seats", sa.column("table_id"), sa.column("number"), sa.column("pins", sa.JSON))
    placings = sa.table("placings", *map(sa.column, ("table_id", "seat", "right_pins", "all_pins")))
    bind = op.get_bind()
    keys = sa.tuple_(placings.c.table_id, placings.c.seat)
    counts = [
        {
            "its_table": table,
            "its_seat": seat,
            "right": [*pins[0].values()].count("right"),
            "all": len(pins[0]),
        }
        for table, seat, pins in bind.execute(
            seats.select().where(seats.c.table_id.in_(sa.select(placings.c.table_id)))
        )
        if pins
    ]
    if counts:
        own = placings.update().where(keys == sa.tuple_(sa.bindparam("its_table"), sa.bindparam("its_seat")))
        op.create_index("ix_for_counting", "placings", ["table_id"])
        bind.execute(own.values(right_pins=sa.bindparam("right"), all_pins=sa.bindparam("all")), counts)
        op.drop_index("ix_for_counting")


def upgrade() -> None:
    for table, column in (
        ("rooms", "guessing"),
        ("rooms", "daily"),
        ("classes", "guessing"),
        ("learners", "played"),
    ):
        op.add_column(table, sa.Column(column, sa.JSON()))
    op.add_column("memberships", sa.Column("crew", sa.Integer()))
    op.add_column("classes", sa.Column("crews", sa.Integer(), nullable=False, server_default="0"))
    op.add_column("tables", sa.Column("seed", sa.String(), nullable=False, server_default=""))
    for name in ("right_pins", "all_pins"):
        op.add_column("placings", sa.Column(name, sa.Integer(), nullable=False, server_default="0"))
    _count_pins()
    op.create_table(
        "daily_deals",
        *(sa.Column(name, sa.String(), nullable=False) for name in ("day", "game", "deck", "seed")),
        sa.Column("par", sa.Integer(), nullable=False),
        sa.PrimaryKeyConstraint("day", name=op.f("pk_daily_deals")),
    )
