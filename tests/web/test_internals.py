"""Each of these fails if an upgrade of Reflex moves something that web/live/internals.py leans on."""

import asyncio
import inspect
import json
import re
from importlib.resources import files
from types import SimpleNamespace

import pytest
import reflex as rx
from reflex.app import EventNamespace
from reflex.istate.manager.memory import StateManagerMemory

from cosmopolis_app.web.live import internals
from cosmopolis_app.web.playing.state import TableState
from cosmopolis_app.web.ui.live_state import LiveState
from scripts.socket_client import news_in


def test_the_socket_script_can_be_patched_once():
    source = files("reflex_base").joinpath(".templates/web/utils/state.js").read_text(encoding="utf-8")
    patched = internals.patched(internals.SOCKET_PATCHES, source)
    assert all(new in patched for new in internals.SOCKET_PATCHES.values())
    assert internals.patched(internals.SOCKET_PATCHES, patched) == patched


def test_a_patch_that_no_longer_fits_stops_the_build():
    with pytest.raises(RuntimeError, match="no longer"):
        internals.patched(internals.SOCKET_PATCHES, "")


def test_the_offline_toast_and_flag_are_where_we_expect():
    assert {(5, "Overlay"), (55, "ErrorBoundary")} <= set(
        rx.App.__dataclass_fields__["app_wraps"].default_factory()
    )
    assert "connectErrors" in str(internals.OFFLINE)


def test_tabs_can_be_listed_and_given_events_from_outside():
    assert EventNamespace("/_event", None)._token_manager.token_to_socket == {}
    assert list(inspect.signature(EventNamespace.on_event).parameters) == ["self", "sid", "data"]


class Recorder:
    def __init__(self):
        self.frames = []

    def write(self, text):
        self.frames.append(text)


def outlet_for(line, known=True):
    """With the tab's state."""
    manager, states = StateManagerMemory(), (LiveState, TableState)
    root = asyncio.run(manager.get_state(rx.BaseStateToken(ident="tab", cls=LiveState)))
    outlet = internals.Outlet(
        SimpleNamespace(state_manager=manager), "tab" if known else "gone", line, states
    )
    return outlet, lambda state: root.get_substate(state.get_full_name().split("."))


def test_the_outlet_writes_the_changes_of_all_states_in_one_frame_and_keeps_the_fields_in_the_tabs_state():
    outlet, state = outlet_for(line := Recorder())
    fields = {"screen": "table", "laid": ["lima", "rome"]}
    outlet.send(fields, {"screen": "table", "laid": {1: "rome"}})
    assert [news_in(frame, {"laid": ["lima"]}) for frame in line.frames] == [fields]
    assert (state(LiveState).screen, list(state(TableState).laid)) == ("table", ["lima", "rome"])
    assert not state(TableState).dirty_vars  # or Reflex would send them again, whole


def test_the_outlet_names_states_as_the_page_does():
    outlet_for(line := Recorder())[0].send({"seen": "0.1"}, {"seen": "0.1"})
    (name,) = json.loads(line.frames[0].partition(",")[2])[1]["$"]
    prefix = re.search(r'asDelta\("(.+)"', "".join(internals.SOCKET_PATCHES.values()))[1]
    assert prefix + name == TableState.get_full_name()


def test_the_outlet_of_a_forgotten_tab_draws_nothing():
    outlet, _ = outlet_for(line := Recorder(), known=False)
    outlet.when_free(lambda: line.frames.append("drawn"))
    assert line.frames == []


def test_calls_and_hooks_bring_their_imports():
    data = internals.call(
        "catalogue", "labelFor", internals.hook("local", "useIt", returns=str)
    )._get_all_var_data()
    assert {"$/public/js/catalogue.js", "$/public/js/local.js"} <= set(dict(data.imports))
    assert "const useItValue = useIt();" in data.hooks


def test_raw_elements_keep_their_tag_and_attributes():
    assert str(internals.raw("use")(aria_hidden="true")) == 'jsx("use",{"aria-hidden":"true"},)'


def test_a_scripted_component_is_imported_and_gets_its_props():
    component = internals.scripted("motion", "Motion")(hand=[1])
    assert str(component) == "jsx(Motion,{hand:[1]},)"
    assert "$/public/js/motion.js" in component._get_all_imports()
