"""What the table shows of Region Rummy besides its controls."""

from dataclasses import replace

from cosmopolis_app.engine.moves import Event, Move
from cosmopolis_app.engine.rummy.part import RummyView
from cosmopolis_app.engine.rummy.rules import MOST_TURNS
from cosmopolis_app.language.catalogue import Language
from cosmopolis_app.web.games.rummy.controls import RummyControls, Trading
from cosmopolis_app.web.playing.fields import Bubble
from cosmopolis_app.web.playing.presenter import GamePresenter


class RummyPresenter(GamePresenter):
    controls = RummyControls
    turn_events = frozenset({"played", "discarded", "called"})
    new_card_step = "discard"

    def progress(self, language: Language, view: RummyView) -> str:
        return language.text("turn {n} of {most}", n=min(min(view.turns) + 1, MOST_TURNS), most=MOST_TURNS)

    def done(self, view: RummyView) -> float:
        taken = sum(view.turns)
        return taken / (
            MOST_TURNS * view.players if view.part.caller is None else taken + view.part.turns_left
        )

    def stage(self, language: Language, view: RummyView) -> str:
        if view.part.caller is None:
            return super().stage(language, view)
        return language.count("{n} turn left", "{n} turns left", view.part.turns_left)

    def badge(self, language: Language, view: RummyView, seat: int) -> str:
        return language.text("Called") if view.part.caller == seat else ""

    def bubbles(self, language: Language, event: Event, n: int) -> list[Bubble]:
        return [Bubble(n, event.seat, language.say("I call the end!"))] if event.kind == "called" else []

    def newest_city(self, view: RummyView, event: Event) -> str:
        if event.kind == "traded" and view.seat in (event.seat, event.whom):
            return event.cities[event.seat == view.seat]
        return super().newest_city(view, event)

    def narrowed(self, own: Trading, move: Move) -> Trading:
        return replace(own, partners=[move.whom], only_region=move.region)
