"""What a program needs in order to talk to the server as a page does."""

import json
import secrets
from typing import Any

_ROOT = "reflex___state____state"
PING, PONG, UPDATE = "2", "3", '42/_event,["event"'


def socket_address(port: int, token: str | None = None) -> str:
    return f"ws://127.0.0.1:{port}/_event/?token={token or secrets.token_hex()}&EIO=4&transport=websocket"


def _event(path: str, name: str, payload: Any) -> dict[str, Any]:
    return {"name": name, "payload": payload, "router_data": {"pathname": path, "asPath": path}}


def hello_frame(path: str) -> str:
    return "40/_event," + json.dumps({"event": _event(path, f"{_ROOT}.hydrate_and_load", {})})


def event_frame(path: str, name: str, payload: Any) -> str:
    return "42/_event," + json.dumps(["event", _event(path, name, payload)])


def changed(old: Any, change: Any) -> Any:
    """As in assets/js/changes.js."""
    if not isinstance(change, dict):
        return change[0] if isinstance(change, list) else change
    parts = {key: part for key, part in change.items() if key not in ("<", "#", "-")}
    if isinstance(old, dict):
        kept = {key: value for key, value in old.items() if key not in change.get("-", ())}
        return kept | {key: changed(old.get(key), part) for key, part in parts.items()}
    items = dict(enumerate(old[change.get("<", 0) :][: change.get("#")]))
    return list(
        (items | {int(key): changed(items.get(int(key)), part) for key, part in parts.items()}).values()
    )


def news_in(frame: str, fields: dict[str, Any]) -> dict[str, Any]:
    """The fields that an update sets, whole."""
    update, news = json.loads(frame.partition(",")[2])[1], {}
    for changes in update.get("$", {}).values():
        news |= {name: changed(fields.get(name), change) for name, change in changes.items()}
    for delta in update.get("delta", {}).values():
        news |= {name.removesuffix("_rx_state_"): value for name, value in delta.items()}
    return news
