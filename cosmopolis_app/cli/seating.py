"""`cosmopolis seating`."""

import json
from random import Random

import click

from cosmopolis_app.tournament.seating import MOST_PUPILS, MOST_ROUNDS, plan


@click.command()
@click.option("--pupils", required=True, type=click.IntRange(3, MOST_PUPILS), metavar="N")
@click.option("--rounds", required=True, type=click.IntRange(1, MOST_ROUNDS), metavar="R")
@click.option("--seed", type=int, default=0, show_default=True, help="The same seed gives the same plan.")
@click.option("--json", "as_json", is_flag=True, help="Print the plan as JSON, with pupils counted from 0.")
def seating(pupils: int, rounds: int, seed: int, as_json: bool) -> None:
    """Plan who sits with whom, for a class with real cards."""
    planned = plan(pupils, rounds, Random(seed))
    if as_json:
        click.echo(json.dumps({"rounds": planned}))
        return
    click.echo(f"Number the pupils from 1 to {pupils}. At each table the first deals, and the second starts.")
    for number, tables in enumerate(planned, 1):
        click.echo(f"\nRound {number}")
        for index, table in enumerate(tables, 1):
            click.echo(f"  Table {index}: " + ", ".join(str(pupil + 1) for pupil in table))
