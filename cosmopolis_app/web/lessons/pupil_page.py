"""/c/CODE, which takes a pupil from the door to each of their tables by itself."""

from typing import Any

import reflex as rx

from cosmopolis_app.web.guessing.page import guessing
from cosmopolis_app.web.learning.attempt import attempt_or
from cosmopolis_app.web.learning.guide_page import GuideState, guide_screens
from cosmopolis_app.web.learning.own_page import IS_LISTED, ask_for_work, my_work
from cosmopolis_app.web.learning.own_state import OwnState
from cosmopolis_app.web.learning.study import study
from cosmopolis_app.web.lessons.parts import LESSON, crew_standings, final_places, round_timer
from cosmopolis_app.web.lessons.presenter import ShownPast
from cosmopolis_app.web.lessons.pupil_state import PupilState
from cosmopolis_app.web.lessons.state import LessonState
from cosmopolis_app.web.live.internals import call
from cosmopolis_app.web.playing.state import TableState
from cosmopolis_app.web.table.help import for_first_timers, help_button, help_sheet
from cosmopolis_app.web.table.live_page import live_page
from cosmopolis_app.web.table.menu import log_sheet, menu_button, replay_link, table_buttons
from cosmopolis_app.web.table.page import table
from cosmopolis_app.web.table.scoreboard_page import scoreboard
from cosmopolis_app.web.ui import boxes
from cosmopolis_app.web.ui.badges import badge_choice
from cosmopolis_app.web.ui.basics import (
    button,
    classes,
    count,
    field,
    icon,
    label,
    online,
    open_sheet,
    person_name,
)
from cosmopolis_app.web.ui.frame import airmail, code_form, masthead, sheet, shell, short_form
from cosmopolis_app.web.ui.holder import HOLDER, ask_server, carry_offer, switch_to_partner, yes_or_no
from cosmopolis_app.web.ui.holder_state import HolderState
from cosmopolis_app.web.ui.live_state import LiveState
from cosmopolis_app.web.ui.podium import crew_tag

ME: Any = LessonState.me
# What a waiting pupil has opened closes by itself when the class moves on.
_WAIT = (
    f"{ME.name}/{LESSON.round}/{LESSON.stage == 'joining'}/{LESSON.guide}/{LESSON.checking}/{LESSON.paused}"
    f"/{LESSON.race}/{LESSON.guessing}"
)
_PAIR = f"{ME.name}/{ME.partner}"


def _not_you(class_name: str = "btn bare") -> rx.Component:
    return button(label("Not you?"), opens="who", scope=_WAIT, class_name=f"{class_name} worded")


def _code_button() -> rx.Component:
    return button(label("My code for next time"), sends=PupilState.show_code, opens="code", scope=_WAIT)


def _history_button() -> rx.Component:
    opener = [online(PupilState.show_history), open_sheet("history", _WAIT)]
    return rx.cond(LESSON.has_history, button(label("Past results"), on_click=opener))


def _past(past: ShownPast) -> rx.Component:
    title = rx.el.h3(past.title, " · ", call("times", "dayOf", past.started))
    return rx.el.div(title, rx.el.p(rx.el.b(past.own)), final_places(past.podium))


def _hall(*content: Any, signed_in: bool = True) -> rx.Component:
    top = masthead(LESSON.name, _not_you()) if signed_in else masthead(LESSON.name)
    return rx.el.div(airmail(), top, rx.el.main(*content, class_name="dead-end hall"), class_name="page")


def _door() -> rx.Component:
    new = button(label("I have no code: join as new"), sends=PupilState.join_as_new, class_name="btn big")
    return _hall(
        rx.el.h1(label("Who are you?")),
        code_form(label("Your personal code"), label("12 letters on your slip"), PupilState.sign_in),
        rx.cond(LESSON.locked, rx.el.p(label("Joining is locked. No code? Ask your teacher.")), new),
        signed_in=False,
    )


def _rename() -> rx.Component:
    rename = short_form(
        PupilState.type_name,
        label("Save"),
        field(label("Type a new name"), "name", max_length=20),
        empties=True,
    )
    return rx.cond(ME.may_type_name, rename)


