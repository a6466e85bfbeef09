"""The teacher starts a check, pupils answer it, and the teacher reads the report."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from cosmopolis_app.atlas.cities import Deck
from cosmopolis_app.language.sorting import alphabetical
from cosmopolis_app.learning import checks
from cosmopolis_app.refusal import Refusal
from cosmopolis_app.services.core.actor import Actor
from cosmopolis_app.services.core.decks import deck_with
from cosmopolis_app.services.core.limits import refuse_another_task
from cosmopolis_app.services.core.work import Work, new_id, query, slow, use_case
from cosmopolis_app.services.lessons import sittings
from cosmopolis_app.services.lessons.attendance import go_on_with
from cosmopolis_app.services.lessons.class_race import leave_race
from cosmopolis_app.services.lessons.saving import save_class
from cosmopolis_app.services.lessons.stages import between_rounds, refuse_if_paused
from cosmopolis_app.services.people.access import as_owner, as_pupil, as_teacher
from cosmopolis_app.services.people.names import full_name
from cosmopolis_app.store.models import Check, SchoolClass


class PupilReport(NamedTuple):
    id: str
    school_id: str
    name: str
    answers: list[list[checks.Answer]]  # for each check; none if they missed it
    compared: list[int]  # the checks that were on the report's deck

    @property
    def taken(self) -> list[list[checks.Answer]]:
        return [self.answers[n] for n in self.compared if self.answers[n]]

    @property
    def scores(self) -> list[int | None]:
        return [sum(answer.right for answer in each) if each else None for each in self.answers]

    @property
    def ends(self) -> tuple[int, int] | None:
        """Their first and their latest score, if they have two."""
        taken = [sum(answer.right for answer in each) for each in self.taken]
        return (taken[0], taken[-1]) if len(taken) > 1 else None

    @property
    def cut_short(self) -> bool:
        """Whether their gain rests on a paper that they didn't finish."""
        taken = [len(each) for each in self.taken]
        return len(taken) > 1 and min(taken[0], taken[-1]) < checks.QUESTIONS


class Report(NamedTuple):
    """It lists all checks, but compares and adds up only those on one deck."""

    code: str
    name: str
    dates: list[float]
    pupils: list[PupilReport]
    practice_regions: list[str]
    check_ids: list[str]
    decks: list[Deck]  # of each check
    deck: Deck  # the version that was checked last
    is_current: bool  # it is the class's deck now
    names: Sequence[str]  # of the checks, where the teacher has given one
    picked: Sequence[int] = ()  # the two that are compared, if the teacher has chosen

    @property
    def gain(self) -> checks.Gain | None:
        return checks.gain([ends for pupil in self.pupils if (ends := pupil.ends)])

    @property
    def latest(self) -> list[checks.Answer]:
        """Each pupil's latest paper, so that a catch-up check for two doesn't stand for the class."""
        papers = (paper for pupil in self.pupils for paper in pupil.taken[-1:])
        return [answer for paper in papers for answer in paper if answer.city in self.deck.cities]


def check_of(work: Work, school_class: SchoolClass, check_id: str) -> Check:
    check = work.store.learning.check(check_id) if check_id.isalnum() else None
    if check is None or check.class_id != school_class.id:
        raise Refusal("no_such_task")
    return check


def new_check(work: Work, school_class: SchoolClass, **terms: Any) -> Check:
    refuse_another_task(earlier := work.store.learning.checks(school_class.id))
    # Checks are ordered by their dates, and the clock may have been set back.
    date = max([work.now, *(each.created_at + 1 for each in earlier)])
    check = Check(
        id=new_id(),
        class_id=school_class.id,
        created_at=date,
        clock_from=work.now,
        deck=school_class.deck,
        **terms,
    )
    work.store.add(check)
    return check


