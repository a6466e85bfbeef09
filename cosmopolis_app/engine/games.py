"""The games of the family, by the id that records use."""

from cosmopolis_app.engine.connections.rules import Connections
from cosmopolis_app.engine.fish.rules import Fish
from cosmopolis_app.engine.rules import Rules
from cosmopolis_app.engine.rummy.rules import Rummy

GAMES: dict[str, Rules] = {rules.id: rules for rules in (Fish(), Rummy(), Connections())}
