"""The guided first game of Cosmople-Fish."""

from cosmopolis_app.language.catalogue import later
from cosmopolis_app.learning.guide import PRESS_DISCARD, PRESS_PLAY, PRESS_TURN_OVER, TWO_SIDES, Step, scenes

FISH_GUIDE = scenes(
    "fish",
    hands=(
        "paris/lima tokyo/london nairobi/moscow sydney/havana rome/denver",
        "dakar/kyiv seoul/perth boston/delhi toronto/hanoi quito/riga",
        "kingston/cairo dubai/seattle warsaw/bangkok prague/santiago osaka/lagos",
    ),
    pile="athens/manila jakarta/tunis tehran/suva - riyadh/atlanta berlin/bogota - beijing/algiers "
    "dublin/karachi - - san-juan/melbourne - cape-town/vancouver",
    passing=("draw", "keep", "discard"),
    steps=(
        TWO_SIDES,
        Step(
            later(
                "Cities of one region make a set. {london} would pair with {paris}, but it is on the back "
                "of {tokyo}. Tap {tokyo}."
            ),
            "face london",
            PRESS_TURN_OVER,
        ),
        Step(
            later("A pair! Remember: you can turn cards only when it is not your turn. Press Ready."), "ready"
        ),
        Step(
            later("Your turn. Each card that you lay down is a point. Tap {paris} and {london}."),
            "play paris london",
            PRESS_PLAY,
        ),
        Step(
            later("After you play, you draw and choose the front. Keep {athens}: it pairs with {rome}."),
            "keep athens",
            after="2 play boston toronto; 2 keep jakarta",
        ),
        Step(
            later("{lynx} laid down a pair too. Each player’s sets show beside their name."),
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
            later(
                "One of the backs of {lynx} has the symbol of your {sydney}. Can you get it by asking? "
                "Tap {sydney} and try."
            ),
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
        Step(
            later("Now one card has to go. Tap {sydney}."), "discard sydney", PRESS_DISCARD, "2 pass; 0 pass"
        ),
        Step(
            later("You can start a set and add to another in one turn. Tap all four cards."),
            "play rome athens berlin dublin",
            PRESS_PLAY,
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
