"""`random` in Region Rummy."""

from collections.abc import Iterable
from random import Random

from cosmopolis_app.bots import chance
from cosmopolis_app.bots.reasoning import Advice
from cosmopolis_app.bots.rummy.manners import Manners
from cosmopolis_app.engine.moves import Event, Move
from cosmopolis_app.engine.rummy.part import RummyView
from cosmopolis_app.engine.rummy.trading import unanswered


def _any_offer(view: RummyView, history: Iterable[Event], rng: Random) -> Move | None:
    """Picks each part by itself: there are hundreds of offers to list."""
    seat = view.seat
    assert seat is not None
    manners = Manners(seat, history)
    if not view.hand or not (partners := manners.partners(view)):
        return None
    whom, card = rng.choice(partners), rng.choice(view.hand)
    regions = [region for region in view.deck.regions if manners.may_ask(whom, region)]
    return Move(seat, "offer", whom, rng.choice(card[1:]), rng.choice(regions)) if regions else None


def at_random(view: RummyView, history: Iterable[Event], rng: Random) -> Advice:
    assert view.seat is not None
    due = ("accept", "decline") if view.part.offers and unanswered(view, view.seat) else ()
    return chance.at_random(view, history, rng, due, {"offer": _any_offer})
