"""The guided first game of Connections."""

from cosmopolis_app.language.catalogue import later
from cosmopolis_app.learning.guide import PRESS_DISCARD, PRESS_PLAY, TWO_SIDES, Step, scenes

_PRESS_BUTTON = later("The map shows where it goes. Press the button.")

CONNECTIONS_GUIDE = scenes(
    "connections",
    hands=(
        "paris/lima berlin/tokyo rome/dublin vienna/miami prague/sydney santiago/denver seoul/havana "
        "boston/tehran",
        "beijing/riga perth/delhi melbourne/athens dubai/toronto jakarta/kingston tunis/suva "
        "seattle/osaka atlanta/manila",
        "lagos/halifax nairobi/new-york dakar/karachi recife/baku bangkok/montreal vancouver/algiers "
        "zurich/auckland mumbai/barcelona",
    ),
    pile="",
    passing=("draw", "discard"),
    steps=(
        TWO_SIDES,
        Step(
            later("You may use either side. Each city that you play scores on the map. Press Ready."), "ready"
        ),
        Step(
            later(
                "Three cities of one region start a network. Tap {paris}, {berlin} and {dublin}, on the "
                "back of {rome}."
            ),
            "play paris berlin dublin",
            PRESS_PLAY,
        ),
        Step(
            later(
                "Your tokens, the blue squares, are on the map. After every play you take a new card. "
                "Take one."
            ),
            "take draw",
            after="2 pass; 0 play lagos nairobi dakar; 0 take draw",
        ),
        Step(
            later(
                "A card with two bands links regions. {vienna} links yours to the region of {prague}. Tap it."
            ),
            "add 0 vienna",
            _PRESS_BUTTON,
        ),
        Step(
            later(
                "Now find a partner. {lynx} has {riga}, across your link, on a back. Tap {lynx} to invite."
            ),
            "invite 0 2",
        ),
        Step(
            later("You can invite at any time. Now take your card."),
            "take draw",
            after="2 add 0 riga; 2 take draw; 0 add 1 recife; 0 invite 1 1; 0 take draw",
        ),
        Step(
            later(
                "{lynx} joined, so your tokens score 2 each! And {heron} invites you. Tap {santiago} to join."
            ),
            "add 1 santiago",
            _PRESS_BUTTON,
            "1 take draw; 2 pass; 0 pass",
        ),
        Step(later("Instead of playing, you may look for a better card. Press Draw and discard."), "draw"),
        Step(
            later("Now any one card has to go. Tap {boston}."),
            "discard boston",
            PRESS_DISCARD,
            "2 pass; 0 pass",
        ),
        Step(
            later("A linked network takes cities of all its link’s regions. Tap {prague} for 2 more points."),
            "add 0 prague",
            _PRESS_BUTTON,
            "1 take draw",
        ),
        Step(
            later("A round ends soon after someone’s 12th token. Today we stop early."),
            after="bell; 2 pass; 0 pass",
        ),
    ),
)
