"""What turns one value of a page's fields into the next. assets/js/changes.js reads it.

A change is a new plain value; or [a new list or record]; or a dict of the changes to a list's items or a
record's keys, in which "<" drops items at a list's start, "#" sets its length, and "-" lists keys that go.
"""

from typing import Any

import orjson

_PLAIN = {str, int, float, bool, type(None)}
_ABSENT = object()
# Tabs that go from one object to the same other share the work. Both are kept, so that their ids stay theirs.
Known = dict[tuple[int, int], tuple[Any, Any, Any]]


class Whole:
    """A small record that changes nearly all at once, and so is cheaper to send than to compare."""


_WHOLES = (tuple, Whole)


def encode(value: Any) -> str:
    """As text, since orjson's bytes hold 4 KB however short they are. It knows no named tuple."""
    return orjson.dumps(value, default=list, option=orjson.OPT_NON_STR_KEYS).decode()


def change(old: Any, new: Any, known: Known) -> Any:
    """For two values that differ. A tuple, such as a sentence, is sent whole."""
    kind = type(new)
    if kind in _PLAIN:
        return new
    if kind is not type(old) or isinstance(new, _WHOLES):
        return [new]
    if kind is list:
        return _list_change(old, new, known) if old and new else [new]
    if kind is not dict:
        old, new = vars(old), vars(new)
    changes, kept = {}, len(new)
    for key, value in new.items():
        if (was := old.get(key, _ABSENT)) is not value and was != value:
            changes[key] = value if type(value) in _PLAIN else change(was, value, known)
            kept -= was is _ABSENT
    if kept < len(old):
        changes["-"] = [key for key in old if key not in new]
    return changes


def _shared_change(old: Any, new: Any, known: Known) -> Any:
    """As ready JSON, which each tab's frame only joins."""
    if type(new) in _PLAIN:
        return _ABSENT if old == new else new
    if (found := known.get(key := (id(old), id(new)))) is None:
        ready = _ABSENT if old == new else orjson.Fragment(encode(change(old, new, known)))
        found = known[key] = ready, old, new
    return found[0]


def changed_fields(shown: dict[str, Any], fields: dict[str, Any], known: Known) -> dict[str, Any]:
    changes = {}
    for name, new in fields.items():
        if (old := shown.get(name, _ABSENT)) is new:
            continue
        if type(new) in _PLAIN:
            if old != new:
                changes[name] = new
        elif (found := _shared_change(old, new, known)) is not _ABSENT:
            changes[name] = found
    return changes


def _list_change(old: list[Any], new: list[Any], known: Known) -> dict[Any, Any]:
    changes: dict[Any, Any] = {}
    if old[0] is not new[0] and id(new[0]) in (ids := [*map(id, old)]):  # as when the log moves on
        changes["<"] = ids.index(id(new[0]))
        old = old[changes["<"] :]
    for index, item in enumerate(new):
        if index >= len(old):
            changes[index] = change(None, item, known)
        elif old[index] is not item and (found := _shared_change(old[index], item, known)) is not _ABSENT:
            changes[index] = found
    if len(new) < len(old):
        changes["#"] = len(new)
    return changes
