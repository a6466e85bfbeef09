"""All that is stored about one pupil, as plain values."""

from typing import Any

from sqlalchemy import Connection, Select, select

from cosmopolis_app.store.asking import Answer, Attempt
from cosmopolis_app.store.rows import Row
from cosmopolis_app.store.tables import MOVES, SEATS, TABLES

_ABOUT_A_PERSON = ("people.id", "memberships.id")
# These say nothing of the pupil, but would open a door, name a classmate, or give a test or a hand away.
_WITHHELD = {"browser", "beside", "apart_from", "partner_id", "policy", "quest"}
_WITHHELD |= {"used_at"}  # counts the server's running time, and is no date


def stored_about(connection: Connection, pupil_id: str) -> dict[str, list[dict[str, Any]]]:
    """By table. It follows the schema's references, so a new table cannot be forgotten."""

    def rows(query: Select[Any]) -> list[dict[str, Any]]:
        found = connection.execute(query).mappings()
        return [{k: v for k, v in row.items() if k not in _WITHHELD and v is not None} for row in found]

    found = {"people": rows(select(people := Row.metadata.tables["people"]).where(people.c.id == pupil_id))}
    for table in Row.metadata.sorted_tables:
        for key in (each for each in table.foreign_keys if each.target_fullname in _ABOUT_A_PERSON):
            if table is not SEATS and (own := rows(select(table).where(key.parent == pupil_id))):
                found[table.name] = own
    answers = select(Answer.__table__).join(Attempt.__table__).where(Attempt.person_id == pupil_id)
    is_theirs = (SEATS.c.person_id == pupil_id) | (SEATS.c.partner_id == pupil_id)
    seats = select(SEATS).join(TABLES).where(is_theirs, TABLES.c.finished)
    # With their tables named, the database does not go through everyone's moves.
    moves = select(MOVES).where(
        MOVES.c.table_id.in_(seats.with_only_columns(SEATS.c.table_id).correlate(None))
    )
    moves = moves.join(SEATS, SEATS.c.table_id == MOVES.c.table_id)
    moves = moves.where(is_theirs, MOVES.c.entry["seat"].as_integer() == SEATS.c.number)
    return found | {
        "answers": rows(answers.order_by(Answer.id)),
        "seats": [{k: v for k, v in each.items() if k != "person_id"} for each in rows(seats)],
        "moves": rows(moves.order_by(MOVES.c.made_at)),
    }
