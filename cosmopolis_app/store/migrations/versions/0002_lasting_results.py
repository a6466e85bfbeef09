"""Final places, merged pupils' codes, who is in a lesson, decks, pins, a term and shared devices."""

from collections import defaultdict
from fractions import Fraction
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"

_IN_LESSON = """
    UPDATE pupils SET in_lesson = true WHERE away_since IS NULL
    OR id IN (SELECT pupil_id FROM papers JOIN classes ON classes.check_id = papers.check_id)
    OR id IN (
        SELECT pupil_id FROM placings
        JOIN tournaments ON tournaments.id = placings.tournament_id AND tournaments.round = placings.round
        JOIN classes ON classes.tournament_id = tournaments.id
        WHERE placings.table_id IS NOT NULL
    )
"""
_FINISHED = """
    SELECT tournaments.id, pupils.id FROM tournaments JOIN pupils ON pupils.class_id = tournaments.class_id
    WHERE stage = 'podium'
"""
_PLACINGS = """
    SELECT tournament_id, pupil_id, scores, seat, steps, stand_in_steps, excused FROM placings
    JOIN pupils ON pupils.id = pupil_id WHERE NOT removed
"""


def _of(table: str, owner: str) -> sa.Column[str]:
    key = sa.ForeignKey(f"{owner}s.id", name=op.f(f"fk_{table}_{owner}_id"), ondelete="CASCADE")
    return sa.Column(f"{owner}_id", sa.String(), key, nullable=False)


def _totals() -> dict[str, dict[str, tuple[Fraction, Fraction]]]:
    """By tournament and pupil. This is the scoring of 0.1.0, whatever later releases make of it."""
    totals: dict[str, dict[str, tuple[Fraction, Fraction]]] = defaultdict(dict)
    half, nothing = Fraction(1, 2), Fraction(0)
    placings = op.get_bind().execute(sa.text(_PLACINGS).columns(scores=sa.JSON))
    for tournament, pupil, scores, seat, steps, stand_in_steps, excused in placings:
        share, margin = half if excused else nothing, nothing
        if scores:
            own = scores[seat]
            share = (sum(own > each for each in scores) + half * (scores.count(own) - 1)) / (len(scores) - 1)
            share = min(share, half) if 2 * stand_in_steps > steps else share
            margin = own - Fraction(sum(scores), len(scores))
        so_far = totals[tournament].get(pupil, (nothing, nothing))
        totals[tournament][pupil] = so_far[0] + share, so_far[1] + margin
    return totals


def _add_decks() -> None:
    for table in ("rooms", "classes", "tables", "checks", "learners"):
        op.add_column(table, sa.Column("deck", sa.String(), nullable=False, server_default="world"))
    op.create_table(
        "decks",
        sa.Column("key", sa.String(), nullable=False),
        sa.Column("file", sa.String(), nullable=False),
        sa.PrimaryKeyConstraint("key", name=op.f("pk_decks")),
    )
    owner = sa.ForeignKey("classes.id", name=op.f("fk_class_decks_class_id"), ondelete="CASCADE")
    op.create_table(
        "class_decks",
        sa.Column("id", sa.String(), nullable=False),
        sa.Column("class_id", sa.String(), owner, nullable=False),
        sa.Column("name", sa.String(), nullable=False),
        sa.Column("deck", sa.String(), nullable=True),
        sa.Column("draft", sa.JSON(), nullable=False),
        sa.Column("created_at", sa.Double(), nullable=False),
        sa.Column("version", sa.Integer(), nullable=False),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_class_decks")),
    )
    op.create_index(op.f("ix_class_decks_class_id"), "class_decks", ["class_id"], unique=False)


def _add_pins() -> None:
    for table, column, empty in (
        ("seats", "pins", "[]"),
        ("placings", "pins", "[]"),
        ("classes", "race", "{}"),
        ("learners", "race", "{}"),
        ("learners", "class_race", "{}"),
        ("learners", "bests", "{}"),
    ):
        op.add_column(table, sa.Column(column, sa.JSON(), nullable=False, server_default=empty))
    op.add_column("pupils", sa.Column("badge", sa.String(), nullable=False, server_default=""))


def _create(table: str, key: list[str], indexed: str, *columns: sa.Column[Any] | sa.Constraint) -> None:
    op.create_table(table, *columns, sa.PrimaryKeyConstraint(*key, name=op.f(f"pk_{table}")))
    op.create_index(op.f(f"ix_{table}_{indexed}"), table, [indexed], unique=False)


def _needed(kind: Any, *names: str) -> list[sa.Column[Any]]:
    return [sa.Column(name, kind, nullable=False) for name in names]


def _part(table: str, column: str, owner: str) -> sa.Column[str]:
    key = sa.ForeignKey(f"{owner}.id", name=op.f(f"fk_{table}_{column}"), ondelete="CASCADE")
    return sa.Column(column, sa.String(), key, nullable=False)


