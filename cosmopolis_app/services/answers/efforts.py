"""How far pupils have got with homework.

A year's answers are too many to add up for each markbook, and adding each to all homework as it comes would
make it dearer with all that is set. So an attempt's answers join the totals when it is left, and until then
whoever reads a total adds them.
"""

from collections.abc import Sequence

from cosmopolis_app.learning.goals import Effort, Given, advanced
from cosmopolis_app.services.core.actor import PUPIL
from cosmopolis_app.services.core.work import Work
from cosmopolis_app.store.asking import Handout, Homework


def _advanced(homework: Homework, effort: Effort, steps: Sequence[Given]) -> Effort:
    cities = set(homework.cities)
    counting = [step for step in steps if step.id > homework.after and step.city in cities]
    return advanced(effort, homework.goal, homework.amount, counting)


def efforts_at(
    work: Work, every: Sequence[Homework], pupil_ids: Sequence[str], *, whole: bool = True
) -> dict[tuple[str, str], Effort]:
    """By homework and pupil, for those who have made any. Unless it is `whole`, one may lack its tallies."""
    store, ids = work.store.asking, [each.id for each in every]
    found = {(row[0], row[1]): Effort({}, *row[-2:]) for row in store.handout_rows(ids, pupil_ids)}
    uncounted = store.uncounted(pupil_ids)
    for pupil_id in pupil_ids if whole else uncounted:
        stored = {each: found.get((each.id, pupil_id), Effort()) for each in every}
        wanted = [each for each in every if whole or stored[each].progress < each.amount]
        tallies = store.tallies([each.id for each in wanted], pupil_id)
        for each in wanted:
            effort = stored[each]._replace(tallies=tallies.get(each.id, {}))
            found[each.id, pupil_id] = _advanced(each, effort, uncounted.get(pupil_id, ()))
    return found


def effort_at(work: Work, homework: Homework, pupil_id: str) -> Effort:
    return efforts_at(work, [homework], [pupil_id])[homework.id, pupil_id]


def keep_effort(handout: Handout, effort: Effort) -> None:
    handout.tallies, handout.progress, handout.worked_at = dict(effort.tallies), *effort[1:]


def add_up(work: Work, person_id: str) -> None:
    """Takes the answers of their own latest attempt into the totals."""
    store = work.store.asking
    learner = work.store.people.learner(person_id)
    pupil = work.store.people.pupil(person_id)
    attempt = store.attempt(learner and learner.attempt_id)
    if pupil and attempt and attempt.counted < attempt.answered:
        efforts = efforts_at(work, store.assignments(pupil.class_id, Homework), [pupil.id], whole=False)
        for (homework_id, _), effort in efforts.items():
            if effort.tallies:
                keep_effort(store.handout(homework_id, pupil.id), effort)
        attempt.counted = attempt.answered
        work.announce(pupil.class_id, PUPIL + pupil.id)
