"""Checks the shape of what comes in on a socket, before Reflex sees it."""

import json
import re
from collections.abc import Callable, Mapping
from functools import cache, lru_cache
from inspect import Signature, signature
from typing import Any

from pydantic import TypeAdapter, ValidationError

from cosmopolis_app.refusal import Refusal

Handlers = Mapping[str, Callable[..., Any]]
MOST_KILOBYTES, DEEPEST = 32, 12
OPEN, PING, PONG, CONNECT, EVENT = "0", "2", "3", "40/_event,", "42/_event,"  # in Socket.IO's words
_GOODBYES = ("1", "41/_event,", "41/_event")
_UNSTORABLE = re.compile("[\0\ud800-\udfff]")


def _is_plain(value: Any, depth: int = 0) -> bool:
    if isinstance(value, dict | list):
        parts = [*value, *value.values()] if isinstance(value, dict) else value
        return depth < DEEPEST and all(_is_plain(part, depth + 1) for part in parts)
    return not (isinstance(value, str) and _UNSTORABLE.search(value))


@cache
def _expected(handler: Callable[..., Any]) -> tuple[Signature, dict[str, TypeAdapter[Any]]]:
    """Our own handlers take Any, and leave types to the services. Reflex's trust their annotations."""
    found = signature(handler, eval_str=True)
    typed = [each for each in found.parameters.values() if each.annotation not in (Any, each.empty)]
    return found, {each.name: TypeAdapter(each.annotation) for each in typed}


@lru_cache(maxsize=512)
def _check_names(handler: Callable[..., Any], names: tuple[str, ...]) -> None:
    _expected(handler)[0].bind(None, **dict.fromkeys(names))


def _is_field(name: str, handlers: Handlers) -> bool:
    """Reflex's own handlers take `vars`, the fields that it keeps in the browser. Each must name a state."""
    return any(each.startswith(name.rpartition(".")[0] + ".") for each in handlers)


def _is_event(event: Any, handlers: Handlers) -> bool:
    if not isinstance(event, dict) or not isinstance(name := event.get("name"), str) or name not in handlers:
        return False
    payload, where = event.get("payload", {}), event.get("router_data", {})
    types = _expected(handlers[name])[1]
    try:
        _check_names(handlers[name], tuple({**payload}))
        for argument in types.keys() & payload.keys():
            types[argument].validate_python(payload[argument], strict=True)
    except (TypeError, ValidationError):
        return False
    if "vars" in types and not all(_is_field(each, handlers) for each in payload.get("vars") or ()):
        return False
    kinds = {"pathname": str, "asPath": str, "query": dict}
    return isinstance(where, dict) and all(type(value) is kinds.get(key) for key, value in where.items())


def checked_event(frame: str | None, handlers: Handlers) -> dict[str, Any] | None:
    """Its event, if it is one. Refuses all that our page would never send. `frame` is None unless text."""
    if frame in _GOODBYES:
        return None
    if frame and len(frame) > MOST_KILOBYTES * 1024:
        raise Refusal("message_too_big")
    kind, comma, text = (frame or "").partition(",")
    try:
        content = json.loads(text or "{}")
    except (ValueError, RecursionError):
        raise Refusal("malformed_request") from None
    match content:
        case dict() if kind + comma == CONNECT:
            proper = "event" not in content or _is_event(content["event"], handlers)
        case ["event", event] if kind + comma == EVENT:
            proper = _is_event(event, handlers)
        case ["client_error", dict()]:
            proper = kind + comma == EVENT
        case _:
            proper = False
    is_simple = "\\u" not in text and text.isascii() and text.count("[") + text.count("{") <= DEEPEST
    if not proper or not (is_simple or _is_plain(content)):
        raise Refusal("malformed_request")
    return content[1] if kind + comma == EVENT and content[0] == "event" else None
