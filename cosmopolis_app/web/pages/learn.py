"""/learn."""

import reflex as rx

from cosmopolis_app.web.components.atlas import PASSPORT
from cosmopolis_app.web.components.basics import label
from cosmopolis_app.web.components.frame import airmail, framed, masthead
from cosmopolis_app.web.components.study import study


def learn() -> rx.Component:
    def to_class(text: str) -> rx.Component:
        return rx.el.a(text, href=PASSPORT.class_link, class_name="btn bare worded")

    whose = rx.cond(
        PASSPORT.class_link,
        to_class(rx.cond(PASSPORT.is_pupils, label("Not you?"), label("Return to your class"))),
    )
    main = rx.el.main(
        rx.el.h1(label("Learn the cities"), class_name="unseen"), study(), class_name="learning"
    )
    return framed(rx.el.div(airmail(), masthead(None, whose), main, class_name="page"))
