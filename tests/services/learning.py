"""Answers to questions, in a World."""

from cosmopolis_app.learning import checks
from cosmopolis_app.learning.questions import is_typed
from cosmopolis_app.services.learning import attempts, beginning, studying


def doing(learner):
    return learner.do(attempts.look)


def response_to(shown, right=True):
    question = shown.question
    if is_typed(question):
        return shown.deck.cities[question.city].name if right else "Nowhere at all"
    return (question.choices.index(question.city) + (not right)) % 4


def give(learner, shown, response):
    """As a page that shows that would."""
    return learner.do(attempts.answer, shown.attempt.id, shown.attempt.answered + 1, response)


def go_on(learner):
    """Presses Next; or, in a race, has drawn its map."""
    attempt = doing(learner).attempt
    return learner.do(attempts.go_on, attempt.id, attempt.answered)


def reply(learner, right=True):
    return give(learner, shown := doing(learner), response_to(shown, right))


def answer_one(learner, right=True):
    learner.do(beginning.practise, [], False)
    reply(learner, right)
    return learner.do(studying.look)


def sit(child, right, questions=12):
    for n in range(questions):
        reply(child, n < right)


def check_questions(deck, had, rng):
    return checks.questions_for(deck, checks.plan_check(deck, had, rng), rng)
