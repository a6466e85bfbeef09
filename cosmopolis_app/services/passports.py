"""What play and practice leave in a person's passport, and the question that Explorer mode has for a seat."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from cosmopolis_app.engine.match import Match
from cosmopolis_app.learning.explorer import city_to_ask, in_sight
from cosmopolis_app.learning.memory import Memory, combined, reviewed
from cosmopolis_app.learning.questions import SPOT, Marked, Question, ask
from cosmopolis_app.services.core.people import is_confirmed
from cosmopolis_app.services.core.work import Work
from cosmopolis_app.store.models import Learner, Seat, StoredMemory


class Quest(NamedTuple):
    number: int
    question: Question
    marked: Marked | None
    streak: int


def learner_of(work: Work, person_id: str) -> Learner:
    """Each use starts the passport's lifetime again."""
    learner = work.store.learning.learner(person_id)
    if learner is None:
        work.store.add(learner := Learner(id=person_id, active_at=work.now))
    learner.active_at = work.now
    return learner


def passport_holder(work: Work, person_id: str) -> str:
    """For someone at a table. In a room, that is the pupil who is using their browser today, if one is."""
    found = work.store.classes.signed_in_beside(person_id)
    return found[1].id if found and is_confirmed(found[0], work.venue.timing, work.now) else person_id


def memories_of(work: Work, person_id: str) -> dict[str, Memory]:
    return {row.city: Memory(**row.state) for row in work.store.learning.memories(person_id)}


def remember(work: Work, person_id: str, city: str, right: bool) -> None:
    row = work.store.learning.memory(person_id, city)
    state = reviewed(Memory(**row.state) if row else None, right, work.now)._asdict()
    if row:
        row.state = state
    else:
        work.store.add(StoredMemory(person_id=person_id, city=city, state=state))


def note_met(work: Work, person_id: str, cities: Iterable[str]) -> None:
    learner = learner_of(work, person_id)
    learner.met = sorted({*learner.met, *cities})


def played_cities(match: Match) -> set[str]:
    """Those in sets at the end of the finished rounds."""
    ends = (played.position for played in match.rounds if played.over)
    return {card.front for end in ends for sets in end.sets for cards in sets.values() for card in cards}


def copy_passport(work: Work, source: str, target: str) -> None:
    """Adds all of one person's passport to another's."""
    for row in work.store.learning.memories(source):
        if rival := work.store.learning.memory(target, row.city):
            rival.state = combined(Memory(**rival.state), Memory(**row.state))._asdict()
        else:
            work.store.add(StoredMemory(person_id=target, city=row.city, state=row.state))
    if old := work.store.learning.learner(source):
        new = learner_of(work, target)
        new.met, new.streak = sorted({*new.met, *old.met}), max(new.streak, old.streak)


def empty_passport(work: Work, learner: Learner) -> None:
    for row in work.store.learning.memories(learner.id):
        work.store.delete(row)
    learner.met, learner.streak, learner.sitting = [], 0, {}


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
    asked, rng = seat.quest.get("asked", []), work.venue.rng
    city = city_to_ask(
        match.view(seat.number), tuple(match.history(seat.number)), played_cities(match), asked, rng
    )
    seat.quest = {"asked": asked}
    if city:
        question = ask(SPOT, city, rng, free=True)
        streak = learner_of(work, passport_holder(work, seat.person_id)).streak
        seat.quest = {"asked": [*asked, city], "question": list(question), "marked": None, "streak": streak}
