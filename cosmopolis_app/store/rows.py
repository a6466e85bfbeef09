"""What all stored rows have in common. Times are seconds since 1970. A change to one needs a migration."""

from collections.abc import Sequence
from functools import cache
from typing import Any, ClassVar, TypeVar

from pydantic import TypeAdapter
from sqlalchemy import JSON, Dialect, Double, ForeignKey, MetaData, TypeDecorator, bindparam, select
from sqlalchemy.orm import DeclarativeBase, Session

Stored = TypeVar("Stored")


class Typed(TypeDecorator[Any]):
    """JSON that is read back as a value of its type. Such a value is replaced, never changed."""

    impl, cache_ok = JSON, True

    def __init__(self, shape: Any) -> None:
        super().__init__(none_as_null=True)
        self.shape, self._adapter = shape, TypeAdapter(shape)

    def process_bind_param(self, value: Any, dialect: Dialect | None = None) -> Any:
        plain, names = self._adapter.dump_python(value, mode="json"), getattr(value, "_fields", ())
        return dict(zip(names, plain, strict=True)) if names else plain

    def process_result_value(self, value: Any, dialect: Dialect | None = None) -> Any:
        return None if value is None else self._adapter.validate_python(value)


class Row(DeclarativeBase):
    type_annotation_map: ClassVar[dict[Any, Any]] = {float: Double} | {
        each: Typed(each) for each in (list[str], list[int])
    }
    metadata = MetaData(
        naming_convention={
            "pk": "pk_%(table_name)s",
            "fk": "fk_%(table_name)s_%(column_0_name)s",
            "uq": "uq_%(table_name)s_%(column_0_N_name)s",
            "ix": "ix_%(table_name)s_%(column_0_name)s",
        }
    )


def made(kind: type[Stored], /, **values: Any) -> Stored:
    """A new row, for a tenth of what its constructor costs."""
    row = kind.__mapper__.class_manager.new_instance()  # pyright: ignore[reportAttributeAccessIssue]
    vars(row).update(values)
    return row


def part_of(owner: str) -> ForeignKey:
    return ForeignKey(f"{owner}.id", ondelete="CASCADE")


class Queries:
    def __init__(self, session: Session) -> None:
        self._session = session

    def _all(self, kind: type[Stored], order: str = "", **where: Any) -> Sequence[Stored]:
        return self._session.scalars(narrowed(_selecting(kind, order), *where), where).all()


@cache
def _selecting(kind: Any, order: str) -> Any:
    return select(kind).order_by(*[getattr(kind, order)] if order else ())


@cache
def narrowed(query: Any, *names: str) -> Any:
    """By those columns of its first entity. It is kept, since making a query costs more than running it."""
    kind = query.column_descriptions[0]["entity"]
    return query.where(*(getattr(kind, name) == bindparam(name) for name in names))
