"""The question that Explorer mode has for a seat."""

from typing import Any, NamedTuple

from cosmopolis_app.engine.match import Match
from cosmopolis_app.engine.view import View
from cosmopolis_app.language.events import Log
from cosmopolis_app.learning.explorer import city_to_ask, in_sight
from cosmopolis_app.learning.marking import Marked
from cosmopolis_app.learning.questions import SPOT, Question, ask
from cosmopolis_app.services.core.witness import Witness
from cosmopolis_app.services.core.work import Work
from cosmopolis_app.services.passports import passport_holder, played_cities
from cosmopolis_app.store.tables import Seat, Table


class Quest(NamedTuple):
    number: int
    question: Question
    marked: Marked | None
    streak: int


def quest_of(seat: Seat) -> Quest | None:
    stored: dict[str, Any] = seat.quest
    if not stored.get("question"):
        return None
    marked = Marked(*stored["marked"]) if stored["marked"] else None
    return Quest(len(stored["asked"]), Question(*stored["question"]), marked, stored["streak"])


def quest_in_view(seat: Seat, view: View, log: Log) -> Quest | None:
    """It gives way to the seat's turn, and to its own answer coming into sight."""
    quest = quest_of(seat) if view.turn not in (None, seat.number) else None
    return None if quest and not quest.marked and quest.question.city in in_sight(view, log) else quest


def pose_quest(work: Work, table: Table, seat: Seat, match: Match, witness: Witness) -> None:
    """When the seat's turn ends, and so at most once a lap. One that is still open stays."""
    assert seat.person_id
    view = match.view(seat.number)
    if (quest := quest_in_view(seat, view, witness.log)) and not quest.marked:
        return
    asked, streak, rng = seat.quest.get("asked", []), seat.quest.get("streak"), work.backend.rng
    if streak is None:  # each answer brings it up to date
        streak = work.store.tables.streak(passport_holder(work, table, seat.person_id))
    seat.quest = {"asked": asked, "streak": streak}
    if city := city_to_ask(view, witness.history, witness.log, played_cities(match), asked, rng):
        question = ask(match.deck, SPOT, city, rng, free=True)
        seat.quest = {"asked": [*asked, city], "question": list(question), "marked": None, "streak": streak}
