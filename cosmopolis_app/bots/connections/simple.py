"""`easy` plays whatever it can. `medium` puts its plays in order, and invites by the backs in sight."""

from collections.abc import Iterable, Iterator
from random import Random

from cosmopolis_app.bots.reasoning import BY_CHANCE, WAIT, Advice
from cosmopolis_app.engine.cards import Card
from cosmopolis_app.engine.connections import fitting
from cosmopolis_app.engine.connections.fitting import DISCARD_PILE, DRAW_PILE
from cosmopolis_app.engine.connections.part import ConnectionsView, Network
from cosmopolis_app.engine.games import GAMES
from cosmopolis_app.engine.moves import Event, Move
from cosmopolis_app.language.reasons import Reason

RULES = GAMES["connections"]


def open_networks(view: ConnectionsView, seat: int) -> Iterator[tuple[int, Network]]:
    """Those to which the seat may invite someone."""
    return ((n, each) for n, each in enumerate(view.part.networks) if not fitting.closed(each, seat))


def played_for(view: ConnectionsView, move: Move) -> Reason:
    """The plain reason for a play."""
    if move.do == "play":
        return Reason("points")
    network = view.part.networks[fitting.number_in(move)]
    if move.seat == network.invited:
        return Reason("join", whom=network.owner)
    return Reason("link" if not network.link else "point" if network.partner is None else "double")


def easy(view: ConnectionsView, history: Iterable[Event], rng: Random) -> Advice:
    seat = view.seat
    assert seat is not None
    for number, network in open_networks(view, seat):
        if network.invited is None:
            return Advice(fitting.invite(seat, number, rng.choice(view.others)), BY_CHANCE)
    if not view.on_turn:
        return WAIT
    if view.step == "refill":
        return Advice(fitting.take(seat, DRAW_PILE), BY_CHANCE)
    if view.step == "discard":
        return Advice(Move(seat, "discard", city=rng.choice(view.hand).front), BY_CHANCE)
    if plays := RULES.legal_moves(view, "play", "add"):
        move = rng.choice(plays)
        return Advice(move, played_for(view, move))
    return Advice(Move(seat, "draw"), Reason("no_play"))


def _use(view: ConnectionsView, seat: int, city: str, card: Card | None = None) -> int:
    """Roughly how much the seat needs the city, beside the rest of its hand."""
    deck = view.deck
    if any(not fitting.misfit(deck, network, seat, city) for network in view.part.networks):
        return 3
    alike = [deck.region_of[side] for other in view.hand if other != card for side in other[1:]]
    if city in deck.links:
        return int(any(alike.count(region) > 1 for region in deck.links[city]))
    return min(alike.count(deck.region_of[city]), 2)


def _invitation(view: ConnectionsView, seat: int) -> Advice | None:
    for number, network in open_networks(view, seat):
        far = fitting.far_regions(view.deck, network)
        holders = {
            other: card.back
            for other in view.others
            for card in view.hands[other]
            if view.deck.region_of[card.back] in far
        }
        if holders and network.invited not in holders:
            whom = next(iter(holders))
            return Advice(fitting.invite(seat, number, whom), Reason("seen", holders[whom]))
        if network.invited is None:
            return Advice(fitting.invite(seat, number, view.others[0]), Reason("likely"))
    return None


def medium(view: ConnectionsView, history: Iterable[Event], rng: Random) -> Advice:
    seat = view.seat
    assert seat is not None
    if not view.on_turn:
        return WAIT
    if invitation := _invitation(view, seat):
        return invitation
    if view.step == "refill":
        if (top := view.discard_pile.top) and _use(view, seat, top) > 1:
            return Advice(fitting.take(seat, DISCARD_PILE), Reason("discards", top))
        return Advice(fitting.take(seat, DRAW_PILE), Reason("fresh"))
    if view.step == "discard":
        spare = min(view.hand, key=lambda card: sum(_use(view, seat, side, card) ** 2 for side in card[1:]))
        return Advice(Move(seat, "discard", city=spare.front), Reason("spare"))
    plays = [Advice(move, played_for(view, move)) for move in RULES.legal_moves(view, "play", "add")]
    order = ("link", "join", "points", "double", "point")
    draw = Advice(Move(seat, "draw"), Reason("no_play"))
    return min(plays, key=lambda play: order.index(play.reason.kind), default=draw)
