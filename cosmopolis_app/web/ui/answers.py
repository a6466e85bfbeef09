"""An answer in a test, as its pupil and their teacher read it afterwards."""

from dataclasses import dataclass, replace
from typing import Any

import reflex as rx

from cosmopolis_app.atlas.places import POINTS
from cosmopolis_app.language.catalogue import Language
from cosmopolis_app.language.geography import rounded_km
from cosmopolis_app.learning.checks import Reply
from cosmopolis_app.learning.kinds.kind import Question
from cosmopolis_app.learning.kinds.spot import SPOT, missed_by, nearest_spot, spot_of
from cosmopolis_app.web.ui import boxes
from cosmopolis_app.web.ui.basics import classes, count, icon, label, on_deck
from cosmopolis_app.web.ui.drawings import DRAWINGS, Sketch, lit
from cosmopolis_app.web.ui.map import flag, world_map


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
    is_point = deck.places[city].kind in POINTS
    if marked.tapped:
        off = language.text("{km} km away", km=rounded_km(language, missed_by(deck, city, marked.tapped)))
        given = language.text("Right!") if marked.right and not is_point else off
    if kind == SPOT:
        tap = list(marked.tapped or (spot_of(deck, marked.given) if marked.given else ()))
        spot = nearest_spot(deck, city, tap or deck.spots[city])
        sketch = Sketch(mystery=spot, around=[spot]) if is_point else lit(deck, city)
        sketch = replace(
            sketch, tapped=tap, target=tap and spot, hit=marked.right, around=[*sketch.around, tap or spot]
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
            rx.cond(count(answer.sketch.around) > 0, chart, flag(answer.sketch)),
            class_name=classes("", right=answer.right),
        )

    return on_deck(deck, rx.el.ul(rx.foreach(answers, one), class_name="answers"))
