"""What play and practice leave in a person's passport."""

from collections.abc import Iterable

from cosmopolis_app.engine.match import Match
from cosmopolis_app.learning.bests import with_one_placed, with_results
from cosmopolis_app.learning.memory import Memory, combined, reviewed
from cosmopolis_app.services.core.work import Work
from cosmopolis_app.services.people.devices import Device
from cosmopolis_app.store.asking import Learner, StoredMemory
from cosmopolis_app.store.tables import Table


def learner_of(work: Work, person_id: str) -> Learner:
    """Each use starts the passport's lifetime again."""
    learner = work.store.get(Learner, person_id)
    if learner is None:
        work.store.add(learner := Learner(id=person_id, deck=work.backend.first_deck, active_at=work.now))
    work.note_use(learner)
    return learner


def passport_holder(work: Work, table: Table, person_id: str) -> str:
    return person_id if table.class_id else holder_at_home(work, person_id)


def holder_at_home(work: Work, person_id: str) -> str:
    """Whose passport someone in a room fills: that of any pupil who is using their browser today."""
    device = Device(user=work.store.pupil_beside(person_id))
    return device.pupil_id if work.now < device.until(work.backend.timing) else person_id


def memories_of(work: Work, person_id: str) -> dict[str, Memory]:
    return {row.city: row.state for row in work.store.people.memories(person_id)}


def remember(work: Work, person_id: str, city: str, right: bool, earns_stamp: bool) -> None:
    """A passport is a running total, or each answer would cost more than the one before."""
    row = work.store.get(StoredMemory, person_id, city) or StoredMemory(person_id=person_id, city=city)
    row.state, learner = reviewed(row.state, right, work.now), learner_of(work, person_id)
    learner.bests = with_one_placed(learner.bests) if right and earns_stamp else learner.bests
    work.store.add(row)


def note_met(work: Work, person_id: str, cities: Iterable[str]) -> None:
    learner = learner_of(work, person_id)
    learner.met = sorted({*learner.met, *cities})


def played_cities(match: Match) -> set[str]:
    """Those that lie played at the end of the finished rounds."""
    ends = (played.position for played in match.rounds if played.over)
    return {card.front for end in ends for card in match.rules.laid(end)}


def copy_passport(work: Work, source: str, target: str) -> None:
    """Adds all of one person's passport to another's."""
    for row in work.store.people.memories(source):
        if rival := work.store.get(StoredMemory, target, row.city):
            rival.state = combined(rival.state, row.state)
        else:
            work.store.add(StoredMemory(person_id=target, city=row.city, state=row.state))
    if old := work.store.people.learner(source):
        new = learner_of(work, target)
        new.met, new.streak = sorted({*new.met, *old.met}), max(new.streak, old.streak)
        new.bests = with_results(new.bests, old.bests)


def empty_passport(work: Work, learner: Learner) -> None:
    for row in work.store.people.memories(learner.id):
        work.store.delete(row)
    work.store.asking.forget_attempts(learner.id)
    learner.met, learner.streak, learner.attempt_id, learner.bests = [], 0, None, {}
    learner.played = None
