"""The teacher's key, and other secrets that reach a page only when asked for."""

from dataclasses import dataclass
from typing import Any

import reflex as rx

from cosmopolis_app.services.core.codes import in_groups
from cosmopolis_app.services.desk import keys
from cosmopolis_app.web.ui import boxes
from cosmopolis_app.web.ui.basics import button, icon, label, new_tab, online, open_sheet
from cosmopolis_app.web.ui.frame import are_you_sure, sheet
from cosmopolis_app.web.ui.invitation import qr_code
from cosmopolis_app.web.ui.state import PageState, typed_in
from cosmopolis_app.web.ui.ticket import copy_button


@dataclass(frozen=True)
class Secret:
    of: str = ""  # "key", or the id of a pupil or a colleague
    code: str = ""
    link: str = ""
    qr: str = ""


class KeyState(PageState):
    secret: rx.Field[Secret] = rx.field(default_factory=Secret)
    key_changes: rx.Field[int] = rx.field(0)

    def _reveal(self, of: str, code: str, route: str) -> None:
        link = f"{self._origin().url}/{route}/{code}"
        self.secret = Secret(of, in_groups(code), link, qr_code(link))

    async def _open_with(self, key: Any) -> Any:
        """The address may hold the key, which must not stay in the address bar."""
        if code := await self._do(keys.use_key, key):
            self.key_changes += 1
            return rx.redirect("/host" if code is True else f"/host/{code}", replace=True)
        return None

    @rx.event
    def hide_secret(self) -> None:
        self.secret = Secret()

    @rx.event
    async def follow_key(self) -> Any:
        return await self._open_with(self._actor().code)

    @rx.event
    async def type_key(self, form: Any = None) -> Any:
        return await self._open_with(typed_in(form, "key"))

    @rx.event
    async def show_key(self) -> None:
        if key := await self._do(keys.show_key):
            self._reveal("key", key, "k")

    @rx.event
    async def replace_key(self) -> None:
        self.secret = Secret()
        self.key_changes += await self._do(keys.replace_key)

    @rx.event
    async def key_is_saved(self) -> None:
        self.key_changes += await self._do(keys.key_is_saved)

    @rx.event
    async def sign_out(self) -> Any:
        self.secret = Secret()
        return self._leave_for("/") if await self._do(keys.sign_out) else None


SECRET: Any = KeyState.secret


def shown_secret(of: Any, *buttons: rx.Component) -> rx.Component:
    qr = rx.el.img(src=SECRET.qr, alt=label("QR code"), class_name="qr")
    words = rx.el.div(rx.el.b(SECRET.code), rx.el.p(SECRET.link, class_name="link soft"), *buttons)
    return rx.cond(SECRET.of == of, rx.el.div(qr, words, class_name="secret"))


def projector_warning() -> rx.Component:
    return rx.el.p(rx.el.b(label("Is this screen on the projector? Then wait, or switch that off first.")))


def key_reminder(is_saved: Any) -> rx.Component:
    key = boxes.aside(
        rx.el.p(label("Save your key: it is the only way back to your classes from another device.")),
        button(label("Save the key"), opens="key"),
    )
    return rx.cond(~is_saved, rx.el.div(key))


def key_sheets(is_saved: Any, to_print: Any) -> rx.Component:
    saved = [online(KeyState.key_is_saved), KeyState.hide_secret, open_sheet("")]
    show = button(icon("eye"), label("Show the key"), sends=KeyState.show_key, class_name="btn main")
    key = sheet(
        "key",
        label("Teacher’s key"),
        rx.el.p(
            label(
                "The key is a link that opens all your classes on any device. Without it, only this browser "
                "can."
            )
        ),
        projector_warning(),
        shown_secret("key", copy_button(label("Copy the link"), SECRET.link)),
        boxes.menu(
            rx.cond(SECRET.of != "key", show),
            new_tab(label("Print the key"), href=to_print),
            button(label("Replace the key"), opens="replace"),
            rx.cond(~is_saved, button(icon("check"), label("I have saved it"), on_click=saved)),
        ),
        on_close=[KeyState.hide_secret],
    )
    replacing = are_you_sure(
        "replace",
        label("Replace the key?"),
        label(
            "The old key, colleagues’ keys and the projector link stop working, and other devices are "
            "signed out."
        ),
        label("Yes, replace it"),
        KeyState.replace_key(),
        then="key",
    )
    return rx.fragment(key, replacing)
