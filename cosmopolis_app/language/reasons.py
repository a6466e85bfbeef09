"""Tells why a bot would make a move, in a child's words."""

from collections.abc import Sequence
from typing import NamedTuple

from cosmopolis_app.engine.moves import NOBODY, Move
from cosmopolis_app.language.catalogue import Language, Sentence, city, later, region, who


class Reason(NamedTuple):
    """What decided a move. The other fields are the evidence, where the move itself doesn't name it."""

    kind: str
    city: str = ""
    region: str = ""
    whom: int = NOBODY


# By the kind of move, which is "" for none, and then by the kind of reason. {clue} is the reason's city.
REASONS: dict[str, dict[str, str]] = {
    "": {
        "content": later("Wait: there is nothing that you need to do just now."),
        "over": later("There is no move to make: this round is over."),
    },
    "ready": {"content": later("Say that you are ready: there is nothing more that you need to arrange.")},
    "face": {
        "chance": later("Turn {city} to the front: this is just a lucky dip."),
        "set": later("Turn {city} to the front: then you can put it in a set of {region}."),
        "to_ask": later("Turn {city} to the front: then you can ask {whom} for {region}."),
        "to_save": later("Turn {city} to the front: that saves {clue} for asking another time."),
        "to_hide": later("Turn {city} to the front: that hides {clue} from {whom}, until you need it."),
        "widow": later("Turn {city} to the front: two fronts of one region would cost you 2 points."),
    },
    "sort": {"chance": later("Put your cards in the order {cities}: this is just a lucky dip.")},
    "ask": {
        "chance": later("Ask {whom} for {region}: this is just a lucky dip."),
        "turned": later("Ask {whom} for {region}: you saw them turn {clue} to the front."),
        "seen": later("Ask {whom} for {region}: you saw {clue} on a card that they now hold."),
        "asked": later("Ask {whom} for {region}: they asked for it, so they had it on a front."),
        "likely": later("Ask {whom} for {region}: from what you have seen, it is your best guess."),
    },
    "play": {
        "chance": later("Play {cities}: this is just a lucky dip."),
        "points": later("Play {cities}: cards only score once they are on the table."),
        "last_turns": later("Play {cities}: the round is nearly over, and cards in your hand score nothing."),
    },
    "draw": {
        "chance": later("Draw a card: this is just a lucky dip."),
        "no_play": later("Draw a card: you have nothing to play yet."),
        "top_card": later("Draw a card: {clue} is on top of the pile, and it fits your cards."),
        "bigger_set": later("Draw a card: there is still time to make better sets before you play them."),
    },
    "keep": {
        "chance": later("Keep {city} as the front: this is just a lucky dip."),
        "fits": later("Keep {city} as the front: it goes with your other cards of {region}."),
        "findable": later("Keep {city} as the front: it gives you the better chance of a set later."),
        "safe": later("Keep {city} as the front: the next player is less likely to ask you for it."),
        "either": later("Keep {city} as the front: neither side makes a pair, so either will do."),
    },
    "discard": {
        "chance": later("Discard {city}: this is just a lucky dip."),
        "spare": later("Discard {city}: it is the card that you need least."),
    },
    "call": {
        "chance": later("Call the end: this is just a lucky dip."),
        "ahead": later("Call the end: you have the most points on the table."),
        "best_score": later("Call the end: your score can’t get any higher, but other scores might."),
    },
    "offer": {
        "chance": later("Offer {whom} {city} for a city in {region}: this is just a lucky dip."),
        "seen": later("Offer {whom} {city} for a city in {region}: they hold {clue}, which would help you."),
        "likely": later("Offer {whom} {city} for a city in {region}: they may have one, and you need it."),
    },
    "accept": {
        "chance": later("Accept, and give {whom} {city}: this is just a lucky dip."),
        "helps": later("Accept, and give {whom} {city}: {clue} fits your cards better."),
    },
    "decline": {
        "chance": later("Say no to {whom}: this is just a lucky dip."),
        "no_gain": later("Say no to {whom}: you have no card to swap that would leave you better off."),
    },
    "withdraw": {
        "chance": later("Take your offer back: this is just a lucky dip."),
        "unanswered": later("Take your offer back: {whom} has had plenty of time to answer."),
        "no_gain": later("Take your offer back: that swap would no longer help you."),
    },
}


def about_move(
    language: Language, message: str, move: Move, names: Sequence[str], clue: str = ""
) -> Sentence:
    return language.say(
        message,
        who=who(names[move.seat]) if move.seat != NOBODY else "",
        whom=who(names[move.whom]) if move.whom != NOBODY else "",
        city=city(move.city),
        cities=language.listing([city(city_id) for city_id in move.cities]),
        region=region(move.region),
        clue=city(clue),
    )


def why(language: Language, move: Move | None, reason: Reason, names: Sequence[str]) -> Sentence:
    move = move or Move(NOBODY, "")
    whom = reason.whom if move.whom == NOBODY else move.whom
    in_full = move._replace(whom=whom, region=move.region or reason.region)
    return about_move(language, REASONS[move.do][reason.kind], in_full, names, reason.city)
