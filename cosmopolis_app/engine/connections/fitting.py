"""Which city a seat may add to which network, and the moves that name a network or a pile."""

from cosmopolis_app.atlas.decks import Deck
from cosmopolis_app.engine.connections.part import Network
from cosmopolis_app.engine.moves import Move

DRAW_PILE, DISCARD_PILE = "draw", "discard"


def add(seat: int, network: int, city: str) -> Move:
    return Move(seat, "add", city=city, more=(("network", network),))


def invite(seat: int, network: int, whom: int) -> Move:
    return Move(seat, "invite", whom, more=(("network", network),))


def take(seat: int, pile: str) -> Move:
    return Move(seat, "take", more=(("pile", pile),))


def number_in(move: Move) -> int:
    """Of the network that the move names."""
    return int(dict(move.more)["network"])


def far_regions(deck: Deck, network: Network) -> list[str]:
    """Those that its link leads to, of which a partner must bring a city."""
    return [region for region in deck.links.get(network.link, ()) if region != network.region]


def misfit(deck: Deck, network: Network, seat: int, city: str) -> str | None:
    """Why the seat may not add the city, if it may not."""
    if seat not in (network.owner, network.partner, network.invited):
        return "not_invited"
    if city in deck.links:
        if network.link:
            return "one_link"
        return None if network.region in deck.links[city] else "link_elsewhere"
    if not network.link:
        return "link_first"
    if seat == network.invited:
        return None if deck.region_of[city] in far_regions(deck, network) else "join_from_afar"
    return None if deck.region_of[city] in deck.links[network.link] else "not_of_the_link"


def closed(network: Network, seat: int) -> str | None:
    """Why the seat may invite nobody to it, if it may not."""
    if seat != network.owner:
        return "not_your_network"
    if network.partner is not None:
        return "has_partner"
    return None if network.link else "link_first"
