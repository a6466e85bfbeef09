"""All the fields of a room's page, for one tab."""

from typing import Any, NamedTuple

from cosmopolis_app.engine.moves import Refusal
from cosmopolis_app.language.catalogue import Language
from cosmopolis_app.language.refusals import explain
from cosmopolis_app.services.sights import Snapshot, sight_of
from cosmopolis_app.services.venue import Visit
from cosmopolis_app.web.addresses import Origin
from cosmopolis_app.web.present import lobby, scoreboard
from cosmopolis_app.web.present.table import clock, log_lines, table_fields, waits


class Reader(NamedTuple):
    """What a tab has asked for."""

    language: Language
    origin: Origin
    path: str
    whole_log: bool = False


def refused_fields(language: Language, path: str, refusal: Refusal) -> dict[str, Any]:
    return {"path": path, "screen": "refused", "refusal": explain(language, refusal)}


def page_fields(shot: Snapshot, visit: Visit, reader: Reader) -> dict[str, Any]:
    language = reader.language
    try:
        sight = sight_of(shot, visit)
    except Refusal as refusal:
        return refused_fields(language, reader.path, refusal)
    fields = {
        "path": reader.path,
        "code": sight.code,
        "public": sight.public,
        "invite": lobby.invite(sight.code, reader.origin),
        "people": lobby.people(language, sight),
    }
    table = sight.table
    if table is None:
        return fields | {
            "screen": "lobby",
            "table_id": "",
            "game": sight.game,
            "setup": lobby.setup(language, sight),
        }
    fields |= {
        "table_id": table.id,
        "game": table.view.game,
        "record": lobby.record_link(sight, table.id) if table.scores else "",
        "clock": clock(table),
        "waits": waits(language, table),
        "whole_log": log_lines(language, table) if reader.whole_log else [],
    }
    if table.view.step != "over":
        return fields | {"screen": "table"} | table_fields(language, table)
    board, coming = scoreboard.board(language, table), scoreboard.what_next(language, sight, table)
    return fields | {"screen": "scores", "board": board, "coming": coming}
