"""Explorer mode's setting becomes one of three words, and verdicts and seating plans get their types."""

from collections.abc import Callable
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"

_WORDS = {False: "off", True: "fun", "scored": "scored"}
_VERDICT, _JOURNEY = ("number", "city", "marked", "was_pin", "streak"), ("new", "bests", "placed", "stamped")


def _change(name: str, column: str, changed: Callable[[Any], Any], keys: tuple[str, ...] = ("id",)) -> None:
    bind = op.get_bind()
    table = sa.table(name, sa.column(column, sa.JSON), *map(sa.column, keys))
    rows = [
        {"new": new, **{f"its_{key}": row[key] for key in keys}}
        for row in bind.execute(table.select()).mappings()
        if (new := changed(row[column])) != row[column]
    ]
    if rows:
        update = table.update().where(*(table.c[key] == sa.bindparam(f"its_{key}") for key in keys))
        bind.execute(update.values({column: sa.bindparam("new", type_=sa.JSON)}), rows)


def _quests(quest: dict[str, Any]) -> dict[str, Any]:
    names = {"answer": _VERDICT, "last": _VERDICT, "journey": _JOURNEY}
    return quest | {
        key: dict(zip(each, quest[key], strict=True)) for key, each in names.items() if quest.get(key)
    }


def upgrade() -> None:
    _change("classes", "settings", lambda old: old | {"explorer": _WORDS[old.get("explorer", True)]})
    for name in ("rooms", "tables"):
        _change(name, "aids", lambda old: old | {"explorer": _WORDS[old.get("explorer", False)]})
    _change("seats", "quest", _quests, ("table_id", "number"))
    _change("tournaments", "plan", lambda old: {"made_for": old.get("for"), "rounds": old.get("rounds", [])})
