"""Reads and writes the game record. docs/record.md describes the format."""

import json
from collections.abc import Sequence
from typing import Any, NamedTuple

from cosmopolis_app.atlas.built_in import WORLD
from cosmopolis_app.atlas.deck_file import as_file, from_file
from cosmopolis_app.atlas.decks import Deck
from cosmopolis_app.decoding import decode
from cosmopolis_app.engine.cards import Stack
from cosmopolis_app.engine.entries import read_move
from cosmopolis_app.engine.games import GAMES
from cosmopolis_app.engine.match import Match
from cosmopolis_app.engine.pins import NO_PINS, Pins, read_pins
from cosmopolis_app.engine.position import Options
from cosmopolis_app.engine.rules import Rules
from cosmopolis_app.refusal import Refusal

FORMAT, FORMAT_WITH_DECK = "cosmopolis-record/1", "cosmopolis-record/2"
MOST_MEGABYTES = 20
MOST_BYTES = MOST_MEGABYTES * 1024 * 1024
MOST_MOVES = 10_000  # in a round; an ordinary one has about a hundred


class NotARecord(Refusal):
    pass


class IllegalMove(Exception):
    def __init__(self, round: int, move: int, refusal: Refusal) -> None:
        super().__init__(round, move, refusal)
        self.round, self.move, self.refusal = round, move, refusal


class Record(NamedTuple):
    players: tuple[str, ...]
    match: Match
    pins: Pins = NO_PINS


def write_record(players: Sequence[str], match: Match, pins: Pins = NO_PINS) -> str:
    """The finished rounds only, since a stack gives every hand away. One move a line."""

    def text(value: object) -> str:
        return json.dumps(value, ensure_ascii=False)

    options = {"rounds": match.length, **match.options}
    keys = {"format": FORMAT, "game": match.rules.id, "players": players, "options": options}
    keys |= {"pins": pins.entry(match)} if pins.rounds else {}
    head = text(
        keys if match.deck is WORLD else keys | {"format": FORMAT_WITH_DECK, "cities": as_file(match.deck)}
    )
    rounds = [
        f'{{"deck": {text(r.stack)},\n "moves": [\n  ' + ",\n  ".join(text(m.entry()) for m in r.moves) + "]}"
        for r in match.rounds
        if r.over
    ]
    return head[:-1] + ', "rounds": [\n' + ",\n".join(rounds) + "]}\n"


def read_record(content: bytes) -> Record:
    """Replays a file. Raises NotARecord, or IllegalMove for the first move that breaks a rule."""
    data = _parse(content)
    game, players, options, rounds = (data.get(key) for key in ("game", "players", "options", "rounds"))
    if not isinstance(game, str) or game not in GAMES:
        raise NotARecord("record_game", games=", ".join(GAMES))
    rules = GAMES[game]
    if not isinstance(players, list) or not all(isinstance(name, str) for name in players):
        raise NotARecord("record_players")
    if len(players) not in (sizes := rules.hand_sizes):
        raise NotARecord("record_player_count", found=len(players), least=min(sizes), most=max(sizes))
    if not isinstance(options, dict) or type(options.get("rounds")) is not int or options["rounds"] < 1:
        raise NotARecord("record_length")
    if not isinstance(rounds, list) or not rounds:
        raise NotARecord("record_no_rounds")
    if len(rounds) > options["rounds"]:
        raise NotARecord("record_too_many_rounds", found=len(rounds), most=options["rounds"])
    match = Match(rules, len(players), options["rounds"], _read_options(rules, options), _read_deck(data))
    if not rules.suits(match.deck.id):
        raise NotARecord("record_wrong_deck", deck=rules.only_deck)
    for number, (stack, entries) in enumerate([_read_round(match, n, r) for n, r in enumerate(rounds)]):
        if number and not match.rounds[-1].over:
            raise NotARecord("record_unfinished_round", round=number - 1)
        match = match.deal(stack)
        for index, entry in enumerate(entries):
            try:
                match = match.play(read_move(entry))
            except Refusal as refusal:
                raise IllegalMove(number, index, refusal) from None
    try:
        return Record(tuple(players), match, read_pins(data.get("pins"), match))
    except Refusal as fault:
        raise NotARecord(fault.reason, **fault.details) from None


def deck_in_record(content: bytes) -> Deck:
    """Without replaying the game."""
    return _read_deck(_parse(content))


def _parse(content: bytes) -> dict[str, Any]:
    if len(content) > MOST_BYTES:
        raise NotARecord("record_too_big", most=MOST_MEGABYTES)
    text = decode(content, older="cp1252").text  # no other, since nobody is asked to check the guess
    if not text.strip():
        raise NotARecord("record_empty")
    try:
        data = json.loads(text)
    except json.JSONDecodeError as error:
        raise NotARecord("record_not_json", line=error.lineno, column=error.colno) from None
    except (RecursionError, ValueError):
        raise NotARecord("record_too_deep") from None
    if not isinstance(data, dict) or data.get("format") not in (FORMAT, FORMAT_WITH_DECK):
        raise NotARecord("record_format", format=FORMAT)
    return data


def _read_deck(data: dict[str, Any]) -> Deck:
    try:
        return WORLD if data["format"] == FORMAT else from_file(data.get("cities"))
    except Refusal as fault:
        raise NotARecord("record_deck", fault=fault) from None


def _read_options(rules: Rules, given: dict[str, Any]) -> Options:
    options = {}
    for name, (default, *_) in rules.choices.items():
        value = given.get(name, list(default))
        if not isinstance(value, list) or [type(item) for item in value] != [int] * len(default):
            raise NotARecord("record_option", option=name, count=len(default))
        options[name] = tuple(value)
    return options


def _read_round(match: Match, number: int, given: object) -> tuple[Stack, list[object]]:
    if not isinstance(given, dict) or not all(isinstance(given.get(key), list) for key in ("deck", "moves")):
        raise NotARecord("record_round", round=number)
    if len(given["moves"]) > MOST_MOVES:
        raise NotARecord("record_too_many_moves", round=number, most=MOST_MOVES)
    for index, card in enumerate(given["deck"]):
        if not isinstance(card, list) or [type(side) for side in card] != [str, str]:
            raise NotARecord("record_card", round=number, card=index)
    stack: Stack = tuple((down, up) for down, up in given["deck"])
    try:
        match.rules.check_stack(match.deck, stack)
    except Refusal as fault:
        raise NotARecord(fault.reason, round=number, **fault.details) from None
    return stack, given["moves"]
