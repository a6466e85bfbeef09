"""Each game's guided first game."""

from cosmopolis_app.learning.connections.first_game import CONNECTIONS_GUIDE
from cosmopolis_app.learning.fish.first_game import FISH_GUIDE
from cosmopolis_app.learning.rummy.first_game import RUMMY_GUIDE

GUIDES = {"fish": tuple(FISH_GUIDE), "rummy": tuple(RUMMY_GUIDE), "connections": tuple(CONNECTIONS_GUIDE)}
