"""What turns one value of a page's fields into the next. assets/js/changes.js reads it.

A change is a new plain value; or [a new list or record]; or a dict of the changes to a list's items or a
record's keys, in which "<" drops items at a list's start, "#" sets its length, and "-" lists keys that go.
"""

import json
from typing import Any

_PLAIN = (str, int, float, bool, type(None))
_ABSENT = object()
encode = json.JSONEncoder(
    ensure_ascii=False, separators=(",", ":"), check_circular=False, default=vars
).encode


def change(old: Any, new: Any) -> Any:
    """For two values that differ. A tuple, such as a sentence, is sent whole."""
    kind = type(new)
    if kind in _PLAIN:
        return new
    if kind is not type(old) or isinstance(new, tuple):
        return [new]
    if kind is list:
        return _list_change(old, new) if old and new else [new]
    if kind is not dict:
        old, new = vars(old), vars(new)
    changes = changed_keys(old, new)
    if gone := [key for key in old if key not in new]:
        changes["-"] = gone
    return changes


def changed_keys(old: dict[str, Any], new: dict[str, Any]) -> dict[str, Any]:
    return {
        key: change(was, value)
        for key, value in new.items()
        if (was := old.get(key, _ABSENT)) is not value and was != value
    }


def _list_change(old: list[Any], new: list[Any]) -> dict[Any, Any]:
    changes: dict[Any, Any] = {}
    if old[0] != new[0] and new[0] in old:  # as when the log moves on
        changes["<"] = old.index(new[0])
        old = old[changes["<"] :]
    for index, item in enumerate(new):
        if index >= len(old):
            changes[index] = change(None, item)
        elif (was := old[index]) is not item and was != item:
            changes[index] = change(was, item)
    if len(new) < len(old):
        changes["#"] = len(new)
    return changes
