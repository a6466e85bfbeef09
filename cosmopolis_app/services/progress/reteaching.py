"""What all of a class's answers say of its places, and the ways to teach the hardest again."""

from collections.abc import Mapping
from datetime import timedelta

from cosmopolis_app.atlas.decks import Deck
from cosmopolis_app.learning import goals
from cosmopolis_app.learning.guessing import PLACES, hardest_first
from cosmopolis_app.refusal import Refusal
from cosmopolis_app.services.assignments import assigning
from cosmopolis_app.services.core.actor import Actor
from cosmopolis_app.services.core.decks import deck_with
from cosmopolis_app.services.core.work import Backend, Work, brief, query, use_case
from cosmopolis_app.services.lessons.saving import save_assignments
from cosmopolis_app.services.people.access import as_teacher
from cosmopolis_app.store.asking import Assignment
from cosmopolis_app.store.models import SchoolClass

Results = Mapping[str, tuple[int, int]]  # misses and answers
_WEAKEST, _A_WEEK = 3, timedelta(days=7)


def decks_of(work: Work, school_class: SchoolClass) -> dict[str, Deck]:
    """By id, the latest version of each on which it has had work, and its present one."""
    keys = [each.deck for each in work.store.asking.assignments(school_class.id, Assignment)]
    decks = {key: deck_with(work.store.tables, key) for key in {*keys, school_class.deck}}
    return {decks[key].id: decks[key] for key in (*keys, school_class.deck)}


def hardest(deck: Deck, results: Results) -> list[str]:
    """As many as a round of guessing has, of those that were ever missed."""
    return hardest_first((each for each in deck.focus if results.get(each, (0, 0))[0]), results)[:PLACES]


def by_region(deck: Deck, results: Results) -> dict[str, tuple[int, int]]:
    """The weakest first."""
    found = {
        region: (sum(misses for misses, _ in own), sum(answers for _, answers in own))
        for region, cities in deck.focus_of.items()
        if (own := [results[each] for each in cities if each in results])
    }
    return dict(sorted(found.items(), key=lambda each: (-each[1][0] / each[1][1], each[0])))


@query
def _results(work: Work, actor: Actor) -> dict[str, tuple[int, int]]:
    """A year's answers take a moment to add up, for which no move waits."""
    return work.store.asking.results_by("city", class_id=as_teacher(work, actor).id)


@use_case
def _set(work: Work, actor: Actor, results: Results, deck_id: str, name: str, zone: str) -> str:
    decks = decks_of(work, school_class := as_teacher(work, actor))
    if deck_id not in decks or not (cities := hardest(decks[deck_id], results)):
        raise Refusal("nothing_missed")
    homework = assigning.new_homework(decks[deck_id], name, cities, goals.PLACING, len(cities))
    assigning.set_day(homework, assigning.today_in(work, zone) + _A_WEEK, zone)
    return assigning.add_assignment(work, school_class, homework)


@brief
def set_hardest(backend: Backend, actor: Actor, deck_id: str, name: str, zone: str) -> str:
    """As homework that is due in a week. Returns its id."""
    return _set(backend, actor, _results(backend, actor), deck_id, name, zone)


@use_case
def _practise(work: Work, actor: Actor, results: Results) -> None:
    school_class = as_teacher(work, actor)
    school_class.practice_regions = [*by_region(deck_with(work.store.tables, school_class.deck), results)][
        :_WEAKEST
    ]
    save_assignments(work, school_class)


@brief
def set_practice(backend: Backend, actor: Actor, weakest: bool) -> None:
    """To the class's weakest regions, or back to its whole deck."""
    _practise(backend, actor, _results(backend, actor) if weakest else {})
