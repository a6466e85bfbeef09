"""What Connections is called, and how it is introduced."""

from cosmopolis_app.language.catalogue import later
from cosmopolis_app.language.words import Names

NAMES = Names(
    later("Connections"),
    later("Link regions, find a partner."),
    later(
        "Start networks on the map, link two regions, and score double with a partner. For 3 to 6 players."
    ),
    credit=later(
        "Only the first half of the publisher’s rules for Connections could be found, so its ending and its "
        "scoring are our own."
    ),
)
