"""The one way in which an answer is recorded: in practice, races, homework, tests and at tables."""

from typing import Any

from cosmopolis_app.atlas.decks import Deck
from cosmopolis_app.learning.kinds.kind import Marked, Question
from cosmopolis_app.learning.policies import Policies
from cosmopolis_app.learning.questions import mark
from cosmopolis_app.services.answers import passports
from cosmopolis_app.services.core.work import Work, new_id
from cosmopolis_app.store.asking import Answer, Attempt
from cosmopolis_app.store.rows import made


def new_attempt(work: Work, person_id: str, deck: str, policy: Policies, **more: Any) -> Attempt:
    attempt = Attempt(
        person_id=person_id, deck=deck, policy=policy, started_at=work.now, **{"id": new_id(), **more}
    )
    work.store.add(attempt)
    return attempt


def waited(attempt: Attempt, now: float) -> float:
    """On the question that is open."""
    return 0 if attempt.since is None else min(max(now - attempt.since, 0), attempt.policy.longest_try)


def stop_clock(attempt: Attempt, now: float) -> None:
    attempt.used, attempt.since = attempt.used + waited(attempt, now), None


def end(attempt: Attempt, now: float) -> None:
    attempt.since, attempt.ended_at = None, now


def record(work: Work, attempt: Attempt, deck: Deck, question: Question, response: object) -> Marked:
    """With no response, they have passed."""
    marked, policy = Marked(False) if response is None else mark(deck, question, response), attempt.policy
    seconds, number = waited(attempt, work.now), attempt.answered + 1
    asked = {"attempt_id": attempt.id, "number": number, "kind": question.kind, "city": question.city}
    answer = made(Answer, **asked, response=marked, right=marked.right, at=work.now, seconds=seconds)
    if policy.fills_passport(question.city):  # first, or its reading would write the attempt on its own
        passports.remember(work, attempt.person_id, question.city, marked.right, policy.earns_stamp())
    attempt.answered, attempt.score = number, attempt.score + marked.right
    attempt.used += seconds + policy.penalty * (not marked.right)
    attempt.since, attempt.policy = attempt.since and work.now, policy.after(deck, question, marked)
    if attempt.policy.is_over(number):
        end(attempt, work.now)
    work.store.add(answer)
    return marked
