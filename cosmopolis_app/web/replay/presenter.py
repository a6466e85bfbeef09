"""A recorded game on the table, one move at a time."""

from dataclasses import dataclass, field, replace
from itertools import accumulate
from typing import Any, NamedTuple

from cosmopolis_app.bots.review import Chance
from cosmopolis_app.engine.match import Match
from cosmopolis_app.engine.moves import Move
from cosmopolis_app.engine.pins import Pins
from cosmopolis_app.engine.view import View
from cosmopolis_app.language.catalogue import Language, Part, Sentence, who
from cosmopolis_app.language.events import QUIET, Log
from cosmopolis_app.language.names import leaders
from cosmopolis_app.language.reasons import INSTEAD, about_move
from cosmopolis_app.services.replay import Replay
from cosmopolis_app.services.table.visible import VisibleTable, still_table
from cosmopolis_app.web.playing.controls import Controls, Panel
from cosmopolis_app.web.playing.fields import Hint
from cosmopolis_app.web.playing.hints import shown_hint
from cosmopolis_app.web.table.presenter import table_fields
from cosmopolis_app.web.ui.deck_facts import deck_field
from cosmopolis_app.web.ui.figures import Clock

SPECTATOR = -1


class Viewpoint(NamedTuple):
    at: int  # counts deals and moves
    seat: int
    all_cards: bool
    chances: tuple[Chance, ...] = ()  # that the seat missed


@dataclass(frozen=True)
class Reel:
    at: int = 0
    last: int = 0
    seat: int = 0
    all_cards: bool = False
    players: list[str] = field(default_factory=list)
    back: str = ""
    chances: list[int] = field(default_factory=list)  # the moments just before them


def _rewound(match: Match, at: int) -> tuple[Match, Move | None]:
    """The game after that many deals and moves, and the move that led there."""
    for number, played in enumerate(match.rounds):
        if at <= len(played.moves):
            earlier = match._replace(rounds=match.rounds[:number]).deal(played.stack)
            for move in played.moves[:at]:
                earlier = earlier.play(move)
            return earlier, played.moves[at - 1] if at else None
        at -= len(played.moves) + 1
    raise ValueError("past the end of the game")


def _laid_open(match: Match, view: View) -> View:
    position = match.position
    return view._replace(hands=position.hands, sets=position.sets, part=position.part)


def _caption(
    language: Language, match: Match, pins: Pins, move: Move | None, names: list[str], line: Sentence
) -> Sentence:
    if move is None:
        return language.say("{who} has dealt.", who=who(names[match.position.dealer]))
    if match.position.step == "over":
        return (*line, Part("", " "), *leaders(language, names, pins.totals(match), finished=match.finished))
    return language.say(QUIET[move.do], who=who(names[move.seat])) if move.do in QUIET else line


def _better(language: Language, table: VisibleTable, match: Match, chance: Chance) -> Hint:
    hint, made = shown_hint(language, table, chance.better), match.rounds[chance.round].moves[chance.move]
    instead = about_move(language, INSTEAD[made.do], made, [player.name for player in table.players])
    return replace(hint, say=(*hint.say, Part("", " "), *instead))


def replay_fields(language: Language, replay: Replay, wanted: Viewpoint) -> dict[str, Any]:
    names, whole = [language.person(name)[:40] for name in replay.record.players], replay.record.match
    language = language.on(whole.deck)
    last = sum(len(played.moves) + 1 for played in whole.rounds) - 1
    at, seat = min(max(wanted.at, 0), last), wanted.seat if 0 <= wanted.seat < len(names) else None
    match, move = _rewound(whole, at)
    table = still_table("replay", match, seat, names, replay.record.pins.so_far(match))
    if wanted.all_cards:
        events = match.rounds[-1].events
        table = table._replace(view=_laid_open(match, table.view), history=events, log=Log().after(events))
    fields = table_fields(language, table)
    line = fields["log"][-1].say if fields["log"] else ()
    caption = _caption(language, match, replay.record.pins, move, names, line)
    starts = [0, *accumulate(len(played.moves) + 1 for played in whole.rounds)]
    missed = {starts[chance.round] + chance.move: chance for chance in wanted.chances}
    hint = _better(language, table, whole, missed[at]) if at in missed else Hint()
    where = language.text("Move {n} of {moves}", n=at, moves=last)
    return fields | {
        "screen": "replay",
        "table_id": table.id,
        "game": table.view.game,
        "deck": deck_field(language, whole.deck),
        "clock": Clock(),
        "waits": [],
        "arrived": -1,
        "all_cards": wanted.all_cards,
        "hint": hint,
        "heading": replace(
            fields["heading"], whose=language.text("Better move") if hint.say else where, yours=bool(hint.say)
        ),
        "controls": Controls(scope=f"replay.{at}", panels={"": Panel(caption)}),
        "reel": Reel(
            at, last, SPECTATOR if seat is None else seat, wanted.all_cards, names, replay.back, list(missed)
        ),
    }