@use_case
def start_check(work: Work, actor: Actor, check_id: str = "") -> None:
    """A new one; or that check or test, for those who have not sat it."""
    school_class = as_teacher(work, actor)
    if school_class.check_id and check_id in ("", school_class.check_id):
        return
    between_rounds(work, school_class)
    if school_class.paused:
        raise Refusal("resume_first")
    here = [pupil for pupil in work.store.people.pupils(school_class.id) if pupil.away_since is None]
    if not here:
        raise Refusal("no_pupils")
    go_on_with(work, school_class, here)
    save_class(work, school_class)  # ends any wait for the others, which would be added to the check's time
    if check_id:
        check = check_of(work, school_class, check_id)
        papers = work.store.learning.papers(check.id)
        if not any(sittings.may_begin(papers.get(pupil.id)) for pupil in here):
            raise Refusal("all_have_sat")
        for paper in (paper for paper in papers.values() if not paper.given):
            paper.clock_from, paper.handed_in = None, False
    else:
        check = new_check(work, school_class, seconds=checks.SECONDS)
    check.stage, check.clock_from = sittings.OPEN, work.now
    school_class.check_id, school_class.guide, school_class.shown_step = check.id, None, None
    leave_race(work, school_class)
    save_class(work, school_class)


@use_case
def end_check(work: Work, actor: Actor) -> None:
    school_class = as_teacher(work, actor)
    if check := work.store.learning.check(school_class.check_id):
        sittings.close_check(work, school_class, check)
        save_class(work, school_class)


@use_case
def discard_check(work: Work, actor: Actor, check_id: str) -> None:
    """With all its answers, whether it is still being taken or not."""
    school_class = as_owner(work, actor)
    for check in work.store.learning.checks(school_class.id):
        if check.id == check_id:
            if check.id == school_class.check_id:
                school_class.check_id = None
            work.store.delete(check)
            work.after_commit.append(work.backend.database.forget)
            save_class(work, school_class)


@use_case
def answer(work: Work, actor: Actor, number: int, choice: int) -> None:
    school_class, pupil = as_pupil(work, actor)
    refuse_if_paused(school_class)
    sittings.take_answer(work, school_class, school_class.check_id, pupil, number, choice)


def report_on(work: Work, school_class: SchoolClass, deck_id: str = "", picked: Sequence[str] = ()) -> Report:
    """On that deck, or else on the deck of the latest check. Tests are no part of it.

    Unless two checks are `picked`, it compares each pupil's first with their latest.
    """
    store = work.store.learning
    over = [check for check in store.checks(school_class.id) if not check.asked]
    over = over[:-1] if over and over[-1].id == school_class.check_id else over
    handed = [store.papers(check.id) for check in over]
    current = deck_with(work.store.tables, school_class.deck)
    decks = [deck_with(work.store.tables, check.deck) for check in over]
    deck = ([each for each in decks if each.id == deck_id] or decks or [current])[-1]
    compared = [n for n, each in enumerate(decks) if each.id == deck.id]
    two = [n for each in dict.fromkeys(picked) for n in compared if over[n].id == each]
    compared = sorted(two) if len(two) == 2 else compared
    pupils = [
        PupilReport(
            pupil.id,
            pupil.school_id or "",
            full_name(pupil),
            [sittings.answers_on(each[pupil.id]) if pupil.id in each else [] for each in handed],
            compared,
        )
        for pupil in work.store.people.pupils(school_class.id)
        if not pupil.removed or any(pupil.id in each and each[pupil.id].given for each in handed)
    ]
    pupils.sort(key=lambda pupil: alphabetical(pupil.name))
    return Report(
        school_class.code,
        school_class.name,
        [check.created_at for check in over],
        pupils,
        school_class.practice_regions if deck.id == current.id else [],
        [check.id for check in over],
        decks,
        deck,
        deck.id == current.id,
        [check.name for check in over],
        two if len(two) == 2 else [],
    )


@slow
@query
def report(work: Work, actor: Actor, deck_id: str = "", picked: str = "") -> Report:
    """`picked` is the ids of two checks, with a comma between them."""
    found = report_on(work, as_teacher(work, actor), deck_id, picked.split(","))
    if not found.dates:
        raise Refusal("no_check")
    return found


@use_case
def set_practice(work: Work, actor: Actor, weakest: bool) -> None:
    """To the class's weakest regions, or back to its whole deck."""
    school_class = as_teacher(work, actor)
    deck = deck_with(work.store.tables, school_class.deck)
    latest = [a for a in report_on(work, school_class, deck.id).latest if a.city in deck.focus]
    school_class.practice_regions = checks.weakest_regions(deck, latest) if weakest else []
    save_class(work, school_class)
