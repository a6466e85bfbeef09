"""An answer in a check or a test, as its pupil and their teacher read it afterwards."""

from dataclasses import dataclass
from typing import Any

import reflex as rx

from cosmopolis_app.language.assignments import answer_text
from cosmopolis_app.language.catalogue import Language
from cosmopolis_app.learning.checks import Answer
from cosmopolis_app.web.ui.basics import classes, icon, label
from cosmopolis_app.web.ui.questions import prompt_of


@dataclass(frozen=True)
class ShownAnswer:
    question: str
    given: str
    right: bool
    correction: str


def shown_answer(language: Language, answer: Answer, name: str = "") -> ShownAnswer:
    kind, city, given = answer
    question = language.plain(prompt_of(language, kind, city))
    return ShownAnswer(
        f"{name} · {question}" if name else question,
        answer_text(language, kind, given) if given else "–",
        answer.right,
        "" if answer.right else answer_text(language, kind, city),
    )


def answer_list(answers: Any) -> rx.Component:
    def one(answer: ShownAnswer) -> rx.Component:
        sign = rx.el.span(
            rx.cond(answer.right, icon("check"), icon("close")),
            role="img",
            aria_label=rx.cond(answer.right, label("Right!"), label("Not quite.")),
        )
        better = rx.cond(
            answer.correction, rx.el.span(label("Right answer:"), " ", rx.el.b(answer.correction))
        )
        words = rx.el.div(rx.el.small(answer.question), rx.el.span(answer.given, class_name="given"), better)
        return rx.el.li(sign, words, class_name=classes("", right=answer.right))

    return rx.el.ul(rx.foreach(answers, one), class_name="answers")
