"""How often bots win single rounds: `python -m bench.strength [sparring|ladder] [--rounds N]`."""

from collections.abc import Sequence
from itertools import pairwise
from random import Random
from statistics import mean, stdev

import click

from bench.sparring import PARTNERS
from cosmopolis_app.atlas.built_in import WORLD
from cosmopolis_app.bots.levels import LEVELS, Bot
from cosmopolis_app.bots.simulation import play_round
from cosmopolis_app.engine.games import GAMES
from cosmopolis_app.engine.match import Match, places
from cosmopolis_app.engine.position import Options

SEEDS = "measure"  # tune on any others


def win_share(game: str, options: Options, seats: Sequence[str | Bot], rounds: int) -> str:
    """Of the first of the seats, which moves round the table. Ties are split. With its standard error."""
    players, shares = len(seats), []
    for number in range(rounds):
        rng, seat = Random(f"{SEEDS}/{number}"), number % players
        match = Match(GAMES[game], players, 1, options, WORLD).deal(GAMES[game].shuffle(WORLD, rng))
        ranks = places(play_round(match, [seats[other - seat] for other in range(players)], rng).totals)
        shares.append((ranks[seat] == 1) / ranks.count(1))
    return f"{mean(shares):.1%} ± {100 * stdev(shares) / rounds**0.5:.1f}"


@click.group()
def main() -> None:
    """Shares of wins, with standard errors."""


@main.command()
@click.option("--rounds", type=click.IntRange(min=2), default=2000)
@click.option("--level", type=click.Choice(LEVELS), default="hard")
def sparring(rounds: int, level: str) -> None:
    """One bot against three sparring partners."""
    contests = [("fish", {}), *(("rummy", {"set_points": p}) for p in GAMES["rummy"].choices["set_points"])]
    for game, options in (*contests, ("connections", {})):
        print(
            game,
            *options.values(),
            win_share(game, options, [level, *[PARTNERS[game]] * 3], rounds),
            flush=True,
        )


@main.command()
@click.option("--rounds", type=click.IntRange(min=2), default=300)
def ladder(rounds: int) -> None:
    """One bot against a table of the level below, at every size."""
    for game, rules in GAMES.items():
        for players in rules.hand_sizes:
            for worse, better in pairwise(LEVELS):
                share = win_share(game, rules.usual_options(), [better, *[worse] * (players - 1)], rounds)
                print(f"{game}, {players} players, {better} against {worse}: {share}", flush=True)


if __name__ == "__main__":
    main()
