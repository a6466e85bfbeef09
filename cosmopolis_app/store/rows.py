"""What all stored rows have in common. Times are seconds since 1970. A change to one needs a migration."""

from typing import Any, ClassVar

from sqlalchemy import JSON, Double, ForeignKey, MetaData
from sqlalchemy.orm import DeclarativeBase


class Row(DeclarativeBase):
    type_annotation_map: ClassVar[dict[Any, Any]] = {float: Double, dict[str, Any]: JSON, list[Any]: JSON}
    metadata = MetaData(
        naming_convention={
            "pk": "pk_%(table_name)s",
            "fk": "fk_%(table_name)s_%(column_0_name)s",
            "uq": "uq_%(table_name)s_%(column_0_N_name)s",
            "ix": "ix_%(table_name)s_%(column_0_name)s",
        }
    )


def part_of(owner: str) -> ForeignKey:
    return ForeignKey(f"{owner}.id", ondelete="CASCADE")