def _badges() -> rx.Component:
    return badge_choice(ME.badge, lambda name: online(PupilState.choose_badge(name)))


def _practise() -> rx.Component:
    return button(icon("compass"), label("Learn the places"), opens="study", scope=_WAIT)


def _work_button() -> rx.Component:
    to_do: Any = OwnState.to_do
    opener = button(
        icon("pencil"),
        label("My work"),
        rx.cond(to_do > 0, rx.el.span(to_do, class_name="to-do")),
        opens="work",
        scope=_WAIT,
        class_name=classes("btn", main=to_do > 0),
    )
    return rx.fragment(ask_for_work(), rx.cond(IS_LISTED & (count(OwnState.listed) > 0), opener))


def _sharing() -> rx.Component:
    pairing = button(label("Two on this device"), opens="pair", scope=_PAIR)
    return rx.fragment(
        rx.cond(HOLDER.pair, boxes.soft(HOLDER.pair), pairing),
        switch_to_partner(parting=True),
    )


def _pair_sheet() -> rx.Component:
    new = button(label("My partner has no code"), sends=HolderState.pair_with_newcomer)
    form = code_form(
        label("Your partner’s personal code"), label("12 letters on the slip"), HolderState.pair_by_code
    )
    return sheet(
        "pair",
        label("Two on this device"),
        rx.el.p(
            label(
                "From the next round you play one seat together. You take turns to pin, and you both "
                "get the result."
            )
        ),
        rx.el.div(form, class_name="hall"),
        rx.cond(~LESSON.locked, new),
        scope=_PAIR,
    )


def _pastimes() -> rx.Component:
    learn = button(
        icon("play"),
        label("Try a first game"),
        sends=GuideState.start(LESSON.coming_game),
        class_name="btn main",
    )
    return rx.el.div(
        _work_button(),
        _practise(),
        rx.cond(LESSON.stage == "joining", learn, for_first_timers(LESSON.coming_game, learn)),
        class_name="row pastimes",
    )


def _waiting() -> rx.Component:
    return _hall(
        rx.el.h1(ME.headline),
        rx.cond(ME.raced, rx.el.div(rx.el.h2(ME.raced), class_name="notice raced", role="status")),
        rx.el.p(ME.say, role="status"),
        _crew(),
        rx.cond(
            ME.idle,
            button(label("I’m here"), sends=PupilState.still_here, class_name="btn big main"),
        ),
        rx.cond((ME.standing != "") & ~LESSON.race_over, rx.el.p(rx.el.b(ME.standing))),
        rx.cond(
            ~LESSON.paused,
            rx.fragment(
                carry_offer(),
                _rename(),
                _badges(),
                _pastimes(),
                boxes.row(help_button(label("How to play"), "btn", _WAIT), _code_button()),
                _sharing(),
                _history_button(),
            ),
            rx.fragment(
                _work_button(),
                rx.cond(LESSON.waiting & ~ME.idle, rx.fragment(_practise(), _history_button())),
            ),
        ),
    )


def _tables_to_watch() -> rx.Component:
    def one(number: Any) -> rx.Component:
        return button(number, on_click=LessonState.watch(LESSON.round, number), class_name="btn square")

    choice = rx.el.div(
        icon("eye"), label("Watch a table"), rx.foreach(ME.watchable, one), class_name="row watchable"
    )
    return rx.cond(count(ME.watchable) > 0, choice)


def _watching() -> rx.Component:
    back = button(label("My result"), on_click=LessonState.watch(LESSON.round, 0), class_name="btn main")
    late = rx.el.p(label("You will get a seat in the next round."))
    return rx.el.div(
        rx.cond(ME.own_table, back, late), _pastimes(), _tables_to_watch(), class_name="chair-offer"
    )


def _crew() -> rx.Component:
    own = rx.el.p(label("Your crew:"), " ", crew_tag(ME.crew), class_name="own-crew")
    return rx.cond(ME.crew.name, rx.fragment(own, crew_standings()))


