"""A guided game: a fixed deal, played through the engine one step at a time."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from cosmopolis_app.atlas.built_in import WORLD
from cosmopolis_app.engine.cards import Stack
from cosmopolis_app.engine.entries import KEYS, read_move
from cosmopolis_app.engine.games import GAMES
from cosmopolis_app.engine.match import Match
from cosmopolis_app.engine.moves import NOBODY, Move
from cosmopolis_app.language.catalogue import later

LEARNER = 1  # the seat that has the first turn
HERON, LYNX = "Calm Heron", "Brave Lynx"  # in seats 0 and 2
PRESS_TURN_OVER = later("Now press Turn over.")
PRESS_PLAY = later("Tap all the lit cards, then press Play.")
PRESS_DISCARD = later("Now press the Discard button.")


class Step(NamedTuple):
    """A move is a kind and its keys, such as "ask 2 africa". Those in `after` begin with a seat.

    In the words, {lynx} and {heron} are players, and the rest are cities.
    """

    say: str
    move: str = ""  # none: the learner only reads, and presses Next
    then: str = ""  # what to say once a card is selected
    after: str = ""  # the moves that follow by themselves, between semicolons


TWO_SIDES = Step(
    later(
        "Every card has a city on each side. Only you see the big front. The strip below is its back, which "
        "the others see."
    ),
    after="0 ready; 2 ready",
)


class Scene(NamedTuple):
    match: Match
    step: Step | None  # None: the game is over
    move: Move | None


def _stack(hands: Sequence[str], pile: str) -> Stack:
    """From cards written as front/back, with "-" for any. The hands are listed from the learner's.

    It has the linking cards only if one of them is named.
    """
    dealt = [card for lap in zip(*(hand.split() for hand in hands), strict=True) for card in lap]
    named = [card.split("/") for card in (*dealt, *pile.split())]
    rest = [city for city in WORLD.cities if not any(city in card for card in named)]
    spare = zip(rest[: len(rest) // 2], rest[len(rest) // 2 :], strict=True)  # far apart, so in two regions
    links = [city for city in WORLD.links if not any(city in card for card in named)]
    linking = zip(links[::2], links[1::2], strict=True) if len(links) < len(WORLD.links) else ()
    return (*(next(spare) if card == ["-"] else (card[0], card[1]) for card in named), *spare, *linking)


def _move(seat: int, written: str) -> Move:
    do, *words = written.split()
    entry: dict[str, object] = {"seat": seat, "do": do}
    for key, kind in list(KEYS[do].items())[1:]:
        entry[key] = words if kind is list else kind(words.pop(0))
    return read_move(entry)


def _play(match: Match, line: str, passing: Sequence[str]) -> Match:
    """Besides moves, it knows "bell", and "pass" for the kinds in `passing`, made with the top card."""
    if line == "bell":
        return match.play(Move(NOBODY, "bell"))
    seat, written = int(line[0]), line[2:]
    if written != "pass":
        return match.play(_move(seat, written))
    top = match.position.draw_pile[0].front
    for do in passing:
        if match.position.turn == seat:
            match = match.play(_move(seat, f"{do} {top}"))
    return match


def scenes(
    game: str, hands: Sequence[str], pile: str, passing: Sequence[str], steps: Sequence[Step]
) -> Iterator[Scene]:
    rules = GAMES[game]
    match = Match(rules, len(hands), 1, rules.usual_options(), WORLD).deal(_stack(hands, pile))
    for step in steps:
        move = _move(LEARNER, step.move) if step.move else None
        yield Scene(match, step, move)
        match = match.play(move) if move else match
        for line in filter(None, step.after.split("; ")):
            match = _play(match, line, passing)
    yield Scene(match, None, None)
