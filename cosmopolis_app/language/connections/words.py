"""The events, advice and refusals of Connections."""

from cosmopolis_app.language.catalogue import later
from cosmopolis_app.language.connections.names import NAMES
from cosmopolis_app.language.words import Words

_TELLINGS = {
    "started": (later("{who} started a network: {cities}."), later("{you} started a network: {cities}.")),
    "linked": (
        later("{who} linked a network in {region} through {first}."),
        later("{you} linked your network in {region} through {first}."),
    ),
    "extended": (later("{who} added {first} to a network."), later("{you} added {first} to a network.")),
    "joined": (
        later("{who} played {first}, and is now the partner of {whom}."),
        later("{you} played {first}, and are now the partner of {whom}."),
        later("{who} played {first}, and is now your partner."),
    ),
    "invited": (
        later("{who} invited {whom} to the network through {first}."),
        later("{you} invited {whom} to your network through {first}."),
        later("{who} invited you to the network through {first}."),
    ),
    "took": (later("{who} took {first} from the discards."), later("{you} took {first} from the discards.")),
    "ended_by_tokens": (later("The round ended with the last lap after the 12th token."),),
    "ended_no_cards": (later("The round ended when both piles were empty."),),
    "ended_all_turns": (later("The round ended when everyone had had 15 turns."),),
}
_REASONS = {
    ("face", "bait"): later("Turn {city} to the front: with {clue} in sight, you may get an invitation."),
    ("play", "can_link"): later("Play {cities}: you hold {clue}, which can link them next."),
    ("add", "chance"): later("Add {city}: this is just a lucky dip."),
    ("add", "point"): later("Add {city}: every token on the map scores."),
    ("add", "double"): later("Add {city}: that network has a partner, so the token scores 2."),
    ("add", "link"): later("Link through {city}: then you can add more cities, and invite a partner."),
    ("add", "link_seen"): later("Link through {city}: {whom} holds {clue}, and could be your partner."),
    ("add", "join"): later("Join {whom} with {city}: your tokens there will score 2 each."),
    ("draw", "chance"): later("Draw a card: this is just a lucky dip."),
    ("draw", "no_play"): later("Draw a card: you have nothing to play yet."),
    ("draw", "too_generous"): later("Draw a card: joining would give {whom} more than it gives you."),
    ("draw", "better_use"): later("Draw a card: your cards and tokens can score more later."),
    ("discard", "chance"): later("Discard {city}: this is just a lucky dip."),
    ("discard", "spare"): later("Discard {city}: it is the card that you need least."),
    ("take", "chance"): later("Take a card from either pile: this is just a lucky dip."),
    ("take", "discards"): later("Take {clue} from the discards: it fits your cards."),
    ("take", "fresh"): later("Take the top card of the draw pile: the discards have nothing better."),
    ("invite", "chance"): later("Invite {whom}: this is just a lucky dip."),
    ("invite", "seen"): later("Invite {whom}: they hold {clue}, which would join your network."),
    ("invite", "likely"): later("Invite {whom}: they may hold a city that would join your network."),
    ("invite", "no_rival"): later("Invite {whom}: they hold {clue}, and are not your closest rival."),
}
_INSTEAD = {
    "draw": later("In the game, {who} drew a card."),
    "discard": later("In the game, {who} discarded {city}."),
    "add": later("In the game, {who} added {city}."),
}
_REFUSALS = {
    "start_turn_first": later("Draw a card first."),
    "discard_first": later("First discard a card."),
    "take_first": later("First take a card from one of the piles."),
    "three_of_a_region": later("A network starts with exactly 3 cities of one region."),
    "too_few_tokens": later("You don’t have enough tokens left for that."),
    "no_such_network": later("There is no such network."),
    "not_invited": later("You are not invited to that network."),
    "not_your_network": later("Only the player who started a network can invite someone to it."),
    "has_partner": later("That network already has a partner."),
    "one_link": later("That network already has its linking city."),
    "link_first": later("That network needs a linking city first."),
    "link_elsewhere": later("That linking city does not belong to the network’s region."),
    "join_from_afar": later("To join, play a city from one of the link’s other regions."),
    "not_of_the_link": later("That city is in none of the link’s regions."),
    "no_such_pile": later("There is no such pile."),
    "no_discards": later("There are no discards to take."),
    "record_half_a_link": later("the deck of rounds[{round}] pairs {down} with {up}, and only one is a link"),
}
_ON_PAPER = (
    later(
        "Shuffle in the 13 white linking cards. Deal 8 cards each to three players, 7 to four, 6 to five, "
        "or 5 to six. Everyone needs 12 tokens, and puts one on the map for each card played."
    ),
    later("You may use either side of a card, and turn cards over at any time."),
    later(
        "On your turn, either draw a card and discard one, or play and then take the top card of either pile."
    ),
    later("Start a network with exactly 3 cards of one region. Later, add one linking city of that region."),
    later("Once it is linked, add cities of any of the link’s regions, one in a turn."),
    later(
        "At any time, invite one player to your linked network. They become its partner by adding a city "
        "of one of the link’s other regions."
    ),
    later(
        "Networks are not sets: they may grow to any size, and you may have several in one region. Each "
        "keeps its one partner. If both piles run out, the round is over."
    ),
    later(
        "After someone’s 12th token, or 15 turns each, the dealer has the last turn. A token scores 1, or "
        "2 in a network with a partner. This ending and this scoring are our own rulings."
    ),
)

CONNECTIONS_WORDS = Words(
    on_paper=_ON_PAPER,
    names=NAMES,
    own_deeds=frozenset({"started", "linked", "extended", "joined", "invited", "took"}),
    tellings=_TELLINGS,
    refusals=_REFUSALS,
    instead=_INSTEAD,
    # The card that is taken from the draw pile after a play needs no line of its own.
    with_draw={kind: kind for kind in ("started", "linked", "extended", "joined")},
    score_lines={
        "alone": later("No partner: 1 point a token"),
        "partnered": later("With {whom}: 2 points a token"),
    },
    reasons=_REASONS,
)