def _what_went_well() -> rx.Component:
    standing = rx.cond(ME.standing, rx.el.p(ME.standing, class_name="own-place"))
    return rx.cond(ME.earned, rx.el.div(rx.el.h2(ME.earned), standing, class_name="notice earned"), standing)


def _result() -> rx.Component:
    return rx.el.div(
        boxes.soft(ME.say, role="status"),
        rx.el.p(ME.how, class_name="how"),
        rx.cond(LESSON.stage == "between", round_timer()),
        _crew(),
        _pastimes(),
        switch_to_partner(),
        _tables_to_watch(),
        rx.cond(LESSON.stage == "podium", _code_button()),
        class_name="onward",
    )


def _at_work(title: Any) -> rx.Component:
    main = rx.el.main(rx.el.h1(title, class_name="unseen"), attempt_or(rx.fragment()), class_name="learning")
    return shell(main, tools=[_not_you()])


def _sheets() -> rx.Component:
    playing = ((LiveState.screen == "table") & TableState.heading.seated) | (LiveState.screen == "test")
    work = rx.cond(~playing, _work_button())
    menu = boxes.menu(table_buttons(), work, _code_button(), _history_button(), _not_you("btn"))
    code = rx.el.p(PupilState.personal_code, class_name="personal-code")
    advice = rx.el.p(label("Write it down, and keep it to yourself. It brings you back on any device."))
    return rx.fragment(
        _pair_sheet(),
        sheet(
            "menu", person_name(ME.name), menu, _sharing(), _rename(), _badges(), scope=TableState.table_id
        ),
        log_sheet(),
        sheet("who", ME.question, yes_or_no(open_sheet("")), scope=_WAIT),
        sheet(
            "code",
            label("Your personal code"),
            rx.cond(PupilState.no_code, rx.el.p(PupilState.no_code), rx.fragment(code, advice)),
            on_close=[PupilState.forget],
            scope=_WAIT,
        ),
        sheet("history", label("Past results"), rx.foreach(PupilState.past, _past), scope=_WAIT),
        help_sheet(LiveState.game, rx.cond(LiveState.screen == "wait", _WAIT, "")),
        rx.cond(LESSON.name, ask_server(PupilState.forget, HolderState.look, after=f"{_PAIR}/{ME.greeted}")),
        rx.cond(~playing, sheet("work", label("My work"), my_work(), scope=_WAIT)),
        rx.cond(~playing, sheet("study", label("Learn the places"), study(), scope=_WAIT)),
    )


@rx.memo
def pupil() -> rx.Component:
    leave = button(icon("close"), rx.el.span(label("Leave")), sends=GuideState.start(None))
    back = button(label("Back to the class"), sends=GuideState.start(None), class_name="btn big main")
    wait = rx.el.p(label("Well done! Now wait for your teacher."))
    screens = {
        "door": _door(),
        "confirm": _hall(rx.el.h1(ME.question), yes_or_no(), signed_in=False),
        "removed": _hall(rx.el.h1(label("Your teacher has taken you out of this class."))),
        "wait": _waiting(),
        "test": _at_work(label("Test")),
        "race": _at_work(label("Race")),
        "guessing": shell(
            rx.el.main(
                rx.el.h1(LESSON.where, class_name="unseen"),
                guessing(PupilState.guess, _crew()),
                class_name="learning",
            ),
            tools=[_not_you()],
        ),
        "checked": _hall(
            rx.el.h1(label("Thank you!")),
            rx.el.p(label("Your answers are saved. Now wait for your teacher.")),
            switch_to_partner(),
        ),
        "table": table(rx.fragment(_not_you("btn"), menu_button("btn")), _watching(), round_timer()),
        "scores": scoreboard(
            rx.fragment(replay_link(TableState.table_id), menu_button("btn bare")),
            _result(),
            _what_went_well(),
        ),
        **guide_screens(rx.cond(LESSON.guide, _not_you("btn"), leave), rx.cond(LESSON.guide, wait, back)),
    }
    return rx.fragment(live_page(screens, LessonState.enter_as_pupil), _sheets())
