"""One homework or test: who has done it, and which cities were hard."""

from typing import Any

import reflex as rx

from cosmopolis_app.services.assignments.assigning import LONGEST_NAME
from cosmopolis_app.web.assignments.presenter import CityMark, PupilMark
from cosmopolis_app.web.assignments.state import AssignState
from cosmopolis_app.web.live.internals import call, in_browser
from cosmopolis_app.web.ui import boxes
from cosmopolis_app.web.ui.answers import answer_list
from cosmopolis_app.web.ui.basics import (
    button,
    classes,
    count,
    field,
    icon,
    label,
    name_of,
    new_tab,
    online,
    open_sheet,
    plain_link,
    share_bar,
)
from cosmopolis_app.web.ui.frame import are_you_sure, sheet, short_form
from cosmopolis_app.web.ui.ticket import copy_button

ONE: Any = AssignState.one
OVERVIEW: Any = AssignState.overview
_IS_HOMEWORK = ONE.day != ""


def out_of_reach() -> rx.Component:
    return rx.cond(OVERVIEW.out_of_reach, rx.el.p(OVERVIEW.out_of_reach, class_name="notice urgent"))


def _answers(of: Any, name: Any) -> rx.Component:
    opening = [online(AssignState.show_answers(ONE.id, of)), open_sheet(f"answers-{of}")]
    return rx.fragment(
        button(label("Answers"), on_click=opening, class_name="btn bare"),
        sheet(
            f"answers-{of}",
            name,
            rx.cond(AssignState.answers_of == of, answer_list(AssignState.answers, AssignState.answers_deck)),
        ),
    )


def _pupil(pupil: PupilMark) -> rx.Component:
    def act(text: Any, event: Any) -> rx.Component:
        return button(text, sends=event, class_name="btn bare")

    box = rx.el.input(
        name="mark",
        default_value=pupil.typed,
        key=pupil.typed,
        placeholder=label("Mark"),
        aria_invalid=AssignState.refused[ONE.id + pupil.id].bool(),
        aria_label=f"{label('Type a mark')}: {pupil.name}",
        input_mode="decimal",
        auto_complete="off",
        on_blur=lambda typed: AssignState.type_mark(ONE.id, pupil.id, typed),
    )
    when = rx.cond(pupil.sat_at, rx.fragment(call("times", "momentOf", pupil.sat_at), " "))
    return rx.el.li(
        plain_link(name_of(pupil.name), href=f"/host/{OVERVIEW.code}/progress/parents?pupil={pupil.id}"),
        rx.el.span(
            rx.el.span(pupil.mark, class_name=classes("mark", flagged=pupil.flagged)),
            rx.el.small(when, pupil.about, class_name="soft"),
            boxes.problem(AssignState.refused[ONE.id + pupil.id]),
        ),
        rx.el.div(
            rx.cond(pupil.has_answers, _answers(pupil.id, pupil.name)),
            rx.cond(
                pupil.may_finish, act(label("Let them finish"), AssignState.open_to(ONE.id, pupil.id, True))
            ),
            rx.cond(pupil.opening, act(pupil.opening, AssignState.open_to(ONE.id, pupil.id, False))),
            act(
                rx.cond(pupil.excused, label("Don’t excuse"), label("Excuse")),
                AssignState.excuse(ONE.id, pupil.id, ~pupil.excused),
            ),
        ),
        rx.el.form(box, on_submit=in_browser(call("setting_work", "toNextMark"))),
    )


def _city(city: CityMark) -> rx.Component:
    bar = share_bar(city.percent)
    return rx.el.li(rx.el.b(city.name), bar, city.right, rx.cond(~_IS_HOMEWORK, _answers(city.id, city.name)))


def _link() -> rx.Component:
    return boxes.notice(
        rx.el.p(
            label("Post this link in Classroom, Teams or Moodle. Pupils sign in with their personal codes.")
        ),
        rx.el.p(ONE.link, class_name="link"),
        boxes.row(
            copy_button(label("Copy the link"), ONE.link),
            new_tab(label("Print personal codes"), href=f"/host/{OVERVIEW.code}/slips"),
        ),
    )


def _giving() -> rx.Component:
    start = button(label("Start it in class now"), sends=AssignState.start(ONE.id), class_name="btn main")
    buttons = boxes.row(
        rx.cond(ONE.has_unsat, start),
        rx.cond(ONE.opening, button(ONE.opening, sends=AssignState.open_to_all(ONE.id, True))),
        rx.cond(ONE.is_open, button(label("Close it"), sends=AssignState.open_to_all(ONE.id, False))),
        rx.cond(ONE.may_release, button(label("Release the corrections"), opens="release")),
        rx.cond(
            ~ONE.is_check, new_tab(label("Print"), href=f"/host/{OVERVIEW.code}/paper/test?task={ONE.id}")
        ),
    )
    out = rx.el.p(
        label("The corrections are out. Whoever sits it now gets fresh questions on the same places.")
    )
    release = are_you_sure(
        "release",
        label("Release the corrections?"),
        rx.fragment(
            label("This closes the test. Whoever you give it to later gets fresh questions."),
            rx.cond(ONE.sitting, rx.el.b(" ", label("It ends now for:"), " ", ONE.sitting)),
        ),
        label("Yes, release them"),
        AssignState.release(ONE.id),
    )
    return rx.fragment(boxes.notice(buttons, rx.cond(ONE.released, out)), release)


def one_assignment() -> rx.Component:
    change = short_form(
        AssignState.change,
        label("Save"),
        field(label("Name"), "name", default_value=ONE.name, max_length=LONGEST_NAME),
        rx.cond(_IS_HOMEWORK, field(label("Due on"), "day", type="date", default_value=ONE.day)),
        main=True,
        class_name="setting-work",
        task=ONE.id,
    )
    as_it_is = f"{ONE.name}/{ONE.day}"
    return rx.fragment(
        rx.el.section(
            boxes.row(
                rx.el.h2(rx.el.bdi(ONE.name), class_name="title"),
                button(
                    icon("pencil"), label("Change"), opens="change", scope=as_it_is, class_name="btn bare"
                ),
                rx.cond(
                    OVERVIEW.is_owner,
                    button(label("Delete"), opens="delete-task", class_name="btn bare"),
                ),
            ),
            boxes.soft(ONE.about),
            rx.el.p(rx.el.b(ONE.summary), role="status"),
            rx.cond(~_IS_HOMEWORK, _giving()),
            rx.cond(_IS_HOMEWORK | ONE.is_open, rx.fragment(out_of_reach(), _link())),
            class_name="whole-width",
        ),
        rx.el.section(
            rx.el.h2(label("Pupils")), rx.el.ul(rx.foreach(ONE.pupils, _pupil), class_name="by-pupil")
        ),
        rx.el.section(
            rx.el.h2(label("Places, the hardest first")),
            rx.cond(count(ONE.cities) == 0, boxes.soft(label("Nobody has answered yet."))),
            rx.el.ul(rx.foreach(ONE.cities, _city), class_name="by-city"),
        ),
        sheet("change", label("Change"), change, scope=as_it_is),
        are_you_sure(
            "delete-task",
            f"{label('Delete')} · {ONE.name}",
            label("Every pupil’s results in it are deleted for good."),
            label("Yes, delete"),
            AssignState.delete(ONE.id),
        ),
    )
