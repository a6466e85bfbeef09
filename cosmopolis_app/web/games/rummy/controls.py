"""The controls of Region Rummy."""

from dataclasses import dataclass, field

from cosmopolis_app.engine.cards import find
from cosmopolis_app.engine.moves import Move
from cosmopolis_app.engine.rummy import trading
from cosmopolis_app.engine.rummy.part import Offer, RummyView
from cosmopolis_app.engine.rummy.rules import MOST_TURNS, TURNS_AFTER_CALL, WIDOW_COST, widows
from cosmopolis_app.language.catalogue import Part, Sentence, city, region, who
from cosmopolis_app.language.names import number
from cosmopolis_app.web.playing.controls import Action, Controls, ControlsMaker, Note, Panel


@dataclass(frozen=True)
class Trading:
    """For the trade sheet, and the flags on widows."""

    offering: str = ""  # the decision that an offer answers
    partners: list[int] = field(default_factory=list)
    costly: list[int] = field(default_factory=list)  # the keys of cards that will cost points
    only_region: str = ""  # in a guide, the only one that may be wanted


class RummyControls(ControlsMaker):
    view: RummyView
    waiting_tools = ("sort", "face", "offer")

    def make(self) -> Controls:
        controls, seat = super().make(), self.view.seat
        if seat is not None and self.table.decisions:  # in a replay, a seat has none to make
            pairs = widows(self.view.deck, self.view.hand)
            controls.standing, controls.warning = self._standing(seat, pairs), self._warning(seat)
            paired = {city for pair in pairs for city in pair} if controls.warning else ()
            costly = [card.key for card in self.view.hand if card.front in paired]
            partners = trading.partners(self.view) if self.tools("offer") else []
            controls.own["rummy"] = Trading(
                self.table.decisions.answered_by(Move(seat, "offer")), partners, costly
            )
            # One at a time, so that a phone keeps room for the hand. The viewer's own offer comes first.
            offers = sorted(self.view.part.offers, key=lambda offer: (offer.seat != seat, not offer.answer))
            controls.notes = [note for offer in offers if (note := self._note(offer, seat))][:1]
        return controls

    def waiting_advice(self) -> Sentence:
        if not self.view.hand:
            return self.say("All your cards are in sets. There is nothing to do but wait.")
        if self.view.part.caller == self.view.seat:
            return self.say(
                "You called the end. You can still turn cards over so that no two fronts are alike."
            )
        return self.say("While you wait, pick a card to turn over or to trade.")

    def wait(self) -> None:
        super().wait()
        assert self.view.seat is not None
        if offers := trading.unanswered(self.view, self.view.seat):
            self._answer(offers[0])

    def choose(self) -> None:
        hand, controls = self.view.hand, self.controls
        self.offer_plays([side for card in hand for side in (card.front, card.back)])
        calls = self.legal("call")
        if controls.groups:
            say = self.say("Tap the lit cards to play them, or draw a card.")
        elif calls:
            say = self.say("Draw a card, or call the end if you think that you are ahead.")
        else:
            say = self.say("Draw a card. A set takes three of one region, on either side.")
        call = [Action(self.text("Call the end"), pick="call") for _ in calls]
        self.panels[""] = Panel(say, [*call, self.draw_button(main=not controls.groups)])
        for move in calls:
            self.panels["call"] = Panel(
                self.say("Call the end? You take no more turns, and everyone else takes two."),
                [Action(self.text("Not yet")), self.button(self.text("Yes, call"), move, main=True)],
                warns=True,
            )
        draw, tools = [self.draw_button(until_play=True)], self.tools("sort", "face")
        unlit = Panel(self.say("This card makes no set yet. You can turn it over, or draw."), draw, tools)
        for card in hand:
            self.panels[str(card.key)] = unlit
            if str(card.key) in controls.lit:
                self.panels[str(card.key)] = Panel(
                    self.say("{advice}.", advice=self.play_advice(card)), draw, tools
                )

    def finish_turn(self) -> None:
        view, discards = self.view, {move.city: move for move in self.legal("discard")}
        tools = self.tools("face")
        for card in view.hand:
            self.offer_discard(card, discards[card.front], tools)
        drew = next(event for event in reversed(self.table.history) if event.kind == "drew")
        if drawn := find(view.hand, drew.cities[0], either_side=True):
            self.controls.aside = drawn.key
        from_sets = (
            [Action(self.text("Discard from a set"), sheet=f"seat-{view.seat}")] if view.own_sets else []
        )
        self.panels[""] = Panel(self.say("You drew this card. Now tap any card to discard it."), from_sets)
        for of, cards in view.own_sets.items():
            if len(cards) == self.rules.smallest_set:
                say = self.say("The rest of your {region} set will return to your hand.", region=region(of))
            else:
                say = self.say("This will make your {region} set smaller.", region=region(of))
            for card in cards:
                self.offer_discard(card, discards[card.front], [], say)
                self.panels[str(card.key)].actions.insert(0, self.cancel())

    def draw_button(self, *, main: bool = False, until_play: bool = False) -> Action:
        move = self.legal("draw")[0]
        return self.pile_button(self.text("Draw and discard"), move, main=main, until_play=until_play)

    def _name(self, seat: int) -> Part:
        return who(self.table.players[seat].name)

    def _decline(self, offer: Offer) -> Action:
        move = next(move for move in self.legal("decline") if move.whom == offer.seat)
        return self.button(self.text("No thanks"), move)

    def _answer(self, offer: Offer) -> None:
        """The first offer takes the prompt over. Later ones queue in seat order."""
        self.controls.beside = offer.city
        accepts = [move for move in self.legal("accept") if move.whom == offer.seat]
        terms = {"who": self._name(offer.seat), "city": city(offer.city), "region": region(offer.region)}
        if accepts:
            say = self.say("{who} will give you {city} for any city in {region}", **terms)
        else:
            say = self.say("{who} offers {city} for a card of {region} but you have none.", **terms)
        decline = self._decline(offer)
        for name, panel in self.panels.items():
            # Ready has to wait for the answer: beside "No thanks" it would read as a yes.
            self.panels[name] = Panel(say, [decline], [tool for tool in panel.tools if tool != "sort"])
        for move in accepts:
            card = find(self.view.hand, move.city, either_side=True)
            assert card
            self.light(card, move.city, self.text("Tap to swap"))
            label = self.text("Swap {yours} for {theirs}", yours=city(move.city), theirs=city(offer.city))
            self.panels[str(card.key)] = Panel(say, [decline, self.button(label, move, main=True)])

    def _note(self, offer: Offer, seat: int) -> Note | None:
        if seat not in (offer.seat, offer.whom) or offer.city == self.controls.beside:
            return None
        other = self._name(offer.whom if offer.seat == seat else offer.seat)
        terms = {"who": other, "city": city(offer.city), "region": region(offer.region)}
        withdraw = [
            self.button(self.text("Take back"), m) for m in self.legal("withdraw") if offer.seat == seat
        ]
        if offer.answer:
            yours, theirs = (offer.city, offer.answer) if offer.seat == seat else (offer.answer, offer.city)
            say = self.say(
                "Agreed: your {yours} for {theirs}, once you and {who} are both off turn.",
                yours=city(yours),
                theirs=city(theirs),
                who=other,
            )
            return Note(say, withdraw)
        if offer.seat == seat:
            return Note(self.say("You offered {who} {city} for {region}", **terms), withdraw)
        if not self.view.on_turn:
            return None
        return Note(
            self.say("You can answer an offer from {who} after your turn.", who=other), [self._decline(offer)]
        )

    def _standing(self, seat: int, pairs: list[tuple[str, str]]) -> Sentence:
        marks = tuple(Part("mark", self.view.deck.region_of[first]) for first, _ in pairs)
        score, cost = who(number(self.rules.score(self.view, seat))), WIDOW_COST * len(marks)
        if not marks:
            return self.say("Score {score} · no widows", score=score)
        if len(marks) > 1:
            return self.say("Score {score} · widows {marks} cost {cost}", score=score, marks=marks, cost=cost)
        return self.say("Score {score} · widow {marks} costs {cost}", score=score, marks=marks, cost=cost)

    def _turns_left(self, seat: int) -> int:
        """The viewer's own, counting one that has begun, unless somebody calls."""
        view = self.view
        if view.turn is None:
            return MOST_TURNS
        order = [(view.turn + n) % view.players for n in range(view.players)]
        if view.part.caller is not None:
            return ([other for other in order if other != view.part.caller] * TURNS_AFTER_CALL)[
                : view.part.turns_left
            ].count(seat)
        if view.bell:
            return int(order.index(seat) <= order.index(view.dealer))
        return MOST_TURNS - view.turns[seat]

    def _warning(self, seat: int) -> str:
        left = self._turns_left(seat)
        if left > TURNS_AFTER_CALL:
            return ""
        if not left:
            return self.text("No turns left")
        return self.language.count("{n} turn left", "{n} turns left", left)
