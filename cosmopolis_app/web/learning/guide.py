"""A guided game: the real table, with its controls narrowed to the one move that is being taught."""

from dataclasses import replace
from functools import cache
from typing import Any

from cosmopolis_app.atlas.decks import Deck
from cosmopolis_app.engine.moves import Move
from cosmopolis_app.engine.view import View
from cosmopolis_app.language.catalogue import Language, Part, Sentence, city, who
from cosmopolis_app.learning.guide import HERON, LYNX
from cosmopolis_app.services.table.guided import VisibleGuide
from cosmopolis_app.web.games.games import PRESENTERS
from cosmopolis_app.web.playing.controls import Action, Controls, Flag, Group, Panel, entry_of
from cosmopolis_app.web.playing.fields import Hint
from cosmopolis_app.web.table.presenter import table_fields
from cosmopolis_app.web.table.scoreboard import board
from cosmopolis_app.web.ui.deck_facts import deck_field
from cosmopolis_app.web.ui.figures import Clock


@cache
def _names(deck: Deck) -> dict[str, Part]:
    cities = {each.replace("-", "_"): city(each) for each in deck.places}
    return cities | {"heron": who(HERON), "lynx": who(LYNX)}


def _keys_to_tap(view: View, move: Move) -> list[int]:
    if move.region and not move.city:
        return [card.key for card in view.hand if view.deck.region_of[card.front] == move.region]
    named = {move.city, *move.cities} - {""}
    return [card.key for card in view.hand if named & {card.front, card.back}]


def _narrowed(
    language: Language, real: Controls, view: View, move: Move, say: Sentence, then: Sentence
) -> Controls:
    keys = _keys_to_tap(view, move)
    entry = entry_of(move)

    def panel(name: str, whole: Panel) -> Panel:
        actions = [replace(a, main=True) for a in whole.actions if a.move == entry or a.pick == move.do]
        tools = [tool for tool in whole.tools if tool == move.do]
        aim = whole.aim if whole.aim and whole.aim["do"] == move.do else None
        return Panel(then if name else say, actions, tools, aim)

    names = ("", "several", move.do, *map(str, keys))
    return replace(
        real,
        panels={name: panel(name, whole) for name, whole in real.panels.items() if name in names},
        lit={str(key): Flag(language.text("Tap here")) for key in keys},
        groups=[Group(view.deck.region_of[move.cities[0]], keys, list(move.cities))]
        if move.do == "play"
        else [],
        combine=False,
        may_sort=False,
        may_hint=False,
        pile=real.pile if real.pile == entry else None,
        discards=real.discards if real.discards == entry else None,
        notes=[],
        only_seat=move.whom,
        own={game: PRESENTERS[game].narrowed(own, move) for game, own in real.own.items()},
    )


def guide_fields(language: Language, guide: VisibleGuide) -> dict[str, Any]:
    table, step, text = guide.table, guide.step, language.text
    fields = {"table_id": table.id, "game": table.view.game, "clock": Clock(), "waits": [], "hint": Hint()}
    fields["deck"] = deck_field(language, table.view.deck)
    if step is None:
        scores = board(language, table)
        scores = replace(scores, headline=text("You have learnt the game!"), ending="")
        return fields | {"screen": "guided", "board": scores}
    fields |= {"screen": "guide"} | table_fields(language, table)
    real: Controls = fields["controls"]
    say, then = (
        language.say(words, **_names(table.view.deck)) if words else () for words in (step.say, step.then)
    )
    if guide.move:
        controls = _narrowed(language, real, table.view, guide.move, say, then)
    else:
        onward = Action(text("Next"), {"do": "next"}, real.decision, main=True)
        controls = Controls(
            real.scope, real.decision, panels={"": Panel(say, [onward])}, standing=real.standing
        )
    progress = text("Step {n} of {steps}", n=guide.number + 1, steps=guide.steps)
    heading = replace(fields["heading"], progress=progress, whose=text("Guide"), yours=True)
    return fields | {"controls": controls, "heading": heading}
