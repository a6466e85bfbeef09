"""Each game's bots."""

from cosmopolis_app.bots.connections.levels import CONNECTIONS_BOTS
from cosmopolis_app.bots.fish.levels import FISH_BOTS
from cosmopolis_app.bots.reasoning import GameBots
from cosmopolis_app.bots.rummy.levels import RUMMY_BOTS

GAME_BOTS: dict[str, GameBots] = {"fish": FISH_BOTS, "rummy": RUMMY_BOTS, "connections": CONNECTIONS_BOTS}
