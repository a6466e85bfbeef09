"""Tells what happened in a round, for the log at the table and for `replay`."""

from collections.abc import Iterable, Sequence

from cosmopolis_app.engine.moves import NOBODY, Event
from cosmopolis_app.language.catalogue import Language, Sentence, city, later, region, who

LINES_IN_SIGHT = 4  # of the log, at the table
# For each kind of event: told of others, told to the one who did it, and told to the one it was done to.
# Arranging is left out: a log of turned cards would do the players' remembering for them.
_TELLINGS: dict[str, tuple[str, ...]] = {
    "drew": (later("{who} drew a card."), later("{you} drew a card.")),
    "discarded": (later("{who} drew, then discarded {first}."), later("{you} drew, then discarded {first}.")),
    "played": (later("{who} played {cities}."), later("{you} played {cities}.")),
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
        later("{you} offered {whom} {first} for a city in {region}."),
        later("{who} offered you {first} for a city in {region}."),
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
    "pile_turned": (later("The discards were turned over to make a new draw pile."),),
    "bell": (later("The bell rang: this is the last lap."),),
    "ended_out_of_cards": (later("The round ended when the cards ran out."),),
    "ended_idle": (later("The round ended after three laps of only drawing and discarding."),),
    "ended_by_bell": (later("The round ended with the last lap after the bell."),),
    "ended_by_call": (later("The round ended when everyone had had their two turns after the call."),),
    "ended_all_turns": (later("The round ended when everyone had had 15 turns."),),
}
_OWN_DEEDS = frozenset({"drew", "discarded", "played", "played_and_drew", "missed", "caught", "set_returned"})


def numbered(events: Iterable[Event]) -> dict[int, Event]:
    """One event for each line of the log, from 1. A turn's draw is folded into the rest of that turn."""
    told: dict[int, Event] = {}
    n = draw = 0
    for event in events:
        if event.kind not in _TELLINGS:
            continue
        last = told[n].kind if n and told[n].seat == event.seat else ""
        if event.kind == "drew" and last == "played":
            told[n] = told[n]._replace(kind="played_and_drew")
        elif not (event.kind == "drew" and last == "missed"):
            n += 1
            told[n] = event
            if event.kind == "drew":
                draw = n
            elif event.kind == "discarded":
                told.pop(draw, None)
    return told


def worth_telling(events: Iterable[Event]) -> list[Event]:
    return list(numbered(events).values())


def tell(language: Language, event: Event, names: Sequence[str], viewer: int | None) -> Sentence:
    tellings = _TELLINGS[event.kind]
    actor = names[event.seat] if event.seat != NOBODY else ""
    telling = tellings[1 if viewer == event.seat else 2 if viewer == event.whom else 0]
    if event.stand_in and event.kind in _OWN_DEEDS:
        own = viewer == event.seat
        actor = language.text("Your stand-in") if own else language.text("{name}’s stand-in", name=actor)
        telling = tellings[0] if own else telling
    cities = [city(city_id) for city_id in event.cities]
    return language.say(
        telling,
        who=who(actor),
        you=who(language.text("You")),
        whom=names[event.whom] if event.whom != NOBODY else "",
        region=region(event.region),
        cities=language.listing(cities),
        first=tuple(cities[:1]),
        last=tuple(cities[-1:]),
    )
