"""The host's buttons."""

from cosmopolis_app.services.rooms import devices, hosting
from cosmopolis_app.web.ui.state import PageState, handler


class HostState(PageState):
    choose = handler(hosting.choose, "setting", "value")
    lock = handler(hosting.lock, "locked")
    add_bot = handler(hosting.add_bot, "bots_seen")
    set_level = handler(hosting.set_level, "member", "level")
    remove = handler(hosting.remove, "member")
    readmit = handler(hosting.readmit, "member")
    reseat = handler(devices.reseat, "member", "watcher")
    start = handler(hosting.start)
    rematch = handler(hosting.rematch, "table")
    back_to_lobby = handler(hosting.back_to_lobby, "table")
