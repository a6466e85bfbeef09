"""Every use of Reflex's internals. tests/web/test_internals.py fails when an upgrade breaks one."""

import json
from collections.abc import Callable, Collection, Mapping, Sequence
from functools import cache, partial, reduce
from importlib.resources import files
from typing import Any

import reflex as rx
from reflex.event import passthrough_event_spec
from reflex.istate.manager.memory import StateManagerMemory
from reflex.state import _override_base_method
from reflex.vars import VarData
from reflex.vars.function import ArgsFunctionOperation, FunctionStringVar
from reflex_base.event.context import EventContext
from reflex_base.registry import RegistrationContext
from reflex_components_core.base.error_boundary import ErrorBoundary
from reflex_components_core.core.banner import has_connection_errors
from reflex_components_core.el.element import Element

from cosmopolis_app.web.live.actors import Line
from cosmopolis_app.web.live.changes import encode

_PAGE = "reflex___state____state.page."  # how the names of all our states begin

SOCKET_PATCHES = {
    # Reflex bakes the backend's address in. Ours is wherever the page came from.
    "  const endpoint = new URL(url_str);\n": (
        "  const endpoint = new URL(url_str);\n"
        '  if (typeof window !== "undefined") {\n'
        "    const here = new URL(endpoint.pathname, window.location.origin);\n"
        '    if (endpoint.protocol.startsWith("ws")) here.protocol = here.protocol.replace("http", "ws");\n'
        "    return here;\n"
        "  }\n"
    ),
    # On a dead link an attempt to connect hangs: give it up soon, so that the next can find the link mended.
    "    reconnection: false,\n": "    reconnection: false,\n    timeout: 6000,\n",
    # Socket.IO leaves that attempt's WebSocket open, and browsers hold all later ones back until it fails.
    "const createSocket = (endpoint, transports, token) =>\n": (
        "const createSocket = (...given) => {\n"
        "  const socket = plainSocket(...given);\n"
        "  noteSocket(socket);\n"
        '  socket.io.on("packet", () => socket.io.engine._resetPingTimeout());\n'  # a busy page gets no pings
        '  socket.io.on("error", () => {\n'
        '    if (socket.io.engine.readyState === "opening") socket.io.engine.transport.close();\n'
        "  });\n"
        "  return socket;\n"
        "};\n"
        "const plainSocket = (endpoint, transports, token) =>\n"
    ),
    # A proxy chooses the worker by the place.
    "    query: { token },\n": "    query: { token, place: placeHere() },\n",
    "{ token: getToken() }; // Update": "{ token: getToken(), place: placeHere() }; // Update",
    # Reflex admits to being offline only once such an attempt has failed.
    "    if (try_reconnect) {\n": (
        "    if (try_reconnect) {\n      if (!isMoving()) setConnectErrors([new Error(reason)]);\n"
    ),
    # A whole address leads to a page outside the app, such as the home page, which the router doesn't know.
    "      if (url.host !== window.location.host) {\n": (
        "      if (event.payload.replace) return window.location.replace(url);\n      if (url.host) {\n"
    ),
    # The hub sends only the parts of a field that have changed.
    "withoutUnknownSubstates(update.delta);\n": (
        f'withoutUnknownSubstates(update.delta ?? asDelta("{_PAGE}", update.$));\n'
    ),
    "export const applyDelta = (state, delta) => {\n": (
        'import { isMoving, noteSocket, placeHere } from "$/public/js/routing.js";\n'
        'import { asDelta, wholeDelta } from "$/public/js/changes.js";\n'
        "export const applyDelta = (state, delta) => {\n  delta = wholeDelta(state, delta);\n"
    ),
}
# Vite's own target moves on every year, and schools' devices don't. These are the browsers that
# assets/js/too_old.js lets pass.
BUILD_PATCHES = {
    "    cssMinify: true,\n": (
        '    cssMinify: true,\n    target: ["safari15.4", "ios15.4", "chrome108", "firefox121"],\n'
    ),
    # It would turn `width < N` into `not (min-width: N)`, which Safari before 16.4 cannot read either.
    "    safariCacheBustPlugin(),\n": (
        "    safariCacheBustPlugin(),\n"
        '    { name: "closed-ranges", transform: (code, id) => id.includes(".css") ? code.replace(\n'
        "      /(width|height) < (\\d+)px/g, (_, side, px) => `${side} <= ${px - 0.02}px`) : null },\n"
    ),
    "    alias: [\n": (
        "    alias: [\n      { find: /^(@emotion\\/react|mergician|universal-cookie)$/,\n"
        '        replacement: fileURLToPath(new URL("./public/js/lean.js", import.meta.url)) },\n'
    ),
    # What every page needs goes in one file, since a browser asks for only six at a time.
    "test: /env.json/": "test: /env.json|ui.cards|js.(deck|deck_chooser|lapse|local|quiz_map|times|veil).js/",
    'name: "reflex-env"': 'name: "common"',
}


