"""The question that Explorer mode has for a seat."""

from typing import Any, NamedTuple

from cosmopolis_app.engine.match import Match
from cosmopolis_app.learning.explorer import city_to_ask, in_sight
from cosmopolis_app.learning.questions import SPOT, Marked, Question, ask
from cosmopolis_app.services.core.work import Work
from cosmopolis_app.services.passports import learner_of, passport_holder, played_cities
from cosmopolis_app.store.models import Seat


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


def quest_in_view(seat: Seat, match: Match) -> Quest | None:
    """It gives way to the seat's turn, and to its own answer coming into sight."""
    quest = quest_of(seat)
    if quest is None or match.position.turn in (None, seat.number):
        return None
    shown = not quest.marked and quest.question.city in in_sight(
        match.view(seat.number), match.history(seat.number)
    )
    return None if shown else quest


def pose_quest(work: Work, seat: Seat, match: Match) -> None:
    """When the seat's turn ends, and so at most once a lap. One that is still open stays."""
    assert seat.person_id
    if (quest := quest_in_view(seat, match)) and not quest.marked:
        return
    asked, rng = seat.quest.get("asked", []), work.backend.rng
    city = city_to_ask(
        match.view(seat.number), tuple(match.history(seat.number)), played_cities(match), asked, rng
    )
    seat.quest = {"asked": asked}
    if city:
        question = ask(match.deck, SPOT, city, rng, free=True)
        streak = learner_of(work, passport_holder(work, seat.person_id)).streak
        seat.quest = {"asked": [*asked, city], "question": list(question), "marked": None, "streak": streak}
