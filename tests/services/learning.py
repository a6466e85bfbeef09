"""Answers to questions, in a World."""

from cosmopolis_app.services.learning import practice
from cosmopolis_app.services.progress import reports


def answer_one(learner, right=True):
    sitting = learner.do(practice.begin, [], False).sitting
    choice = sitting.question.choices.index(sitting.question.city)
    return learner.do(practice.answer, 1, choice if right else (choice + 1) % 4)


def sit(child, right, questions=12):
    for n in range(questions):
        paper = child.visible.paper
        choice = paper.question.choices.index(paper.question.city)
        child.do(reports.answer, paper.number, choice if n < right else (choice + 1) % 4)
