"""What Cosmople-Fish is called, and how it is introduced."""

from cosmopolis_app.language.catalogue import later
from cosmopolis_app.language.words import Names

NAMES = Names(
    later("Cosmople-Fish"),
    later("Ask, and pair up."),
    later("Ask for a region, lay down pairs, and score a point a card. For 3 to 6 players."),
)
