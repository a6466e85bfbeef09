"""The `cosmopolis` command. The database and the web framework are loaded only by what needs them."""

import io
import sys

import click

from cosmopolis_app.cli.backup import backup, restore
from cosmopolis_app.cli.deck import deck
from cosmopolis_app.cli.hint import hint
from cosmopolis_app.cli.reissue_key import reissue_key
from cosmopolis_app.cli.replay import replay
from cosmopolis_app.cli.roster import roster
from cosmopolis_app.cli.seating import seating
from cosmopolis_app.cli.serve import serve
from cosmopolis_app.cli.simulate import simulate
from cosmopolis_app.cli.teachers import teachers
from cosmopolis_app.language.names import GAME_NAMES


@click.group(
    help=f"{', '.join(GAME_NAMES.values())}: card games of the world's cities.",
    commands=[serve, backup, restore, replay, simulate, hint, deck, roster, seating, reissue_key, teachers],
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(package_name="cosmopolis")
def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # not every console can show every name