def patched(patches: Mapping[str, str], source: str) -> str:
    for old, new in patches.items():
        if new not in source:
            if source.count(old) != 1:
                raise RuntimeError(f"Reflex's script no longer has exactly one {old.strip()!r}")
            source = source.replace(old, new)
    return source


class PatchPlugin(rx.plugins.Plugin):
    def pre_compile(self, **context: Any) -> None:
        # From Reflex's own copy, since the build's may hold the patches of an older release.
        script = files("reflex_base").joinpath(".templates/web/utils/state.js").read_text("utf-8")
        context["add_modify_task"]("utils/state.js", lambda _: patched(SOCKET_PATCHES, script))
        context["add_modify_task"]("vite.config.js", partial(patched, BUILD_PATCHES))


OFFLINE = has_connection_errors


def replace_trouble_screens(app: rx.App, crashed: rx.Component) -> None:
    """Reflex's own are for programmers: one shows a ws:// address, the other a stack trace."""
    app.app_wraps.pop((5, "Overlay"))
    app.app_wraps[55, "ErrorBoundary"] = lambda _: ErrorBoundary.create(
        fallback_render=rx.Var.create(crashed)
    )


@_override_base_method
def short_name(state: type[rx.State]) -> str:
    """A state's name is in every frame, and Reflex's own would hold the module's whole path."""
    return state.__name__.removesuffix("State").lower()


def connected_tabs(app: rx.App) -> Collection[str]:
    return app.event_namespace._token_manager.token_to_socket if app.event_namespace else ()


async def dispatch(app: rx.App, socket_id: str, event: dict[str, Any]) -> None:
    assert app.event_namespace
    await app.event_namespace.on_event(socket_id, event)


def event_tab() -> str:
    """Of the event in hand. A state's `router` has it too, but is put together anew at each use."""
    return EventContext.get().token


def event_path() -> str:
    return EventContext.get().router_data.get("asPath", "").partition("?")[0].partition("#")[0]


def event_header(name: str) -> str:
    return EventContext.get().router_data.get("headers", {}).get(name, "")


def backlog(app: rx.App, tab: str) -> int:
    return len(app.event_processor._token_queues.get(tab, ()))


def tab_at(app: rx.App, socket_id: str) -> str:
    return app.event_namespace.sid_to_token.get(socket_id, "") if app.event_namespace else ""


def values_of(app: rx.App, tab: str, state: type[rx.State]) -> dict[str, Any] | None:
    """The fields of a tab's state, as they are kept. A field that was never set may be missing."""
    manager = app.state_manager
    assert isinstance(manager, StateManagerMemory)
    root: Any = manager.states.get(rx.BaseStateToken(ident=tab, cls=state).cache_key)
    return root and vars(reduce(lambda above, name: above.substates[name], _path_to(state), root))


@cache
def _path_to(state: type[rx.State]) -> list[str]:
    return state.get_full_name().split(".")[1:]


