"""Each game's words."""

from cosmopolis_app.language.connections.words import CONNECTIONS_WORDS
from cosmopolis_app.language.fish.words import FISH_WORDS
from cosmopolis_app.language.rummy.words import RUMMY_WORDS
from cosmopolis_app.language.words import Words

WORDS: dict[str, Words] = {"fish": FISH_WORDS, "rummy": RUMMY_WORDS, "connections": CONNECTIONS_WORDS}
