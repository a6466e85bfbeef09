"""What plays Fish at each level."""

from cosmopolis_app.bots.chance import at_random
from cosmopolis_app.bots.fish.hard import hard
from cosmopolis_app.bots.fish.regrets import JUDGE
from cosmopolis_app.bots.fish.simple import easy, medium
from cosmopolis_app.bots.reasoning import GameBots

FISH_BOTS = GameBots(at_random, easy, medium, hard, JUDGE)
