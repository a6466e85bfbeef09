"""What a player can do now, as panels of one sentence and some buttons. The engine says what is legal.

The browser only picks the panel for its selection (assets/js/selection.js), so selecting waits for no server.
"""

from abc import ABC, abstractmethod
from dataclasses import dataclass, field
from typing import Any

from cosmopolis_app.engine.cards import Card
from cosmopolis_app.engine.games import GAMES
from cosmopolis_app.engine.moves import Move
from cosmopolis_app.language.catalogue import Language, Sentence, city, later, region, who
from cosmopolis_app.services.table import clocks
from cosmopolis_app.services.table.visible import VisibleTable
from cosmopolis_app.web.live.changes import Whole


@dataclass
class Action:
    """A button. It makes a move, or opens a sheet, or else changes the selection to `pick`."""

    label: str
    move: dict[str, Any] | None = None
    decision: str = ""  # if it is not the controls' own
    sheet: str = ""
    pick: str = ""
    main: bool = False
    until_play: bool = False  # Play takes its place once the selection is a legal play
    lays: bool = False  # its move lays the selected card down

    def __post_init__(self) -> None:
        """Most of these are blank, and a page is sent only what the object itself holds."""
        self.__dict__ = {name: value for name, value in vars(self).items() if value}


@dataclass
class Panel(Whole):
    say: Sentence = ()
    actions: list[Action] = field(default_factory=list)
    tools: list[str] = field(default_factory=list)  # for the selected card: "sort", "face", or a game's own
    aim: dict[str, Any] | None = None  # the move that a tap on a seat makes, but for its `whom`
    warns: bool = False  # its sentence tells what the move costs, so no hint may cover it


@dataclass
class Group(Whole):
    """A legal play of one region."""

    region: str
    keys: list[int]
    cities: list[str]


@dataclass
class Flag(Whole):
    text: str
    by_back: bool = False
    stays: bool = False  # it is shown even while another set is the largest


@dataclass
class Note:
    """A line beside the prompt, about something that can wait."""

    say: Sentence
    actions: list[Action] = field(default_factory=list)


@dataclass
class Controls:
    scope: str = ""  # a selection lasts while this stays the same
    decision: str = ""
    # By selection: "" for none, a card's key, "several", or a name that a button picks.
    panels: dict[str, Panel] = field(default_factory=lambda: {"": Panel()})
    lit: dict[str, Flag] = field(default_factory=dict)
    groups: list[Group] = field(default_factory=list)
    combine: bool = False  # whether one play may take several groups
    pile: dict[str, Any] | None = None  # the move that a tap on the draw pile makes
    discards: dict[str, Any] | None = None  # and on the discards
    may_hold: bool = False  # whether bots should wait while a card is selected
    beside: str = ""  # a city, not of the hand, that is shown beside the prompt
    aside: int = -1  # the key of a card that waits beside the prompt
    notes: list[Note] = field(default_factory=list)
    standing: Sentence = ()
    warning: str = ""
    may_skip: bool = False
    may_sort: bool = False
    may_hint: bool = False
    only_seat: int = -1  # in a guide, the only one at which a move may be aimed
    own: dict[str, Any] = field(default_factory=dict)  # under the game's id, what its own pieces need


def entry_of(move: Move) -> dict[str, Any]:
    """The move as a page sends it."""
    return {key: value for key, value in move.entry().items() if key != "seat"}


