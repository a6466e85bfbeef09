"""Each game's presenter."""

from cosmopolis_app.web.games.connections.presenter import ConnectionsPresenter
from cosmopolis_app.web.games.fish.presenter import FishPresenter
from cosmopolis_app.web.games.rummy.presenter import RummyPresenter
from cosmopolis_app.web.playing.presenter import GamePresenter

PRESENTERS: dict[str, GamePresenter] = {
    "fish": FishPresenter(),
    "rummy": RummyPresenter(),
    "connections": ConnectionsPresenter(),
}
