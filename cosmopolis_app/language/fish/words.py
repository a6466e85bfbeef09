"""The events, advice and refusals of Cosmople-Fish."""

from cosmopolis_app.language.catalogue import later
from cosmopolis_app.language.fish.names import NAMES
from cosmopolis_app.language.words import Words

_TELLINGS = {
    "played_and_drew": (
        later("{who} played {cities}, then drew."),
        later("{you} played {cities}, then drew."),
    ),
    "missed": (
        later("{who} asked {whom} for {region}: none, so they drew."),
        later("{you} asked {whom} for {region}: none, so you drew."),
        later("{who} asked you for {region}: none, so they drew."),
    ),
    "caught": (
        later("{who} asked {whom} for {region}, and got {first}."),
        later("{you} asked {whom} for {region}, and got {first}."),
        later("{who} asked you for {region}, and got your {first}."),
    ),
    "ended_out_of_cards": (later("The round ended when the cards ran out."),),
    "ended_idle": (later("The round ended after three laps of only drawing and discarding."),),
}
_REASONS = {
    ("face", "set"): later("Turn {city} to the front: then you can put it in a set of {region}."),
    ("face", "to_ask"): later("Turn {city} to the front: then you can ask {whom} for {region}."),
    ("face", "to_save"): later("Turn {city} to the front: that saves {clue} for asking another time."),
    ("face", "to_hide"): later("Turn {city} to the front: that hides {clue} from {whom}, until you need it."),
    ("ask", "chance"): later("Ask {whom} for {region}: this is just a lucky dip."),
    ("ask", "turned"): later("Ask {whom} for {region}: you saw them turn that region to the front."),
    ("ask", "seen"): later("Ask {whom} for {region}: you saw that region on a card that they now hold."),
    ("ask", "asked"): later("Ask {whom} for {region}: they asked for it, so they had it on a front."),
    ("ask", "likely"): later("Ask {whom} for {region}: from what you have seen, it is your best guess."),
    ("draw", "chance"): later("Draw a card: this is just a lucky dip."),
    ("draw", "no_play"): later("Draw a card: you have nothing to play yet."),
    ("keep", "chance"): later("Keep {city} as the front: this is just a lucky dip."),
    ("keep", "fits"): later("Keep {city} as the front: it goes with your other cards of {region}."),
    ("keep", "findable"): later("Keep {city} as the front: it gives you the better chance of a set later."),
    ("keep", "safe"): later("Keep {city} as the front: the next player is less likely to ask you for it."),
    ("keep", "either"): later("Keep {city} as the front: neither side makes a pair, so either will do."),
    ("discard", "chance"): later("Discard {city}: this is just a lucky dip."),
    ("discard", "spare"): later("Discard {city}: it is the card that you need least."),
}
_INSTEAD = {
    "ask": later("In the game, {who} asked {whom} for {region}."),
    "draw": later("In the game, {who} drew a card."),
    "discard": later("In the game, {who} discarded {city}."),
}
_REFUSALS = {
    "start_turn_first": later("Draw a card first."),
    "discard_first": later("First discard a card."),
    "keep_first": later("First choose the front of the card that you drew."),
    "arrange_off_turn": later("You can turn and sort your cards only when it is not your turn."),
    "not_the_drawn_card": later("That city is not on the card that you drew."),
    "ask_for_your_region": later("You can ask only for a region that is on one of your fronts."),
}
_ON_PAPER = (
    later("Deal 5 cards each to three players, 4 each to four, or 3 each to five or six."),
    later("Only fronts count. You may turn your cards over, but not on your own turn."),
    later("On your turn, either ask, play or swap."),
    later(
        "Ask a player for a region that is on one of your fronts. If they have it on a front, lay their card "
        "down with yours. If not, draw."
    ),
    later("Or play: lay down 2 or more cards of one region, or add to one of your sets. Then draw."),
    later("Or swap: draw a card, and then discard any card."),
    later("Whenever you draw, choose which side is the front."),
    later("The round ends when both piles are empty. Each card in your sets scores 1 point."),
)

FISH_WORDS = Words(
    on_paper=_ON_PAPER,
    names=NAMES,
    own_deeds=frozenset({"played_and_drew", "missed", "caught"}),
    tellings=_TELLINGS,
    refusals=_REFUSALS,
    instead=_INSTEAD,
    quiet={"keep": later("{who} chose the front of the new card.")},
    with_draw={"played": "played_and_drew", "missed": "missed"},
    reasons=_REASONS,
)