class ControlsMaker(ABC):
    """Makes one viewer's controls. A game fills in its turn, and extends what else it needs."""

    waiting_tools: tuple[str, ...] = ("sort", "face")
    new_set = later("Makes a set")

    def __init__(self, language: Language, table: VisibleTable) -> None:
        self.say, self.text, self.language = language.say, language.text, language
        self.table, self.view, self.rules = table, table.view, GAMES[table.view.game]
        self.controls = Controls()
        self.panels = self.controls.panels

    def make(self) -> Controls:
        view, controls, decisions = self.view, self.controls, self.table.decisions
        if view.seat is None or decisions is None:
            self.panels[""] = Panel(self.say("You are watching. Tap a player to see their cards."))
            return controls
        controls.decision = decisions.own
        controls.scope = f"{decisions.own}/{view.on_turn}"
        stand_in = self.table.players[view.seat].stand_in
        if self.table.last_chance:
            controls.scope += "/pins"
            self.panels[""] = Panel(
                self.say("The cards are over. The scores come when the last pins are in.")
            )
            return controls
        if self.table.held_for is not None:
            controls.scope += "/held"
            name = who(self.table.players[self.table.held_for].name)
            self.panels[""] = Panel(
                self.say("Your move is in. {name} has a moment left to turn cards.", name=name)
            )
        elif stand_in == clocks.TO_THE_END:
            self.panels[""] = Panel(
                self.say("Your teacher has ended the round. A stand-in plays your last turn.")
            )
        elif stand_in == clocks.ON_REQUEST:
            controls.scope += "/resting"
            self.panels[""] = Panel(self.say("A stand-in is playing for you, as you asked."))
        elif stand_in in (clocks.FOR_A_TURN, clocks.FOR_THE_OPENING) and view.on_turn:
            controls.scope += "/late"
            self.panels[""] = Panel(self.say("Time is up, so a stand-in is finishing this turn for you."))
        elif not view.on_turn:
            self.wait()
        elif view.step == "choose":
            self.choose()
        else:
            self.finish_turn()
        controls.may_hint = self.table.aids.hints
        controls.may_sort = any("sort" in panel.tools for panel in self.panels.values())
        return controls

    @abstractmethod
    def choose(self) -> None:
        """The start of the viewer's turn."""

    @abstractmethod
    def waiting_advice(self) -> Sentence: ...

    @abstractmethod
    def finish_turn(self) -> None:
        """The later steps of the viewer's turn."""

    def wait(self) -> None:
        self.controls.may_hold = any(p.bot_level or p.stand_in for p in self.table.players)
        self.controls.may_skip = self.table.may_skip
        ready = [self.button(self.text("Ready"), move, main=True) for move in self.legal("ready")]
        if ready:
            say = self.say("Pick a card if you want to turn it over. Press Ready when you like your fronts.")
        elif self.view.step == "arrange":
            late = [p.name for seat, p in enumerate(self.table.players) if seat not in self.view.ready]
            names = self.language.listing([who(name) for name in late])
            say = self.say("Waiting for {names}. You can still turn your cards.", names=names)
        else:
            say = self.waiting_advice()
        self.panels[""] = Panel(say, ready)
        tools = self.tools(*self.waiting_tools)
        for card in self.view.hand:
            say = self.say("Press Turn over to put {back} on the front.", back=city(card.back))
            self.panels[str(card.key)] = Panel(say, ready, tools)

    def legal(self, *kinds: str) -> list[Move]:
        return self.rules.legal_moves(self.view, *kinds)

    def tools(self, *kinds: str) -> list[str]:
        seat = self.view.seat
        assert seat is not None
        return [do for do in kinds if do in self.rules.kinds and not self.rules.bar(self.view, seat, do)]

    def button(self, label: str, move: Move, *, main: bool = False, until_play: bool = False) -> Action:
        assert self.table.decisions
        decision = self.table.decisions.answered_by(move)
        other = "" if decision == self.controls.decision else decision
        return Action(label, entry_of(move), other, main=main, until_play=until_play)

    def cancel(self) -> Action:
        return Action(self.text("Cancel"), until_play=True)

    def pile_button(self, label: str, move: Move, *, main: bool = False, until_play: bool = False) -> Action:
        """For a move that a tap on the draw pile makes too."""
        self.controls.pile = entry_of(move)
        return self.button(label, move, main=main, until_play=until_play)

    def offer_discard(self, card: Card, move: Move, tools: list[str], warning: Sentence = ()) -> None:
        discard = self.button(self.text("Discard {city}", city=city(card.front)), move, main=True)
        say = warning or self.say("Discard {city}, or tap another card.", city=city(card.front))
        self.panels[str(card.key)] = Panel(say, [discard], tools, warns=bool(warning))

    def offer_plays(self, cities: list[str]) -> None:
        """Lights each card that can be played by one of these sides."""
        cards = {side: card for card in self.view.hand for side in (card.front, card.back)}
        for ways in self.rules.groups(self.view, cities):
            of = self.view.deck.region_of[ways[0][0]]
            self.controls.groups += [Group(of, [cards[side].key for side in way], list(way)) for way in ways]
            text = self.text("Fits your set") if of in self.view.own_sets else self.text(self.new_set)
            for side in dict.fromkeys(side for way in ways for side in way):
                self.light(cards[side], side, text)
        self.panels["several"] = Panel(
            self.say("Tap the lit cards that you want to lay down, then press Play."), [self.cancel()]
        )

    def light(self, card: Card, side: str, text: str, *, stays: bool = False) -> None:
        if side == card.front:
            self.controls.lit[str(card.key)] = Flag(text, stays=stays)
        else:
            self.controls.lit.setdefault(str(card.key), Flag(self.text("Back fits"), True, stays))

    def play_advice(self, card: Card) -> Sentence:
        """For a lit card that is selected by itself."""
        groups = [group for group in self.controls.groups if card.key in group.keys]
        best = min(groups, key=lambda group: len(group.keys))
        if len(best.keys) == 1:
            return self.say("Press Play to add it to your {region} set", region=region(best.region))
        return self.say("Tap your other {region} cards to make a set", region=region(best.region))
