"""What the table shows of Cosmople-Fish besides its controls."""

from dataclasses import replace

from cosmopolis_app.engine.fish.part import FishView
from cosmopolis_app.engine.fish.rules import Fish
from cosmopolis_app.engine.moves import Event, Move
from cosmopolis_app.language.catalogue import Language, city, region
from cosmopolis_app.web.games.fish.controls import FishControls, Keeping
from cosmopolis_app.web.playing.fields import Bubble
from cosmopolis_app.web.playing.presenter import GamePresenter


class FishPresenter(GamePresenter):
    controls = FishControls
    turn_events = frozenset({"caught", "missed", "played", "discarded"})
    new_card_step = "discard"

    def progress(self, language: Language, view: FishView) -> str:
        return language.count("{n} card left", "{n} cards left", view.draw_pile.size + view.discard_pile.size)

    def done(self, view: FishView) -> float:
        undealt = len(view.deck.cities) // 2 - view.players * Fish.hand_sizes[view.players]
        return max(0, 1 - (view.draw_pile.size + view.discard_pile.size) / undealt)

    def bubbles(self, language: Language, event: Event, n: int) -> list[Bubble]:
        if event.kind not in ("caught", "missed"):
            return []
        say = language.say
        answer = say("Here’s {city}!", city=city(event.cities[0])) if event.cities else say("No. Go fish!")
        return [
            Bubble(n, event.seat, say("Any {region}?", region=region(event.region))),
            Bubble(n, event.whom, answer, True),
        ]

    def drawn_key(self, view: FishView) -> int:
        return view.part.drawn.key if view.part.drawn and view.on_turn else -1

    def narrowed(self, own: Keeping, move: Move) -> Keeping:
        return Keeping([replace(side, closed=side.city != move.city) for side in own.sides])
