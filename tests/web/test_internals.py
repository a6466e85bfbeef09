"""Each of these fails if an upgrade of Reflex moves something that web/live/internals.py leans on."""

import inspect
from importlib.resources import files

import pytest
import reflex as rx
from reflex.app import EventNamespace

from cosmopolis_app.web.live import internals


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


def test_tabs_can_be_listed_and_changed_from_outside_an_event():
    assert isinstance(EventNamespace.token_to_sid, property)
    assert "token" in inspect.signature(rx.App.modify_state).parameters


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
