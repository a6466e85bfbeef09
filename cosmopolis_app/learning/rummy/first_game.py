"""The guided first game of Region Rummy."""

from cosmopolis_app.language.catalogue import later
from cosmopolis_app.learning.guide import PRESS_DISCARD, PRESS_PLAY, PRESS_TURN_OVER, TWO_SIDES, Step, scenes

RUMMY_GUIDE = scenes(
    "rummy",
    hands=(
        "lagos/lima nairobi/kyiv rome/dakar paris/havana london/tokyo sydney/denver seoul/cairo "
        "boston/tehran",
        "beijing/riga perth/delhi melbourne/athens dubai/toronto jakarta/berlin santiago/tunis "
        "seattle/osaka kingston/prague",
        "warsaw/kinshasa new-york/manila halifax/bogota bangkok/dublin karachi/suva vancouver/algiers "
        "zurich/quito sao-paulo/budapest",
    ),
    pile="- - - moscow/auckland",
    passing=("draw", "discard"),
    steps=(
        TWO_SIDES,
        Step(
            later(
                "In this game you may use either side. Three cities of one region make a set. Press Ready."
            ),
            "ready",
        ),
        Step(
            later(
                "Your turn. {lagos}, {nairobi} and {dakar}, on the back of {rome}, make a set. Tap those "
                "three cards."
            ),
            "play lagos nairobi dakar",
            PRESS_PLAY,
        ),
        Step(
            later(
                "Three points! But two fronts of one region, like {paris} and {london}, are a widow, which "
                "costs 2. Tap {paris}."
            ),
            "face havana",
            PRESS_TURN_OVER,
        ),
        Step(
            later(
                "One of the backs of {heron} has the symbol of your set. To get it, you have to offer a "
                "trade. Tap {boston}."
            ),
            "offer 0 boston africa",
            later("Press Trade. Choose {heron}, then the region of your {lagos}."),
            "0 accept 1 kinshasa",
        ),
        Step(
            later("{heron} said yes, so {kinshasa} is yours. You can trade whenever it is not your turn."),
            after="2 pass; 0 play new-york halifax boston",
        ),
        Step(
            later("Bigger sets earn more: 3, 6 or 10 points. Tap {kinshasa} to add it to your set."),
            "play kinshasa",
            PRESS_PLAY,
            "2 pass; 0 pass",
        ),
        Step(later("When you have nothing to play, look for a better card. Press Draw and discard."), "draw"),
        Step(
            later("You drew {moscow}. Now any one card has to go. Tap {havana}."),
            "discard havana",
            PRESS_DISCARD,
            "2 pass; 2 offer 1 beijing australasia",
        ),
        Step(
            later(
                "{lynx} offers {beijing}, which goes with your {seoul} and {tokyo}. Tap {sydney} to give it "
                "in return."
            ),
            "accept 2 sydney",
            later("Now press the Swap button."),
            "0 pass",
        ),
        Step(
            later("That makes a second set. Tap the three lit cards."),
            "play tokyo seoul beijing",
            PRESS_PLAY,
            "2 play perth melbourne sydney; 0 pass",
        ),
        Step(
            later("A round lasts at least six turns each. Let’s skip two."),
            after="1 pass; 2 pass; 0 pass; 1 pass; 2 pass; 0 pass",
        ),
        Step(
            later("You are ahead, and have no widows. Press Call the end."),
            "call",
            later("Everyone else now gets two more turns. Press Yes, call."),
            "2 pass; 0 pass; 2 pass; 0 pass",
        ),
    ),
)
