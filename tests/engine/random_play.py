from random import Random

from hypothesis import strategies as st

from cosmopolis_app.atlas.built_in import WORLD
from cosmopolis_app.bots.levels import next_move
from cosmopolis_app.engine.games import GAMES
from cosmopolis_app.engine.match import Match
from cosmopolis_app.engine.moves import NOBODY, Move

TABLES = [(game, players) for game, rules in GAMES.items() for players in rules.hand_sizes]
seeds = st.integers(0, 2**32)


def dealt(game, players, rng, deck=WORLD):
    match = Match(GAMES[game], players, 1, GAMES[game].usual_options(), deck)
    return match.deal(match.shuffled(rng))


def random_round(game, players, seed, level="random", deck=WORLD):
    """The match after each move. Seats move in any order, as people do, and a bell may ring."""
    rng = Random(seed)
    match = dealt(game, players, rng, deck)
    yield match
    while match.position.step != "over":
        if rng.random() < 0.001 and not match.position.bell:
            move = Move(NOBODY, "bell")
        else:
            move = next_move(match, rng.randrange(players), level, rng)
        if move:
            match = match.play(move)
            yield match