def _add_term() -> None:
    """Checks that are over stay closed, and one that is being taken goes on by the same clock."""
    for table, name, kind, default in (
        ("pupils", "excused_from", sa.JSON, "[]"),
        ("devices", "colleague_id", sa.String, None),
        ("seats", "partner_id", sa.String, None),
        ("checks", "name", sa.String, ""),
        ("checks", "asked", sa.JSON, "[]"),
        ("checks", "seconds", sa.Integer, None),
        ("checks", "stage", sa.String, "closed"),
        ("checks", "released", sa.Boolean, sa.false()),
        ("papers", "clock_from", sa.Double, None),
        ("papers", "handed_in", sa.Boolean, sa.true()),
    ):
        op.add_column(table, sa.Column(name, kind, nullable=default is None, server_default=default))
    op.execute("UPDATE checks SET seconds = 180")
    op.execute("UPDATE checks SET stage = 'open' WHERE id IN (SELECT check_id FROM classes)")
    op.execute(
        """UPDATE papers SET handed_in = false,
        clock_from = (SELECT clock_from FROM checks WHERE id = check_id)
        WHERE check_id IN (SELECT check_id FROM classes)"""
    )
    _create(
        "sign_ins",
        ["cookie_hash", "pupil_id"],
        "pupil_id",
        *_needed(sa.String, "cookie_hash"),
        _of("sign_ins", "pupil"),
        *_needed(sa.Double, "made_at"),
        *_needed(sa.Boolean, "is_partner"),
    )
    _create(
        "colleagues",
        ["id"],
        "class_id",
        *_needed(sa.String, "id", "name", "key"),
        _part("colleagues", "class_id", "classes"),
        sa.UniqueConstraint("key", name=op.f("uq_colleagues_key")),
    )
    _create(
        "homework",
        ["id"],
        "class_id",
        *_needed(sa.String, "id", "name", "deck", "goal", "day", "zone"),
        _part("homework", "class_id", "classes"),
        *_needed(sa.JSON, "cities"),
        *_needed(sa.Integer, "amount"),
        *_needed(sa.Double, "deadline", "created_at"),
    )
    _create(
        "efforts",
        ["homework_id", "pupil_id"],
        "pupil_id",
        _part("efforts", "homework_id", "homework"),
        _of("efforts", "pupil"),
        *_needed(sa.JSON, "cities"),
        *_needed(sa.Double, "progress"),
        sa.Column("done_at", sa.Double()),
    )


def _add_devices() -> None:
    for name, kind in (("beside", sa.String), ("key", sa.String), ("reseated_at", sa.Double)):
        op.add_column("members", sa.Column(name, kind, nullable=True))
    op.create_index(op.f("ix_members_key"), "members", ["key"], unique=False)
    op.add_column("seats", sa.Column("seen", sa.JSON(), nullable=False, server_default="[]"))


def upgrade() -> None:
    _add_devices()
    _add_decks()
    _add_pins()
    _add_term()
    op.add_column("classes", sa.Column("waiting_for", sa.Integer(), nullable=False, server_default="0"))
    # A table is given both of these when its room or class is next opened.
    op.add_column("tables", sa.Column("aids", sa.JSON(), nullable=False, server_default="{}"))
    op.add_column("tables", sa.Column("seating", sa.String(), nullable=False, server_default=""))
    op.add_column("devices", sa.Column("disowned_at", sa.Double(), nullable=True))
    # Any code may have been printed.
    op.add_column("pupils", sa.Column("code_shown", sa.Boolean(), nullable=False, server_default=sa.true()))
    op.add_column("pupils", sa.Column("in_lesson", sa.Boolean(), nullable=False, server_default=sa.false()))
    op.execute(_IN_LESSON)
    op.create_table(
        "spare_codes",
        sa.Column("code", sa.String(), nullable=False),
        _of("spare_codes", "pupil"),
        sa.PrimaryKeyConstraint("code", name=op.f("pk_spare_codes")),
    )
    final_places = op.create_table(
        "final_places",
        _of("final_places", "tournament"),
        _of("final_places", "pupil"),
        sa.Column("place", sa.Integer(), nullable=True),
        sa.PrimaryKeyConstraint("tournament_id", "pupil_id", name=op.f("pk_final_places")),
    )
    for table in ("spare_codes", "final_places"):
        op.create_index(op.f(f"ix_{table}_pupil_id"), table, ["pupil_id"], unique=False)
    totals, places = _totals(), []
    for tournament, pupil in op.get_bind().execute(sa.text(_FINISHED)):
        own = totals[tournament].get(pupil)
        place = own and 1 + sum(other > own for other in totals[tournament].values())
        places.append({"tournament_id": tournament, "pupil_id": pupil, "place": place})
    op.bulk_insert(final_places, places)
