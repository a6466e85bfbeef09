"""Statements that go straight to the driver, with `?` for each value."""

from collections.abc import Sequence
from typing import Any

from sqlalchemy import Connection
from sqlalchemy.orm.exc import StaleDataError

Statement = tuple[str, Sequence[Any]]


class Statements:
    """Each is run at once."""

    is_light = False

    def __init__(self, connection: Connection) -> None:
        self._cursor: Any = connection.connection.cursor()
        self._mark = "?" if connection.dialect.paramstyle == "qmark" else "%s"

    def read(self, *statements: Statement) -> list[list[Any]]:
        """The rows of each."""
        return [
            self._cursor.execute(text.replace("?", self._mark), values).fetchall()
            for text, values in statements
        ]

    def write(self, text: str, values: Sequence[Any], *, must_match: bool = False) -> None:
        if not self._cursor.execute(text.replace("?", self._mark), values).rowcount and must_match:
            raise StaleDataError

    def flush(self) -> None:
        """Sends what is waiting."""
