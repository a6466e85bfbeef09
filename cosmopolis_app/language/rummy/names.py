"""What Region Rummy is called, and how it is introduced."""

from cosmopolis_app.language.catalogue import later
from cosmopolis_app.language.words import Names

NAMES = Names(
    later("Region Rummy"),
    later("Build sets, trade cards."),
    later("Build sets of three or more, trade cards, and call the end. For 3 to 5 players."),
    options={"set_points": later("Points for sets of 3, 4, 5")},
    choices={
        ("set_points", (3, 6, 10)): later("3, 6, 10"),
        ("set_points", (3, 4, 5)): later("A point a card"),
    },
)
