"""What the table shows of Connections besides its controls."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from cosmopolis_app.engine.connections import fitting
from cosmopolis_app.engine.connections.part import TOKENS, ConnectionsView, Network
from cosmopolis_app.engine.connections.rules import MOST_TURNS, last_lap
from cosmopolis_app.engine.moves import NOBODY, Event, Move
from cosmopolis_app.language.catalogue import Language, city, later, region, who
from cosmopolis_app.store.models import Placing
from cosmopolis_app.web.games.connections.controls import ConnectionsControls
from cosmopolis_app.web.playing.fields import Bubble, ShownSet, shown_cards
from cosmopolis_app.web.playing.presenter import GamePresenter


@dataclass(frozen=True)
class ShownNetwork:
    owner: int
    partner: int  # or NOBODY
    invited: int
    link: str
    far: list[str]  # the regions that its link leads to
    cities: list[str]
    seats: list[int]  # whose token stands on each
    about: str


@dataclass(frozen=True)
class Layout:
    networks: list[ShownNetwork] = field(default_factory=list)
    tokens: list[int] = field(default_factory=list)  # that each seat has left


def _about(language: Language, view: ConnectionsView, network: Network, names: Sequence[str]) -> str:
    owner, text = who(names[network.owner]), language.text
    if not network.link:
        return text("{owner} started this network. It has no link yet.", owner=owner)
    far = language.listing(list(map(region, fitting.far_regions(view.deck, network))))
    linked = text("{owner} linked it to {far} through {link}.", owner=owner, far=far, link=city(network.link))
    if network.partner is not None:
        return (
            f"{linked} {text('{name} is the partner, so each token scores 2.', name=names[network.partner])}"
        )
    if network.invited is not None:
        return f"{linked} {text('{name} is invited.', name=names[network.invited])}"
    return f"{linked} {text('Nobody is invited yet.')}"


class ConnectionsPresenter(GamePresenter):
    controls = ConnectionsControls
    turn_events = frozenset({"started", "linked", "extended", "joined", "discarded"})
    new_card_step = "discard"
    on_map = True
    set_words = later("Networks"), later("No networks yet")

    def progress(self, language: Language, view: ConnectionsView) -> str:
        return language.text("turn {n} of {most}", n=min(min(view.turns) + 1, MOST_TURNS), most=MOST_TURNS)

    def done(self, view: ConnectionsView) -> float:
        fewest = min(map(view.part.tokens_left, range(view.players)))
        return max(sum(view.turns) / (MOST_TURNS * view.players), 1 - (fewest + 1) / (TOKENS + 1))

    def stage(self, language: Language, view: ConnectionsView) -> str:
        return language.text("last lap") if last_lap(view) else self.progress(language, view)

    def sets(self, view: ConnectionsView, seat: int) -> list[ShownSet]:
        return [
            ShownSet(each.region, shown_cards(card for card in each.cards if card.front in own), number)
            for number, each in enumerate(view.part.networks)
            if (own := each.cities_of(seat))
        ]

    def layout(self, language: Language, view: ConnectionsView, names: Sequence[str]) -> Layout:
        networks = [
            ShownNetwork(
                owner=each.owner,
                partner=NOBODY if each.partner is None else each.partner,
                invited=NOBODY if each.invited is None else each.invited,
                link=each.link,
                far=fitting.far_regions(view.deck, each),
                cities=[card.front for card in each.cards],
                seats=list(each.seats),
                about=_about(language, view, each, names),
            )
            for each in view.part.networks
        ]
        return Layout(networks, list(map(view.part.tokens_left, range(view.players))))

    def bubbles(self, language: Language, event: Event, n: int) -> list[Bubble]:
        return [Bubble(n, event.seat, language.say("I’m in!"))] if event.kind == "joined" else []

    def newest_city(self, view: ConnectionsView, event: Event) -> str:
        taken = event.kind == "took" and event.seat == view.seat
        return event.cities[0] if taken else super().newest_city(view, event)

    def narrowed(self, own: Placing, move: Move) -> Placing:
        return own