class Outlet:
    """Changes the fields of one tab, over the socket that it has now.

    Reflex's own way, modify_state, sends each field whole and costs several times as much.
    """

    def __init__(self, app: rx.App, tab: str, line: Line | None, states: Sequence[type[rx.State]]) -> None:
        self._values: dict[str, Any] = {
            state.get_full_name().removeprefix(_PAGE): values_of(app, tab, state) for state in states
        }
        self._line, self._homes = None if None in self._values.values() else line, _homes(*states)

    def when_free(self, step: Callable[[], object]) -> None:
        if self._line:
            self._line.when_free(step)

    def send(self, fields: Mapping[str, Any], changes: Mapping[str, Any]) -> None:
        """The state keeps the fields too, so that a page which reconnects isn't blanked."""
        by_state: dict[str, dict[str, Any]] = {}
        for field, change in changes.items():
            home = self._homes[field]
            by_state.setdefault(home, {})[field] = change
            self._values[home][field] = fields[field]
        if self._line:
            self._line.write(f'42/_event,["event",{{"$":{encode(by_state)}}}]')


@cache
def _homes(*states: type[rx.State]) -> dict[str, str]:
    """The state that has each field."""
    return {field: state.get_full_name().removeprefix(_PAGE) for state in states for field in state.base_vars}


def _imported(module: str, name: str) -> VarData:
    return VarData(imports={f"$/public/js/{module}.js": [name]} if module else {})


def call(module: str, function: str, *args: Any, returns: Any = str) -> Any:
    """A call, in the browser, of a function from assets/js/, or of a global one if `module` is empty."""
    return FunctionStringVar.create(function, _var_data=_imported(module, function)).call(*args).to(returns)


def hook(module: str, function: str, *args: rx.Var[Any], returns: Any) -> Any:
    """The value of a React hook from assets/js/."""
    name = f"{function}Value"
    line = f"const {name} = {function}({', '.join(map(str, args))});"
    needs = [argument._get_all_var_data() for argument in args]
    data = VarData.merge(*needs, _imported(module, function), VarData(hooks={line: None}))
    return rx.Var(_js_expr=name, _var_data=data).to(returns)


def in_browser(expression: rx.Var[Any]) -> rx.event.EventSpec:
    """An event that evaluates the expression, and never reaches the server."""
    return rx.call_function(ArgsFunctionOperation.create((), expression))


def raw(tag: str) -> Any:
    """Makes plain elements, for those that rx.el lacks or types too narrowly. Keywords are attributes."""
    element = type(f"Raw{tag.title()}", (Element,), {"tag": tag, "__module__": __name__})

    def create(*children: Any, class_name: Any = None, **attributes: Any) -> rx.Component:
        named = {name.replace("_", "-"): value for name, value in attributes.items()}
        return element.create(*children, class_name=class_name, custom_attrs=named)

    return create


def scripted(module: str, name: str) -> Any:
    """Makes a React component from assets/js/. It may call `on_act` with a value. Keywords are props."""

    class Scripted(rx.Component):
        library, tag = f"$/public/js/{module}.js", name
        on_act: rx.EventHandler[passthrough_event_spec(dict)]

    Scripted.__name__ = Scripted.__qualname__ = name

    def create(*children: Any, on_act: Any = None, **props: Any) -> rx.Component:
        props = {name: rx.Var.create(value) for name, value in props.items()}  # or a list loses its imports
        return Scripted.create(*children, custom_attrs=props, **({"on_act": on_act} if on_act else {}))

    return create


def event_handlers() -> dict[str, Callable[..., Any]]:
    """By name, all that a client may call. Reflex also gives each state a setter, which no page uses."""
    registered = RegistrationContext.get().event_handlers
    return {name: each.handler.fn for name, each in registered.items() if not name.endswith(".setvar")}


def update_frame(state: type[rx.State], **fields: object) -> str:
    """What to write on a socket to change fields in its page, behind the back of the tab's state."""
    delta = {state.get_full_name(): {f"{name}_rx_state_": value for name, value in fields.items()}}
    return "42/_event," + json.dumps(["event", {"delta": delta}])


def page_routes(app: rx.App) -> list[str]:
    return ["" if route == "index" else route for route in app._unevaluated_pages]
