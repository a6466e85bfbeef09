"""The sheets in which homework and tests are set."""

from typing import Any

import reflex as rx

from cosmopolis_app.learning import checks, goals
from cosmopolis_app.learning.kinds.country import COUNTRY
from cosmopolis_app.learning.kinds.name import NAME
from cosmopolis_app.learning.kinds.spot import SPOT
from cosmopolis_app.services.assignments.assigning import LONGEST_NAME, MOST_MINUTES
from cosmopolis_app.web.assignments.presenter import Link, Region
from cosmopolis_app.web.assignments.state import AssignState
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
from cosmopolis_app.web.ui.frame import sheet

OVERVIEW: Any = AssignState.overview
_FORM = f"{OVERVIEW.deck_id}/{AssignState.latest_made}/{recall('sheet', AssignState.latest_made)}"
_CHOSEN = call("local", "listed", recall("set-cities", _FORM), returns=list[str])
_HOW_MANY = count(rx.cond(count(_CHOSEN) > 0, _CHOSEN, OVERVIEW.cities))
_USUAL_WAYS = [SPOT, NAME, COUNTRY]
_GOAL = rx.cond(recall("goal"), recall("goal"), goals.PLACING)


def out_of_reach() -> rx.Component:
    return rx.cond(OVERVIEW.out_of_reach, rx.el.p(OVERVIEW.out_of_reach, class_name="notice urgent"))


def _toggle(cities: Any) -> Any:
    return note("set-cities", call("setting_work", "toggledAll", _CHOSEN, cities), _FORM)


def _cities() -> rx.Component:
    def region(each: Region) -> rx.Component:
        chosen = call("setting_work", "hasAll", _CHOSEN, each.cities, returns=bool)
        return quick_button(
            symbol(each.id),
            rx.el.span(region_facts(each.id).short),
            rx.cond(chosen, icon("check")),
            on_click=_toggle(each.cities),
            aria_pressed=chosen,
            class_name="region",
            custom_attrs=of_region(each.id),
        )

    def city(id: Any) -> rx.Component:
        return quick_button(
            city_facts(id).name, on_click=_toggle([id]), aria_pressed=among(id, _CHOSEN), class_name="btn"
        )

    said = rx.cond(
        count(_CHOSEN) > 0, label("Places chosen:"), label("Choose regions, or leave it at the whole deck:")
    )
    return rx.el.div(
        rx.el.input(type="hidden", name="cities", value=_CHOSEN.join(",")),
        rx.el.p(said, " ", rx.el.b(_HOW_MANY), role="status"),
        rx.el.div(rx.foreach(OVERVIEW.regions, region), class_name="regions"),
        rx.el.details(
            rx.el.summary(label("Choose single places")),
            rx.el.div(rx.foreach(OVERVIEW.cities, city), class_name="singles"),
        ),
        class_name="choosing",
    )


def _form(*content: rx.Component, go: Any, on_submit: Any) -> rx.Component:
    name = field(label("Name"), "name", max_length=LONGEST_NAME, required=True)
    submit = rx.el.button(go, icon("arrow"), type="submit", class_name="btn big main")
    return rx.el.form(name, _cities(), *content, submit, on_submit=on_submit, class_name="setting-work")


def _number(text: Any, name: str, least: int, most: Any, usual: Any, **props: Any) -> rx.Component:
    return field(text, name, type="number", min=least, max=most, default_value=usual, **props)


def homework_sheet() -> rx.Component:
    names = {
        goals.PLACING: label("Find places"),
        goals.RACING: label("Finish a race"),
        goals.PRACTISING: label("Practise"),
    }
    choices = (
        quick_button(text, on_click=note("goal", goal), aria_pressed=goal == _GOAL)
        for goal, text in names.items()
    )
    usual = call(
        "", "String", call("", "Math.min", goals.USUAL_AMOUNT, _HOW_MANY)
    )  # for a box that is left empty
    placing = _number(label("Places found"), "amount", 1, _HOW_MANY, "", placeholder=usual)
    minutes = _number(label("Minutes"), "amount", 1, goals.MOST_MINUTES, str(goals.USUAL_AMOUNT))
    amounts = {goals.PLACING: placing, goals.PRACTISING: minutes}
    amount = rx.match(
        _GOAL, *((goal, rx.el.div(box, key=goal)) for goal, box in amounts.items()), rx.fragment()
    )
    day = field(
        label("Due on"),
        "day",
        type="date",
        required=True,
        min=call("setting_work", "dayIn", 0),
        default_value=call("setting_work", "dayIn", 7),
    )
    form = _form(
        rx.el.input(type="hidden", name="goal", value=_GOAL),
        rx.el.input(type="hidden", name="zone", value=call("setting_work", "timeZone")),
        boxes.group(label("Goal"), *choices, class_name="pick"),
        rx.el.div(amount, day, class_name="fields"),
        go=label("Set the homework"),
        on_submit=AssignState.set_homework,
    )
    return sheet("homework", label("Set homework"), out_of_reach(), form, scope=AssignState.latest_made)


def test_sheet() -> rx.Component:
    def tick(way: Link) -> rx.Component:
        usual = {"defaultChecked": among(way.id, rx.Var.create(_USUAL_WAYS))}
        box = rx.el.input(type="checkbox", name=f"{way.id}-way", custom_attrs=usual)
        return rx.el.label(box, way.name, class_name="row")

    form = _form(
        rx.el.fieldset(
            rx.el.legend(label("Kinds of question"), class_name="caps"), rx.foreach(OVERVIEW.ways, tick)
        ),
        rx.el.div(
            _number(
                label("Questions"), "length", checks.SHORTEST_TEST, checks.LONGEST_TEST, "12", required=True
            ),
            _number(label("Minutes, or empty for no limit"), "minutes", 0, MOST_MINUTES, "10"),
            class_name="fields",
        ),
        go=label("Make the test"),
        on_submit=AssignState.set_test,
    )
    return sheet("test", label("Set a test"), form, scope=AssignState.latest_made)
