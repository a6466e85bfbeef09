"""What the states of all pages share: who is calling, and how a refusal is shown."""

from collections.abc import Awaitable, Callable, Iterator, Sequence
from contextlib import contextmanager
from inspect import Parameter, Signature, isfunction
from typing import Any

import reflex as rx

from cosmopolis_app.language.catalogue import Language, language_for
from cosmopolis_app.language.refusals import explain
from cosmopolis_app.refusal import Refusal
from cosmopolis_app.services.core.actor import Actor, Visit
from cosmopolis_app.web.addresses import Origin
from cosmopolis_app.web.cookies import language_in
from cosmopolis_app.web.live.actors import actor_at, own_browser
from cosmopolis_app.web.live.heavy import Busy
from cosmopolis_app.web.live.hub import Hub
from cosmopolis_app.web.live.internals import event_path, event_tab, short_name
from cosmopolis_app.web.live.page import Reader
from cosmopolis_app.web.ui.watching import Watching

PASSWORD_PAGES = {"password_needed": "/password", "class_password_needed": "/password?class"}


def typed_in(form: Any, name: str) -> Any:
    return form.get(name, "") if hasattr(form, "get") else ""


def number_in(form: Any, name: str) -> int:
    """An empty box is 0, and nonsense is out of every range."""
    typed = str(typed_in(form, name)).strip() or "0"
    return int(typed) if typed.isascii() and typed.isdigit() and len(typed) < 6 else -1


class PageState(rx.State):
    """A client can call any public method with anything, so arguments are Any and the services check them."""

    notice: rx.Field[str] = rx.field("")
    notices: rx.Field[int] = rx.field(0)  # so that the same notice shows again
    _reason: str = ""

    get_name = classmethod(short_name)  # pyright: ignore[reportAssignmentType]

    def __init_subclass__(cls, **options: Any) -> None:
        for name, each in vars(cls).items():
            if isfunction(each):  # an event goes by its function's name, and `handler` cannot know that
                each.__name__, each.__qualname__ = name, f"{cls.__name__}.{name}"
        super().__init_subclass__(**options)

    @rx.event
    async def outside_rooms(self) -> None:
        self.notice = ""
        await Hub.running().depart(self._tab())

    def _actor(self) -> Actor:
        return actor_at(own_browser(), event_path())

    def _tab(self) -> str:
        return event_tab()

    def _language(self) -> Language:
        return language_for(self.router.headers.accept_language, language_in(self.router.headers.cookie))

    def _origin(self) -> Origin:
        return Hub.running().listener.invitation(self.router.headers.origin)

    def _reader(self) -> Reader:
        return Reader(self._language(), self._origin(), event_path(), Hub.running().listener)

    def _watch(self, kind: type[Watching], class_id: str) -> None:
        page = Hub.running().page(self._tab())
        if not (isinstance(page, kind) and page.visit.venue_id == class_id):
            Hub.running().subscribe(self._tab(), kind(Visit(class_id, own_browser(), ""), self._reader()))

    def _update(self, **fields: Any) -> None:
        """Reflex sends every field that is set, even to what it was."""
        for name, value in fields.items():
            if getattr(self, name) != value:
                setattr(self, name, value)

    def _was_refused(self, *reasons: str) -> bool:
        """Whether the notice that is showing gives one of these reasons."""
        return bool(self.notice) and self._reason in reasons

    def _tell(self, refusal: Refusal) -> None:
        self.notice, self._reason = explain(self._language(), refusal), refusal.reason
        self.notices += 1

    @contextmanager
    def _unless_busy(self) -> Iterator[None]:
        """If the queue for slow work has no room, the rest of the block is left out, and the page says so."""
        try:
            yield
        except Busy as busy:
            self._tell(busy)

    async def _do(self, use_case: Callable[..., Any], *args: Any, actor: Actor | None = None) -> Any:
        """The use case's result or True; or False, with the reason shown, if it was refused."""
        try:
            result = await Hub.running().call(use_case, actor or self._actor(), *args)
        except Refusal as refusal:
            self._tell(refusal)
            return False
        if self.notice:
            self.notice = ""
        return result or True

    def _leave_for(self, path: str, *, replace: bool = False) -> Any:
        """A page outside the app."""
        return rx.redirect(self.router.headers.origin + path, replace=replace)

    async def _go(self, route: str, use_case: Callable[..., str], *args: Any, replace: bool = True) -> Any:
        """Goes to the code that the use case returns."""
        code = await self._do(use_case, *args)
        if self._was_refused(*PASSWORD_PAGES):
            return rx.redirect(PASSWORD_PAGES[self._reason])
        return rx.redirect(route + code, replace=replace) if code else None


def _event(act: Callable[..., Awaitable[object]], names: Sequence[str]) -> Any:
    """Reflex, and the guard of the socket, learn an event's arguments from its signature."""

    async def handle(self: PageState, **sent: Any) -> None:
        await act(self, *map(sent.get, names))

    kind = Parameter.POSITIONAL_OR_KEYWORD
    given = (Parameter(name, kind, default=None, annotation=Any) for name in names)
    vars(handle)["__signature__"] = Signature([Parameter("self", kind), *given])
    handle.__annotations__ = dict.fromkeys(names, Any)
    return handle


def handler(use_case: Callable[..., Any], *names: str, via: Callable[..., Any] = PageState._do) -> Any:
    """An event that only hands its arguments, which have these names, on to a use case."""
    return _event(lambda page, *args: via(page, use_case, *args), names)


def form_handler(use_case: Callable[..., Any], *fields: str, via: Callable[..., Any] = PageState._do) -> Any:
    return _event(
        lambda page, form: via(page, use_case, *(typed_in(form, each) for each in fields)), ["form"]
    )
