"""Whole games between bots."""

from collections.abc import Sequence
from random import Random

from cosmopolis_app.atlas.decks import Deck
from cosmopolis_app.bots.levels import Bot, next_move, off_turn_moves
from cosmopolis_app.engine.match import Match
from cosmopolis_app.engine.rules import Rules


def play_round(match: Match, levels: Sequence[str | Bot], rng: Random) -> Match:
    """Plays out the round that was dealt last."""
    by_seat = dict(enumerate(levels))
    while match.position.step != "over":
        for _, later in off_turn_moves(match, by_seat, rng):
            match = later
        seat = match.position.turn
        while seat is not None and match.position.turn == seat:
            move = next_move(match, seat, levels[seat], rng)
            assert move, "a bot on turn always has a move"
            match = match.play(move)
    return match


def play_game(rules: Rules, deck: Deck, levels: Sequence[str], rng: Random) -> Match:
    """A round for each player, with the default options."""
    match = Match(rules, len(levels), len(levels), rules.usual_options(), deck)
    while len(match.rounds) < match.length:
        match = play_round(match.deal(match.shuffled(rng)), levels, rng)
    return match
