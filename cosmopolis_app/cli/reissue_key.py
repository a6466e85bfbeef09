"""`cosmopolis reissue-key`."""

from datetime import datetime
from pathlib import Path

import click

from cosmopolis_app.cli.storage import data_dir_option, stored_classes


@click.command("reissue-key")
@click.argument("code", required=False)
@data_dir_option
def reissue_key(code: str | None, data_dir: Path | None) -> None:
    """Give the teacher of the class with this CODE a new key. Without a code, list the classes."""
    from cosmopolis_app.services.classes import teaching
    from cosmopolis_app.services.core.codes import in_groups
    from cosmopolis_app.services.desk import keys

    with stored_classes(data_dir) as backend:
        if code is None:
            for each in teaching.all_classes(backend):
                used = datetime.fromtimestamp(each.active_at)
                click.echo(f"{each.code}  last used {used:%Y-%m-%d %H:%M}  {each.name}")
            click.echo("To make a new key, run this again with a class's code.")
            return
        key, classes = keys.reissue_key(backend, code)
    click.echo(f"The new key is {in_groups(key)}")
    click.echo(f"Type it at /host on the server, or open /k/{key} there. The old key no longer works.")
    if classes > 1:
        click.echo(f"It opens all {classes} classes of this teacher.")
