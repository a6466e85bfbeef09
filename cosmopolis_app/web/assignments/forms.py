"""The forms in which homework and tests are set, for a class or in a unit."""

from dataclasses import dataclass
from dataclasses import field as field_with
from typing import Any, NamedTuple

import reflex as rx

from cosmopolis_app.learning import checks, goals
from cosmopolis_app.learning.kinds.country import COUNTRY
from cosmopolis_app.learning.kinds.name import NAME
from cosmopolis_app.learning.kinds.spot import SPOT
from cosmopolis_app.services.assignments.assigning import LONGEST_NAME, MOST_MINUTES
from cosmopolis_app.web.assignments.presenter import Choices, Link, Region
from cosmopolis_app.web.live.internals import call
from cosmopolis_app.web.ui import boxes
from cosmopolis_app.web.ui.basics import (
    among,
    city_facts,
    count,
    field,
    icon,
    label,
    note,
    of_region,
    quick_button,
    recall,
    region_facts,
    symbol,
)

_GOAL = rx.cond(recall("goal"), recall("goal"), goals.PLACING)


@dataclass(frozen=True)
class Terms:
    """With which a form opens."""

    name: str = ""
    amount: str = ""
    ways: list[str] = field_with(default_factory=lambda: [SPOT, NAME, COUNTRY])
    questions: str = "12"
    minutes: str = "10"


_USUAL = Terms()


class Form(NamedTuple):
    choices: Any  # see presenter.Choices
    latest: Any  # what was last made with it, after which it closes, and opens empty

    @property
    def scope(self) -> str:
        return f"{self.choices.deck_id}/{self.latest}/{recall('sheet', self.latest)}"

    def opening(self, sheet: Any, cities: Any, goal: Any) -> list[Any]:
        """So that the sheet has those chosen."""
        return [
            note("set-cities", cities, f"{self.choices.deck_id}/{self.latest}/{sheet}"),
            note("goal", goal),
        ]

    @property
    def chosen(self) -> Any:
        return call("local", "listed", recall("set-cities", self.scope), returns=list[str])

    @property
    def how_many(self) -> Any:
        return count(rx.cond(count(self.chosen) > 0, self.chosen, self.choices.cities))


@rx.memo
def _cities(choices: rx.Var[Choices], latest: rx.Var[str]) -> rx.Component:
    form = Form(choices, latest)

    def toggle(cities: Any) -> Any:
        return note("set-cities", call("setting_work", "toggledAll", form.chosen, cities), form.scope)

    def region(each: Region) -> rx.Component:
        chosen = call("setting_work", "hasAll", form.chosen, each.cities, returns=bool)
        return quick_button(
            symbol(each.id),
            rx.el.span(region_facts(each.id).short),
            rx.cond(chosen, icon("check")),
            on_click=toggle(each.cities),
            aria_pressed=chosen,
            class_name="region",
            custom_attrs=of_region(each.id),
        )

    def city(id: Any) -> rx.Component:
        return quick_button(
            city_facts(id).name, on_click=toggle([id]), aria_pressed=among(id, form.chosen), class_name="btn"
        )

    said = rx.cond(
        count(form.chosen) > 0,
        label("Places chosen:"),
        label("Choose regions, or leave it at the whole deck:"),
    )
    return rx.el.div(
        rx.el.input(type="hidden", name="cities", value=form.chosen.join(",")),
        rx.el.p(said, " ", rx.el.b(form.how_many), " · ", rx.el.bdi(form.choices.deck_name), role="status"),
        rx.el.div(rx.foreach(form.choices.regions, region), class_name="regions"),
        rx.el.details(
            rx.el.summary(label("Choose single places")),
            rx.el.div(rx.foreach(form.choices.cities, city), class_name="singles"),
        ),
        class_name="choosing",
    )


def long_form(*content: rx.Component, go: Any, on_submit: Any, **props: Any) -> rx.Component:
    submit = rx.el.button(go, icon("arrow"), type="submit", class_name="btn big main")
    return rx.el.form(*content, submit, on_submit=on_submit, class_name="setting-work", **props)


def name_field(**props: Any) -> rx.Component:
    return field(label("Name"), "name", max_length=LONGEST_NAME, required=True, **props)


def number(text: Any, name: str, least: int, most: Any, usual: Any, **props: Any) -> rx.Component:
    return field(text, name, type="number", min=least, max=most, default_value=usual, **props)


def tick(text: Any, name: Any, is_ticked: Any = False) -> rx.Component:
    box = rx.el.input(type="checkbox", name=name, custom_attrs={"defaultChecked": is_ticked})
    return rx.el.label(box, text, class_name="row")


def zone_field() -> rx.Component:
    return rx.el.input(type="hidden", name="zone", value=call("setting_work", "timeZone"))


def homework_form(
    form: Form, *when: rx.Component, go: Any, on_submit: Any, terms: Any = _USUAL
) -> rx.Component:
    names = {
        goals.PLACING: label("Find places"),
        goals.RACING: label("Finish a race"),
        goals.PRACTISING: label("Practise"),
    }
    choices = (
        quick_button(text, on_click=note("goal", goal), aria_pressed=goal == _GOAL)
        for goal, text in names.items()
    )
    usual = call("", "String", call("", "Math.min", goals.USUAL_AMOUNT, form.how_many))  # if it is left empty
    placing = number(label("Places found"), "amount", 1, form.how_many, terms.amount, placeholder=usual)
    minutes = number(
        label("Minutes"), "amount", 1, goals.MOST_MINUTES, terms.amount, placeholder=str(goals.USUAL_AMOUNT)
    )
    amounts = {goals.PLACING: placing, goals.PRACTISING: minutes}
    amount = rx.match(
        _GOAL, *((goal, rx.el.div(box, key=goal)) for goal, box in amounts.items()), rx.fragment()
    )
    return long_form(
        name_field(default_value=terms.name),
        _cities(choices=form.choices, latest=form.latest),
        rx.el.input(type="hidden", name="goal", value=_GOAL),
        zone_field(),
        boxes.group(label("Goal"), *choices, class_name="pick"),
        rx.el.div(amount, *when, class_name="fields"),
        go=go,
        on_submit=on_submit,
    )


def test_form(form: Form, *when: rx.Component, go: Any, on_submit: Any, terms: Any = _USUAL) -> rx.Component:
    def way(each: Link) -> rx.Component:
        return tick(each.name, f"{each.id}-way", among(each.id, rx.Var.create(terms.ways)))

    return long_form(
        name_field(default_value=terms.name),
        _cities(choices=form.choices, latest=form.latest),
        rx.el.fieldset(
            rx.el.legend(label("Kinds of question"), class_name="caps"), rx.foreach(form.choices.ways, way)
        ),
        rx.el.div(
            number(
                label("Questions"),
                "length",
                checks.SHORTEST_TEST,
                checks.LONGEST_TEST,
                terms.questions,
                required=True,
            ),
            number(label("Minutes, or empty for no limit"), "minutes", 0, MOST_MINUTES, terms.minutes),
            class_name="fields",
        ),
        *when,
        go=go,
        on_submit=on_submit,
    )
