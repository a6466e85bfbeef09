"""What plays Connections at each level."""

from cosmopolis_app.bots.chance import at_random
from cosmopolis_app.bots.connections.hard import JUDGE, hard
from cosmopolis_app.bots.connections.simple import easy, medium
from cosmopolis_app.bots.reasoning import GameBots

CONNECTIONS_BOTS = GameBots(at_random, easy, medium, hard, JUDGE)
