"""Loads what `cosmopolis serve` loads, in its order. It is only for ForkedServer's warm process."""

import gc
import os
from importlib import import_module

from sqlalchemy.orm import configure_mappers

from cosmopolis_app.cli.logs import keep_log
from cosmopolis_app.web.built import SERVING, SITE

gc.disable()
keep_log()
os.environ.update(SERVING)
os.chdir(SITE)
for name in ("cli.settings", "web.server.run", "web.app"):
    import_module(f"cosmopolis_app.{name}")
import_module("sqlalchemy.dialects.sqlite")
configure_mappers()

# Every server would work these out anew.
for name in ("world", "africa"):
    import_module("cosmopolis_app.web.server.maps").drawn(
        import_module("cosmopolis_app.atlas.built_in").DECKS[name], False
    )
import_module("cosmopolis_app.language.catalogue").languages()
