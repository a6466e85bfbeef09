"""What a lesson on paper is made from."""

from typing import NamedTuple

from cosmopolis_app.atlas.decks import Deck
from cosmopolis_app.language.sorting import alphabetical
from cosmopolis_app.learning.checks import Asked
from cosmopolis_app.services.assignments.assigning import assignment_of
from cosmopolis_app.services.core.actor import Actor, digest
from cosmopolis_app.services.core.decks import deck_with
from cosmopolis_app.services.core.work import Work, query
from cosmopolis_app.services.lessons.dealing import kept_apart
from cosmopolis_app.services.people.access import as_teacher
from cosmopolis_app.services.people.names import full_name
from cosmopolis_app.store.asking import Test


class Originals(NamedTuple):
    code: str
    deck: Deck  # the test's, or else the class's
    test_name: str
    asked: list[Asked]
    seed: str  # which no other class has
    pupils: list[str]
    apart: list[tuple[int, int]]
    rounds: int


@query
def originals(work: Work, actor: Actor, test_id: str) -> Originals:
    school_class = as_teacher(work, actor)
    test = assignment_of(work, school_class, test_id, Test) if test_id else None
    pupils = [pupil for pupil in work.store.people.pupils(school_class.id) if not pupil.removed]
    pupils.sort(key=lambda pupil: alphabetical(full_name(pupil)))
    index = {pupil.id: n for n, pupil in enumerate(pupils)}
    return Originals(
        school_class.code,
        deck_with(work.store.tables, (test or school_class).deck),
        test.name if test else "",
        test.asked if test else [],
        digest(school_class.id + test_id),
        list(map(full_name, pupils)),
        kept_apart(pupils, index),
        school_class.settings.rounds,
    )
