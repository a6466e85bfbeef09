"""The controls of Cosmople-Fish."""

from dataclasses import dataclass, field

from cosmopolis_app.engine.fish.part import FishView
from cosmopolis_app.language.catalogue import Sentence, city, region
from cosmopolis_app.web.playing.controls import Action, ControlsMaker, Flag, Panel


@dataclass(frozen=True)
class Side:
    city: str
    hint: str
    closed: bool = False


@dataclass(frozen=True)
class Keeping:
    """The choice between the sides of a drawn card."""

    sides: list[Side] = field(default_factory=list)


class FishControls(ControlsMaker):
    view: FishView

    def waiting_advice(self) -> Sentence:
        if not self.view.hand:
            return self.say("Your hand is empty. You will draw a card on your turn.")
        if self.controls.lit:
            return self.say("Turn the lit card over: its back would make a pair.")
        return self.say("While you wait, pick a card and turn it over to make pairs.")

    def wait(self) -> None:
        if self.table.aids.beginner:
            self._light_turns()
        super().wait()

    def _light_turns(self) -> None:
        """Lights a card whose front matches nothing, but whose back would. One at a time is enough."""

        def matching(cities: list[str]) -> set[str]:
            return {city for ways in self.rules.groups(self.view, cities) for way in ways for city in way}

        fronts = [card.front for card in self.view.hand]
        matched = matching(fronts)
        spare = [card for card in self.view.hand if card.front not in matched]
        for card in spare:
            others = [front for front in fronts if front != card.front]
            if card.back in matching([*others, *(each.back for each in spare)]):
                self.controls.lit[str(card.key)] = Flag(self.text("Turn to pair"), by_back=True)
                return

    def draw_button(self, *, main: bool = False) -> Action:
        label = self.text("Draw and discard") if self.view.hand else self.text("Draw")
        return self.pile_button(label, self.legal("draw")[0], main=main)

    def choose(self) -> None:
        hand, controls = self.view.hand, self.controls
        controls.standing = self.say("Backs are hidden on your turn")
        controls.combine = True
        self.offer_plays([card.front for card in hand])
        askable = {move.region for move in self.legal("ask")}
        if controls.groups:
            say = self.say("Tap lit cards to play them, or any card to ask for its region.")
        elif askable:
            say = self.say("Tap one of your cards to ask a player for its region.")
        else:
            say = self.say("You have nothing to ask for, so draw a card.")
        self.panels[""] = Panel(say, [self.draw_button(main=not askable)])
        actions = [self.cancel(), self.draw_button()]
        for card in hand:
            wanted = self.view.deck.region_of[card.front]
            if str(card.key) in controls.lit:
                say = self.say("{advice}, or ask a player for it.", advice=self.play_advice(card))
            elif wanted in askable:
                say = self.say("Choose a player to ask for {region}", region=region(wanted))
            else:
                say = self.say("Your {region} set is full. Tap another card, or draw.", region=region(wanted))
            aim = {"do": "ask", "region": wanted} if wanted in askable else None
            self.panels[str(card.key)] = Panel(say, actions, aim=aim)

    def finish_turn(self) -> None:
        self.controls.standing = self.say("Backs are hidden on your turn")
        if self.view.step == "discard":
            self.panels[""] = Panel(self.say("Tap the card that you want to discard."))
            for card, move in zip(self.view.hand, self.legal("discard"), strict=True):
                self.offer_discard(card, move, [])
            return
        self.panels[""] = Panel(self.say("Tap the side of your new card that you want as its front."))
        sides = [Side(move.city, self._match_for(move.city)) for move in self.legal("keep")]
        self.controls.own["fish"] = Keeping(sides)

    def _match_for(self, side: str) -> str:
        region_of = self.view.deck.region_of
        if not self.rules.groups(self.view, [side]):
            for card in self.view.hand:
                if region_of[card.front] == region_of[side] and self.rules.groups(
                    self.view, [side, card.front]
                ):
                    return self.text("Pairs with your {city}", city=city(card.front))
            return self.text("No match yet")
        return self.text("Fits your set")
