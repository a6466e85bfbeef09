"""All the fields of a live page, for one tab."""

from collections.abc import Mapping
from typing import Any

from cosmopolis_app.refusal import Refusal
from cosmopolis_app.services.classes.console import visible_to_teacher
from cosmopolis_app.services.classes.snapshots import ClassSnapshot
from cosmopolis_app.services.classes.visible import visible_to_projector, visible_to_pupil
from cosmopolis_app.services.core.presence import CONSOLE, OWN, Visit
from cosmopolis_app.services.replay import Replay
from cosmopolis_app.services.rooms.visible import RoomSnapshot, VisibleRoom, seat_in, table_in, visible_room
from cosmopolis_app.services.table.guided import step_of, visible_guide
from cosmopolis_app.services.table.visible import VisibleTable
from cosmopolis_app.store.models import Learner
from cosmopolis_app.web.classes.console.presenter import console_fields
from cosmopolis_app.web.classes.presenter import lesson_fields, projector_fields, pupil_fields
from cosmopolis_app.web.learning.guide import guide_fields
from cosmopolis_app.web.live.reader import Reader, refused_fields
from cosmopolis_app.web.playing.controls import Controls
from cosmopolis_app.web.playing.hints import live_hint
from cosmopolis_app.web.replay.presenter import replay_fields
from cosmopolis_app.web.rooms import presenter
from cosmopolis_app.web.rooms.presenter import people, record_link, setup
from cosmopolis_app.web.table import scoreboard
from cosmopolis_app.web.table.log import log_lines, recent_lines
from cosmopolis_app.web.table.presenter import clock, table_fields, waits
from cosmopolis_app.web.ui.invitation import invite

Fields = dict[str, Any]
Snapshot = RoomSnapshot | ClassSnapshot | Learner | Replay | None


def page_fields(
    snapshot: Snapshot,
    visit: Visit,
    reader: Reader,
    shown: Mapping[str, Any],
    made: dict[object, Fields] | None = None,
) -> Fields:
    """`shot` is None for a class that has been deleted. `shown` is what the tab has now.

    `made` keeps, for one shot, the fields that spectators share.
    """
    if (
        isinstance(snapshot, RoomSnapshot)
        and snapshot.after_move
        and shown.get("screen") == "table"
        and snapshot.match
        and snapshot.match.position.step != "over"
    ):
        made, key = (
            {} if made is None else made,
            (seat_in(snapshot, visit), reader.language, reader.whole_log, id(reader.hint_for)),
        )
        if key not in made:
            made[key] = _table(reader, table_in(snapshot, visit))
        return made[key]
    try:
        if snapshot is None:
            raise Refusal("no_such_class")
        if isinstance(snapshot, RoomSnapshot):
            fields = _room(visible_room(snapshot, visit), reader)
            fields |= _announcement(reader, shown, fields)
        elif isinstance(snapshot, Learner):
            fields = guide_fields(
                reader.language, visible_guide(visit.view, step_of(snapshot, visit.view), snapshot.id)
            )
        elif isinstance(snapshot, Replay):
            fields = replay_fields(reader.language, snapshot, reader.viewpoint)
        else:
            fields = _class(snapshot, visit, reader)
    except Refusal as refusal:
        fields = _table(reader, None) | refused_fields(reader.language, reader.path, refusal)
    return {"path": reader.path} | fields


def _table(reader: Reader, table: VisibleTable | None) -> Fields:
    """With the screen that shows it. Without a table, no hand stays behind in the tab."""
    if table is None:
        return {"table_id": "", "hand": [], "controls": Controls()}
    language = reader.language
    fields = {
        "table_id": table.id,
        "game": table.view.game,
        "seen": f"{len(table.scores)}.{len(table.history)}",  # rounds and events
        "hint": live_hint(language, table, reader.hint_for),
        "clock": clock(table),
        "waits": waits(language, table),
        "whole_log": log_lines(language, table) if reader.whole_log else [],
    }
    if table.view.step == "over":
        return fields | {
            "screen": "scores",
            "board": scoreboard.board(language, table),
            "log": recent_lines(language, table),
        }
    return fields | {"screen": "table"} | table_fields(language, table)


def _room(visible: VisibleRoom, reader: Reader) -> Fields:
    language, table = reader.language, visible.table
    fields = _table(reader, table) | {
        "code": visible.code,
        "public": visible.public,
        "invite": invite(visible.code, reader.origin),
        "people": people(language, visible),
    }
    if table is None:
        return fields | {"screen": "lobby", "game": visible.game, "setup": setup(language, visible)}
    fields["record"] = record_link(visible, table.id) if table.scores else ""
    if table.view.step == "over":
        fields["coming"] = presenter.what_next(language, visible, table)
    return fields


def _announcement(reader: Reader, shown: Mapping[str, Any], fields: Fields) -> Fields:
    """Says why a room has changed under a visitor who did nothing."""
    if "people" not in shown:
        return {}
    if fields["people"].is_host and not shown["people"].is_host:
        news = reader.language.text("The host has gone, so you are the host now.")
    elif (shown["screen"], fields["screen"], fields["people"].is_host) == ("table", "lobby", False):
        news = reader.language.text("The host has ended the game.")
    else:
        return {}
    return {"news": news, "news_count": shown.get("news_count", 0) + 1}


def _class(snapshot: ClassSnapshot, visit: Visit, reader: Reader) -> Fields:
    language, watching = (
        reader.language,
        reader.table_in(snapshot.tournament.round if snapshot.tournament else 0),
    )
    if visit.view == OWN:
        visible = visible_to_pupil(snapshot, visit, watching)
        fields = _table(reader, visible.table) | pupil_fields(language, visible)
        fields |= guide_fields(language, visible.guide) if visible.guide else {}
    else:
        if visit.view == CONSOLE:
            visible = visible_to_teacher(snapshot, visit, watching, reader.pupil)
            fields = {"screen": "console"} | _table(reader, visible.table) | console_fields(language, visible)
        else:
            visible = visible_to_projector(snapshot, visit)
            fields = _table(reader, visible.table) | projector_fields(language, visible)
            fields |= guide_fields(language, visible.guide) if visible.guide else {}
        fields["invite"] = invite(visible.lesson.code, reader.origin, "c")
    return (
        {"game": visible.lesson.game, "code": visible.lesson.code}
        | fields
        | lesson_fields(language, visible.lesson)
    )
