"""The events, advice and refusals of Region Rummy."""

from cosmopolis_app.language.catalogue import later
from cosmopolis_app.language.rummy.names import NAMES
from cosmopolis_app.language.words import Words

_TELLINGS = {
    "set_returned": (
        later("{who} took the rest of the {region} set back into their hand."),
        later("{you} took the rest of your {region} set back into your hand."),
    ),
    "called": (
        later("{who} called the end: two more turns for everyone else."),
        later("{you} called the end: two more turns for everyone else."),
    ),
    "offered": (
        later("{who} offered {whom} a trade."),
        later("{you} offered {whom} {first} for a card of {region}."),
        later("{who} offered you {first} for a card of {region}."),
    ),
    "accepted": (
        later("{whom} accepted the offer from {who}."),
        later("{whom} accepted your offer."),
        later("You accepted the offer from {who}."),
    ),
    "declined": (
        later("{whom} said no to the offer from {who}."),
        later("{whom} said no to your offer."),
        later("You said no to the offer from {who}."),
    ),
    "withdrawn": (
        later("{who} took back the offer to {whom}."),
        later("{you} took back your offer."),
        later("{who} took back the offer to you."),
    ),
    "lapsed": (
        later("The offer from {who} to {whom} is off."),
        later("Your offer to {whom} is off."),
        later("The offer from {who} is off."),
    ),
    "offer_closed": (later("The offer from {who} to {whom} is off."),),
    "traded": (
        later("{who} and {whom} swapped cards."),
        later("{you} gave {whom} {first}, and got {last}."),
        later("{you} gave {who} {last}, and got {first}."),
    ),
    "ended_by_call": (later("The round ended when everyone had had their two turns after the call."),),
    "ended_all_turns": (later("The round ended when everyone had had 15 turns."),),
}
_REASONS = {
    ("face", "widow"): later("Turn {city} to the front: two fronts of one region would cost you 2 points."),
    ("draw", "chance"): later("Draw a card: this is just a lucky dip."),
    ("draw", "no_play"): later("Draw a card: you have nothing to play yet."),
    ("draw", "top_card"): later("Draw a card: {clue} is on top of the pile, and it fits your cards."),
    ("draw", "bigger_set"): later(
        "Draw a card: there is still time to make better sets before you play them."
    ),
    ("discard", "chance"): later("Discard {city}: this is just a lucky dip."),
    ("discard", "spare"): later("Discard {city}: it is the card that you need least."),
    ("call", "chance"): later("Call the end: this is just a lucky dip."),
    ("call", "ahead"): later("Call the end: you have the most points on the table."),
    ("call", "best_score"): later("Call the end: your score can’t get any higher, but other scores might."),
    ("offer", "chance"): later("Offer {whom} {city} for a card of {region}: this is just a lucky dip."),
    ("offer", "seen"): later(
        "Offer {whom} {city} for a card of {region}: they hold one, and it would help you."
    ),
    ("offer", "likely"): later(
        "Offer {whom} {city} for a card of {region}: they may have one, and you need it."
    ),
    ("accept", "chance"): later("Accept, and give {whom} {city}: this is just a lucky dip."),
    ("accept", "helps"): later("Accept, and give {whom} {city}: {clue} fits your cards better."),
    ("decline", "chance"): later("Say no to {whom}: this is just a lucky dip."),
    ("decline", "no_gain"): later(
        "Say no to {whom}: you have no card to swap that would leave you better off."
    ),
    ("withdraw", "chance"): later("Take your offer back: this is just a lucky dip."),
    ("withdraw", "unanswered"): later("Take your offer back: {whom} has had plenty of time to answer."),
    ("withdraw", "no_gain"): later("Take your offer back: that swap would no longer help you."),
}
_INSTEAD = {
    "draw": later("In the game, {who} drew a card."),
    "discard": later("In the game, {who} discarded {city}."),
    "decline": later("In the game, {who} said no."),
}
_REFUSALS = {
    "start_turn_first": later("Draw a card first."),
    "discard_first": later("First discard a card."),
    "one_region_a_turn": later("You can play only one region in a turn."),
    "too_early_to_call": later("You can call the end once everyone has had six turns."),
    "already_called": later("Someone has already called the end."),
    "no_call_after_bell": later("Nobody can call after the bell."),
    "trade_off_turn": later("You can trade only when it is not your turn."),
    "caller_cannot_trade": later("The player who called the end cannot trade."),
    "no_such_offer": later("That offer is no longer open."),
    "wrong_region_for_offer": later("That city is not in the region that the offer asks for."),
}
_ON_PAPER = (
    later("Deal 8 cards each to three players, 7 each to four, or 6 each to five."),
    later("You may use either side of a card, and turn cards over at any time."),
    later(
        "On your turn, either draw a card and discard one, or lay down cards of one region without drawing."
    ),
    later("A new set needs 3 cards. You may add single cards to your own sets."),
    later("Two players may trade one card each, while it is not the turn of either."),
    later(
        "Once everyone has had 6 turns, you may use your turn to call the end. Everyone else then takes two "
        "more turns. Without a call, stop after 15 turns each."
    ),
    later("Sets of 3, 4 and 5 score 3, 6 and 10. Each two fronts of one region left in your hand cost 2."),
)

RUMMY_WORDS = Words(
    on_paper=_ON_PAPER,
    names=NAMES,
    own_deeds=frozenset({"set_returned"}),
    tellings=_TELLINGS,
    refusals=_REFUSALS,
    instead=_INSTEAD,
    score_lines={"widow": later("A widow: two fronts alike")},
    reasons=_REASONS,
)
