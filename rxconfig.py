"""Reflex's settings. `python run.py build` exports the pages, and `cosmopolis serve` runs them."""

import reflex as rx

from cosmopolis_app.web.live.internals import PatchPlugin

config = rx.Config(
    app_name="cosmopolis_app",
    app_module_import="cosmopolis_app.web.app",
    plugins=[PatchPlugin()],
    disable_plugins=[rx.plugins.SitemapPlugin],
    state_manager_mode=rx.constants.StateManagerMode.MEMORY,
    default_color_mode="light",
    show_built_with_reflex=False,
    telemetry_enabled=False,
)
