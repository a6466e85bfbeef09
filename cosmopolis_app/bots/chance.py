"""The `random` bot, for any game."""

from collections.abc import Iterable
from random import Random

from cosmopolis_app.atlas.cities import REGIONS
from cosmopolis_app.bots.reasoning import BY_CHANCE, WAIT, Advice
from cosmopolis_app.bots.rummy.manners import Manners
from cosmopolis_app.engine.games import GAMES
from cosmopolis_app.engine.moves import TURN_MOVES, Event, Move
from cosmopolis_app.engine.rummy.trading import unanswered
from cosmopolis_app.engine.view import View

_FREE_MOVES = 0.2  # the chance of one more move that it doesn't have to make
_ANSWERS = ("accept", "decline")
_OFF_TURN = {
    game: [do for do in rules.kinds if do not in {*TURN_MOVES, "ready", "bell"}]
    for game, rules in GAMES.items()
}
_TURN_STARTS = {
    game: [do for do in rules.kinds if do in TURN_MOVES - {"keep", "discard"}]
    for game, rules in GAMES.items()
}


def _any_offer(view: View, seat: int, history: Iterable[Event], rng: Random) -> Move | None:
    """Picks each part by itself: there are hundreds of offers to list."""
    manners = Manners(seat, history)
    if not view.hand or not (partners := manners.partners(view)):
        return None
    whom, card = rng.choice(partners), rng.choice(view.hand)
    regions = [region for region in REGIONS if manners.may_ask(whom, region)]
    return Move(seat, "offer", whom, rng.choice(card[1:]), rng.choice(regions)) if regions else None


def at_random(view: View, history: Iterable[Event], rng: Random) -> Advice:
    """Picks a kind of move, then a move of that kind: offers would otherwise outnumber all else."""
    rules, seat = GAMES[view.game], view.seat
    assert seat is not None
    if view.turn == seat:
        kinds = list(_TURN_STARTS[view.game]) if view.step == "choose" else [view.step]
    elif rng.random() < _FREE_MOVES:
        kinds = list(_OFF_TURN[view.game])
    else:
        kinds = list(_ANSWERS) if view.offers and unanswered(view, seat) else []
    while kinds:
        do = kinds.pop(int(rng.random() * len(kinds)))
        if do == "offer":
            if offer := _any_offer(view, seat, history, rng):
                return Advice(offer, BY_CHANCE)
        elif moves := rules.legal_moves(view, do):
            return Advice(rng.choice(moves), BY_CHANCE)
    return WAIT
