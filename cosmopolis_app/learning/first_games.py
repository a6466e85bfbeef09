"""The guided first games. In their words, {lynx} and {heron} are players, and the rest are cities."""

from cosmopolis_app.language.catalogue import later
from cosmopolis_app.learning.guide import Step, scenes

HERON, LYNX = "Calm Heron", "Brave Lynx"  # in seats 0 and 2
_TURN_OVER = later("Now press Turn over.")
_PLAY = later("Tap all the lit cards, then press Play.")
_DISCARD = later("Now press the Discard button.")

_FISH = scenes(
    "fish",
    hands=(
        "paris/lima tokyo/london nairobi/moscow sydney/havana rome/denver",
        "dakar/kyiv seoul/perth boston/delhi toronto/hanoi quito/riga",
        "kingston/cairo dubai/seattle warsaw/bangkok prague/santiago osaka/lagos",
    ),
    pile="athens/manila jakarta/tunis tehran/suva - riyadh/atlanta berlin/bogota - beijing/algiers "
    "dublin/karachi - - san-juan/melbourne - cape-town/vancouver",
    steps=(
        Step(
            later(
                "Every card has a city on each side. Only you see the big front. The strip below is its "
                "back, which the others see."
            ),
            after="0 ready; 2 ready",
        ),
        Step(
            later(
                "Cities of one region make a set. {london} would pair with {paris}, but it is on the back "
                "of {tokyo}. Tap {tokyo}."
            ),
            "face london",
            _TURN_OVER,
        ),
        Step(
            later("A pair! Remember: you can turn cards only when it is not your turn. Press Ready."), "ready"
        ),
        Step(
            later("Your turn. Each card that you lay down is a point. Tap {paris} and {london}."),
            "play paris london",
            _PLAY,
        ),
        Step(
            later("After you play, you draw and choose the front. Keep {athens}: it pairs with {rome}."),
            "keep athens",
            after="2 play boston toronto; 2 keep jakarta",
        ),
        Step(
            later("{lynx} laid down a pair too. Every city that is played lands on the map."),
            after="0 ask 1 caribbea; 0 keep tehran",
        ),
        Step(
            later(
                "{heron} asked, but your {havana} is only a back, and backs don’t count. Now you ask: tap "
                "{nairobi}."
            ),
            "ask 2 africa",
            later("Now tap {lynx} to ask for that region."),
        ),
        Step(
            later("{lynx} had {dakar} on a front, so it is yours, and goes down with {nairobi}."),
            after="2 pass; 0 play warsaw prague; 0 keep riyadh",
        ),
        Step(
            later("You can see {perth} on a back of {lynx}. Can you get it by asking? Tap {sydney} and try."),
            "ask 2 australasia",
            later("Now tap {lynx} to ask for that region."),
        ),
        Step(
            later(
                "No! You can ask only for fronts, never for the backs that you see. So you drew. Keep "
                "{berlin}: it fits your set."
            ),
            "keep berlin",
            after="2 pass; 0 play dubai tehran; 0 keep beijing",
        ),
        Step(
            later(
                "There is one more kind of turn: swapping a card that you don’t want. Press Draw and discard."
            ),
            "draw",
        ),
        Step(later("Keep {dublin}: it fits your set too."), "keep dublin"),
        Step(later("Now one card has to go. Tap {sydney}."), "discard sydney", _DISCARD, "2 pass; 0 pass"),
        Step(
            later("You can start a set and add to another in one turn. Tap all four cards."),
            "play rome athens berlin dublin",
            _PLAY,
        ),
        Step(
            later("Eight points! Keep {san_juan}, and watch what {heron} does."),
            "keep san-juan",
            after="2 pass; 0 ask 1 caribbea",
        ),
        Step(
            later(
                "This time it was on your front, so {heron} got it. With an empty hand, you just press Draw."
            ),
            "draw",
        ),
        Step(
            later("Keep {cape_town}. A real round goes on until the cards run out, but we stop here."),
            "keep cape-town",
            after="bell; 2 pass; 0 pass",
        ),
    ),
)

_RUMMY = scenes(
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
    steps=(
        Step(
            later(
                "Every card has a city on each side. Only you see the big front. The strip below is its "
                "back, which the others see."
            ),
            after="0 ready; 2 ready",
        ),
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
            _PLAY,
        ),
        Step(
            later(
                "Three points! But two fronts of one region, like {paris} and {london}, are a widow, which "
                "costs 2. Tap {paris}."
            ),
            "face havana",
            _TURN_OVER,
        ),
        Step(
            later(
                "You can’t just ask for a back that you see, such as {kinshasa}. You have to offer a trade. "
                "Tap {boston}."
            ),
            "offer 0 boston africa",
            later("Press Trade. Choose {heron}, then the region of {kinshasa}."),
            "0 accept 1 kinshasa",
        ),
        Step(
            later("{heron} said yes, so {kinshasa} is yours. You can trade whenever it is not your turn."),
            after="2 pass; 0 play new-york halifax boston",
        ),
        Step(
            later("Bigger sets earn more: 3, 6 or 10 points. Tap {kinshasa} to add it to your set."),
            "play kinshasa",
            _PLAY,
            "2 pass; 0 pass",
        ),
        Step(later("When you have nothing to play, look for a better card. Press Draw and discard."), "draw"),
        Step(
            later("You drew {moscow}. Now any one card has to go. Tap {havana}."),
            "discard havana",
            _DISCARD,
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
            _PLAY,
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

GUIDES = {"fish": tuple(_FISH), "rummy": tuple(_RUMMY)}
