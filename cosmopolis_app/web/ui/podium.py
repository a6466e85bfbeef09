"""A podium that is revealed from the third place up, and a crew's name with its badge."""

from typing import Any

import reflex as rx

from cosmopolis_app.web.ui.badges import badge
from cosmopolis_app.web.ui.basics import count, icon, label, name_of
from cosmopolis_app.web.ui.endings import ShownAward, ShownStep


def _names(names: Any) -> rx.Component:
    return rx.foreach(names, lambda name: name_of(name))


def _step(step: ShownStep) -> rx.Component:
    return rx.el.li(
        rx.el.p(rx.el.b(step.place), " ", rx.el.span(step.score), class_name="block"),
        rx.el.p(_names(step.names), rx.cond(step.more, rx.el.small(step.more)), class_name="winners"),
        custom_attrs={"data-rank": step.rank},
    )


def _award(award: ShownAward) -> rx.Component:
    return rx.el.li(rx.el.span(icon("star"), award.title), _names(award.names))


def podium(ending: Any) -> rx.Component:
    awards = rx.el.ul(rx.foreach(ending.awards, _award), class_name="awards", aria_label=label("Awards"))
    return rx.el.div(
        rx.el.ol(rx.foreach(ending.steps, _step), class_name="rostrum"),
        rx.cond(count(ending.awards) > 0, awards),
        class_name="ending",
        role="status",
    )


def crew_tag(crew: Any, *more: Any) -> rx.Component:
    return rx.el.span(
        badge(crew.badge), crew.name, *more, class_name="crew", custom_attrs={"data-region": crew.look}
    )
