"""What plays Rummy at each level."""

from cosmopolis_app.bots.reasoning import GameBots
from cosmopolis_app.bots.rummy.chance import at_random
from cosmopolis_app.bots.rummy.hard import hard
from cosmopolis_app.bots.rummy.regrets import JUDGE
from cosmopolis_app.bots.rummy.simple import easy, medium

RUMMY_BOTS = GameBots(at_random, easy, medium, hard, JUDGE)
