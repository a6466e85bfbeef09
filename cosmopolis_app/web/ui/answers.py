"""An answer in a test, as its pupil and their teacher read it afterwards."""

from dataclasses import dataclass
from typing import Any

import reflex as rx

from cosmopolis_app.language.catalogue import Language
from cosmopolis_app.language.geography import rounded_km
from cosmopolis_app.learning.checks import Reply
from cosmopolis_app.learning.kinds.kind import Question
from cosmopolis_app.learning.kinds.spot import SPOT, missed_by
from cosmopolis_app.web.ui import boxes
from cosmopolis_app.web.ui.basics import classes, count, icon, label, on_deck
from cosmopolis_app.web.ui.drawings import DRAWINGS, Sketch
from cosmopolis_app.web.ui.map import world_map


@dataclass(frozen=True)
class ShownAnswer:
    question: str
    given: str
    right: bool
    correction: str
    sketch: Sketch


def shown_answer(language: Language, reply: Reply, name: str = "") -> ShownAnswer:
    (kind, city, marked), drawing, deck = reply, DRAWINGS[reply.kind], language.deck
    question = language.plain(drawing.ask(language, city))
    sketch = drawing.sketch(deck, Question(kind, city, [city]))
    given = marked.typed or (drawing.words(language, marked.given) if marked.given else "–")
    if marked.tapped:
        given = language.text("{km} km away", km=rounded_km(language, missed_by(deck, city, marked.tapped)))
    if kind == SPOT:
        spot, tap = list(deck.spots[city]), list(marked.tapped or deck.spots.get(marked.given, ()))
        sketch = Sketch(
            mystery=spot, tapped=tap, target=tap and spot, hit=marked.right, around=[spot, tap or spot]
        )
    correction = "" if marked.right or kind == SPOT else drawing.words(language, city)
    return ShownAnswer(f"{name} · {question}" if name else question, given, marked.right, correction, sketch)


def answer_list(answers: Any, deck: Any) -> rx.Component:
    """`deck` is the field that has the test's."""

    def one(answer: ShownAnswer) -> rx.Component:
        sign = rx.el.span(
            rx.cond(answer.right, icon("check"), icon("close")),
            role="img",
            aria_label=rx.cond(answer.right, label("Right!"), label("Not quite.")),
        )
        better = rx.cond(
            answer.correction, rx.el.span(label("Right answer:"), " ", rx.el.b(answer.correction))
        )
        words = rx.el.div(rx.el.small(answer.question), rx.el.bdi(answer.given, class_name="given"), better)
        chart = boxes.chart(world_map([], sketch=answer.sketch, around=answer.sketch.around))
        return rx.el.li(
            sign,
            words,
            rx.cond(count(answer.sketch.mystery) > 0, chart),
            class_name=classes("", right=answer.right),
        )

    return on_deck(deck, rx.el.ul(rx.foreach(answers, one), class_name="answers"))
