"""The CPU time of a decision, and of a review: `python -m bench.thinking`. Caches start empty."""

import gc
import time
from collections.abc import Iterable
from random import Random
from statistics import mean, quantiles

from cosmopolis_app.atlas.built_in import WORLD
from cosmopolis_app.bots.levels import BOTS
from cosmopolis_app.bots.review import missed_chances
from cosmopolis_app.bots.simulation import play_round
from cosmopolis_app.engine.games import GAMES
from cosmopolis_app.engine.match import Match
from cosmopolis_app.engine.moves import Event, Move
from cosmopolis_app.engine.record import MOST_MOVES
from cosmopolis_app.engine.view import View

ROUNDS = 6


def play(game: str, players: int, level: str, seed: int, times: list[float]) -> Match:
    """With an even seed every other seat plays at random, which makes for long rounds and big hands."""

    def timed(view: View, history: Iterable[Event], rng: Random) -> Move | None:
        gc.disable()  # a sweep of all the games kept here is not the bot's work
        started = time.process_time()
        move = BOTS[level][game](view, history, rng)
        times.append(time.process_time() - started)
        gc.enable()
        return move

    rng, match = Random(seed), Match(GAMES[game], players, ROUNDS, GAMES[game].usual_options(), WORLD)
    seats = [timed if seed % 2 or seat % 2 == 0 else "random" for seat in range(players)]
    while len(match.rounds) < ROUNDS:
        match = play_round(match.deal(match.shuffled(rng)), seats, rng)
    return match


def longest_game(game: str) -> Match:
    """Every round has as many moves as a record may: one seat turns a card over and over, then all play."""
    rng, match = Random(0), Match(GAMES[game], 4, ROUNDS, GAMES[game].usual_options(), WORLD)
    while len(match.rounds) < ROUNDS:
        match = match.deal(match.shuffled(rng))
        for _ in range(MOST_MOVES - 300):
            match = match.play(Move(0, "face", city=match.position.hands[0][0].back))
        match = play_round(match, ["easy"] * 4, rng)
    return match


def review_seconds(match: Match, seat: int) -> float:
    started = time.process_time()
    missed_chances(match, seat)
    return time.process_time() - started


def main() -> None:
    for game, rules in GAMES.items():
        for level in ("hard", "medium"):
            times: list[float] = []
            games = [
                play(game, players, level, seed, times) for players in rules.hand_sizes for seed in range(4)
            ]
            print(
                f"{game}, {level}: {len(times)} decisions, mean {mean(times) * 1000:.2f} ms,"
                f" 99% within {quantiles(times, n=100)[-1] * 1000:.1f} ms,"
                f" slowest {max(times) * 1000:.1f} ms;"
                f" slowest review {max(review_seconds(match, 1) for match in games):.2f} s"
            )
        print(f"{game}: review of the longest rounds {review_seconds(longest_game(game), 0):.2f} s")


if __name__ == "__main__":
    main()
