"""`cosmopolis simulate`."""

import json
import time
from pathlib import Path
from random import Random

import click

from cosmopolis_app.atlas.built_in import WORLD
from cosmopolis_app.bots.levels import LEVELS
from cosmopolis_app.bots.simulation import play_game
from cosmopolis_app.cli.deck import named_deck
from cosmopolis_app.engine.games import GAMES
from cosmopolis_app.engine.match import places
from cosmopolis_app.engine.record import write_record


def _read_levels(text: str, game: str) -> list[str]:
    levels = [level.strip().lower() for level in text.split(",")]
    for level in levels:
        if level not in LEVELS:
            raise click.BadParameter(f"{level!r} is not one of {', '.join(LEVELS)}.", param_hint="--bots")
    if len(levels) not in (sizes := GAMES[game].hand_sizes):
        message = f"{game} is for {min(sizes)} to {max(sizes)} players, not {len(levels)}."
        raise click.BadParameter(message, param_hint="--bots")
    return levels


def _save(path: Path, record: str) -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(record, encoding="utf-8")
    except OSError as error:
        raise click.ClickException(f"Cannot write to {path.parent}: {error.strerror}.") from None


@click.command()
@click.option("--game", required=True, type=click.Choice(list(GAMES), case_sensitive=False))
@click.option("--bots", required=True, metavar="LEVEL,LEVEL,…", help=f"One a seat: {', '.join(LEVELS)}.")
@click.option("--games", type=click.IntRange(min=1), default=100, show_default=True)
@click.option("--seed", type=int, default=0, show_default=True, help="The same seed gives the same games.")
@click.option("--json", "as_json", is_flag=True, help="Print the result as JSON.")
@click.option("--records", type=click.Path(path_type=Path), metavar="DIR", help="Write each game there.")
@click.option(
    "--deck", default=WORLD.id, show_default=True, metavar="ID_OR_FILE", help="The deck to play with."
)
def simulate(
    game: str, bots: str, games: int, seed: int, as_json: bool, records: Path | None, deck: str
) -> None:
    """Play full games between bots."""
    levels, cities = _read_levels(bots, game), named_deck(deck)
    if not GAMES[game].suits(cities.id):
        raise click.BadParameter(f"{game} is played only with {GAMES[game].only_deck}.", param_hint="--deck")
    names = [f"{level.capitalize()} bot {seat}" for seat, level in enumerate(levels)]
    wins, moves, cpu_seconds = [0.0] * len(levels), 0, 0.0
    for number in range(games):
        started = time.process_time()
        match = play_game(GAMES[game], cities, levels, Random(f"{seed}/{number}"))
        cpu_seconds += time.process_time() - started
        moves += sum(len(played.moves) for played in match.rounds)
        winners = [seat for seat, place in enumerate(places(match.totals)) if place == 1]
        for seat in winners:
            wins[seat] += 1 / len(winners)
        if records:
            _save(records / f"{game}-{seed}-{number + 1:05}.json", write_record(names, match))
    shares = [won / games for won in wins]
    if as_json:
        click.echo(
            json.dumps({"games": games, "win_share": shares, "moves": moves, "cpu_seconds": cpu_seconds})
        )
        return
    click.echo(f"{games} games, {moves} moves, {cpu_seconds:.2f} s of CPU. Share of wins, ties split:")
    for seat, (level, share) in enumerate(zip(levels, shares, strict=True)):
        click.echo(f"  seat {seat}  {level:<7}{share:7.1%}")
