"""The controls of Connections."""

from collections import Counter
from dataclasses import dataclass, field

from cosmopolis_app.engine.cards import Card, find
from cosmopolis_app.engine.connections import fitting
from cosmopolis_app.engine.connections.fitting import DISCARD_PILE, DRAW_PILE
from cosmopolis_app.engine.connections.part import ConnectionsView, Network
from cosmopolis_app.engine.connections.rules import last_lap
from cosmopolis_app.engine.moves import Move
from cosmopolis_app.engine.pins import OPEN
from cosmopolis_app.language.catalogue import Part, Sentence, city, later, region, who
from cosmopolis_app.web.playing.controls import Action, Controls, ControlsMaker, Note, Panel, entry_of


@dataclass(frozen=True)
class Reach:
    """Where a card can go, for the map."""

    key: int
    city: str
    network: int


@dataclass(frozen=True)
class Laying:
    reaches: list[Reach] = field(default_factory=list)


class ConnectionsControls(ControlsMaker):
    view: ConnectionsView
    new_set = later("Starts a network")

    def make(self) -> Controls:
        view, seat = self.view, self.view.seat
        # As on the viewer's turn, so that they can plan while they wait.
        self._adds = [] if seat is None else list(self.rules.moves_of_kind(view, seat, "add"))
        controls = super().make()
        if seat is None or not self.table.decisions or self.table.last_chance:
            return controls
        controls.standing = self.say(
            "Score {score} · {tokens}",
            score=who(str(self.rules.score(view, seat))),
            tokens=self.language.count("{n} token left", "{n} tokens left", view.part.tokens_left(seat)),
        )
        pins = self.table.pins
        if last_lap(view):
            controls.warning = self.text("Last lap")
        elif view.on_turn and pins.scored and OPEN in pins.of(self.table.round, seat).values():
            controls.warning = self.text("Tokens show once pinned")
        reaches = [Reach(self._card(move).key, move.city, fitting.number_in(move)) for move in self._adds]
        controls.own["connections"] = Laying(reaches)
        # One at a time, so that a phone keeps room for the hand.
        controls.notes = [*self._offer_invitations(seat), *self._invitations_to(seat)][:1]
        return controls

    def waiting_advice(self) -> Sentence:
        if not self.view.hand:
            return self.say("You have no cards. Watch the map while you wait.")
        return self.say("While you wait, pick a card to see where it can go.")

    def wait(self) -> None:
        super().wait()
        for move in self._adds:
            if move.seat == self._network(move).invited:
                self.light(self._card(move), move.city, self.text("Joins"), stays=True)
        for card in self.view.hand if self.view.step != "arrange" else ():
            if moves := self._adds_of(card):
                self.panels[str(card.key)].say = self.say("On your turn: {move}.", move=self._label(moves[0]))
            elif card.front in self.view.deck.links:
                self.panels[str(card.key)].say = self._about(card)

    def choose(self) -> None:
        view, controls = self.view, self.controls
        if self.legal("play"):
            self.offer_plays([side for card in view.hand for side in (card.front, card.back)])
        starts = {key for group in controls.groups for key in group.keys}
        for card in view.hand:
            moves = self._adds_of(card)
            if moves:
                controls.lit.pop(str(card.key), None)
            for move in moves:
                self.light(card, move.city, self._flag(move), stays=True)
            buttons = [self._add_button(move) for move in moves]
            if card.key in starts:
                group = next(group for group in controls.groups if card.key in group.keys)
                say = self.say("Tap two more {region} cards to start a network.", region=region(group.region))
            elif not moves or card.front in view.deck.links:
                say = self._about(card)
            else:
                say = self.say("The map shows where this card can go.")
            tools = [] if moves else self.tools("sort", "face")
            self.panels[str(card.key)] = Panel(say, buttons or [self._draw_button(until_play=True)], tools)
        if controls.lit:
            say = self.say("Tap a lit card to play it, or draw a card.")
        else:
            say = self.say("Draw a card. A network starts with three of one region, on either side.")
        self.panels[""] = Panel(say, [self._draw_button(main=not controls.lit)])

    def finish_turn(self) -> None:
        view, controls = self.view, self.controls
        if view.step == "discard":
            discards = {move.city: move for move in self.legal("discard")}
            for card in view.hand:
                self.offer_discard(card, discards[card.front], self.tools("face"))
            self.panels[""] = Panel(self.say("You drew a new card. Now tap any card to discard it."))
            return
        assert view.seat is not None
        fresh = self.pile_button(self.text("Take from the draw pile"), fitting.take(view.seat, DRAW_PILE))
        self.panels[""] = Panel(self.say("Now take a new card."), [fresh])
        if top := view.discard_pile.top:
            move = fitting.take(view.seat, DISCARD_PILE)
            controls.discards = entry_of(move)
            self.panels[""] = Panel(
                self.say("Now take the top card of either pile."),
                [self.button(self.text("Take {city}", city=city(top)), move), fresh],
            )
        else:
            fresh.main = True

    def _draw_button(self, *, main: bool = False, until_play: bool = False) -> Action:
        move = self.legal("draw")[0]
        return self.pile_button(self.text("Draw and discard"), move, main=main, until_play=until_play)

    def _card(self, move: Move) -> Card:
        card = find(self.view.hand, move.city, either_side=True)
        assert card
        return card

    def _network(self, move: Move) -> Network:
        return self.view.part.networks[fitting.number_in(move)]

    def _adds_of(self, card: Card) -> list[Move]:
        return [move for move in self._adds if move.city in (card.front, card.back)]

    def _name(self, seat: int) -> Part:
        return who(self.table.players[seat].name)

    def _flag(self, move: Move) -> str:
        network = self._network(move)
        if move.seat == network.invited:
            return self.text("Joins")
        return self.text("Extends") if network.link else self.text("Links")

    def _label(self, move: Move) -> str:
        network, named = self._network(move), city(move.city)
        if not network.link:
            return self.text("Link {other} through {city}", city=named, other=city(network.cards[0].front))
        owners = Counter(each.owner for each in self.view.part.networks if each.invited == move.seat)
        if move.seat == network.invited and owners[network.owner] == 1:
            return self.text("Join {who} with {city}", who=self._name(network.owner), city=named)
        return self.text("Add {city} to {link}", city=named, link=city(network.link))

    def _add_button(self, move: Move) -> Action:
        network = self._network(move)
        worth = 2 if move.seat == network.invited else network.worth
        label = f"{self._label(move)} +{worth}"
        return Action(label, entry_of(move), main=True, until_play=True, lays=True)

    def _about(self, card: Card) -> Sentence:
        if regions := self.view.deck.links.get(card.front):
            return self.say(
                "{city} links {regions}.",
                city=city(card.front),
                regions=self.language.listing(list(map(region, regions))),
            )
        return self.say("This card has no place yet. You can turn it over, or draw.")

    def _needs(self, network: Network) -> Sentence:
        first, *other = map(region, fitting.far_regions(self.view.deck, network))
        return self.say("{one} or {other}", one=first, other=other[0]) if other else (first,)

    def _offer_invitations(self, seat: int) -> list[Note]:
        """A tap on a seat invites. To change an invitation takes a button first, so that no slip does."""
        networks, notes = list(enumerate(self.view.part.networks)), []
        own = [(number, each) for number, each in networks if not fitting.closed(each, seat)]
        self.controls.scope += "".join(f"/{each.invited}" for _, each in own)
        for number, network in own:
            aim = {"do": "invite", "network": number}
            say = self.say(
                "Tap a player to invite them to {link}. They need a city in {regions}",
                link=city(network.link),
                regions=self._needs(network),
            )
            if network.invited is None and not notes:
                notes.append(Note(say))
                for panel in self.panels.values():
                    panel.aim = panel.aim or aim
            elif network.invited is not None and (self.view.step == "choose" or not self.view.on_turn):
                name = f"invite {number}"
                self.panels[name] = Panel(say, [self.cancel()], aim=aim, warns=True)
                label = self.text("Invite another to {link}", link=city(network.link))
                self.panels[""].actions.insert(0, Action(label, pick=name))
        return notes

    def _invitations_to(self, seat: int) -> list[Note]:
        notes: list[Note] = []
        for network in (each for each in self.view.part.networks if each.invited == seat):
            terms = {"who": self._name(network.owner), "link": city(network.link)}
            if fits := [city(move.city) for move in self._adds if self._network(move) is network]:
                say = self.say(
                    "{who} invites you to {link}. You can join with {city}.", city=fits[0], **terms
                )
                notes.insert(0, Note(say))
            else:
                needs = self._needs(network)
                notes.append(
                    Note(
                        self.say(
                            "{who} invites you to {link}. You need a city in {regions}",
                            regions=needs,
                            **terms,
                        )
                    )
                )
        return notes
