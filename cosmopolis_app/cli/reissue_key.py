"""`cosmopolis reissue-key`."""

from datetime import datetime
from pathlib import Path

import click

from cosmopolis_app.cli.storage import data_dir_option, open_database, storage_name, stored_file
from cosmopolis_app.cli.trouble import Trouble
from cosmopolis_app.language.catalogue import language_for
from cosmopolis_app.language.refusals import explain
from cosmopolis_app.refusal import Refusal


@click.command("reissue-key")
@click.argument("code", required=False)
@data_dir_option
def reissue_key(code: str | None, data_dir: Path | None) -> None:
    """Give the class with this CODE a new teacher's key. Without a code, list the classes."""
    from cosmopolis_app.cli.settings import read_settings
    from cosmopolis_app.services.classes import keys, teaching
    from cosmopolis_app.services.core.codes import in_groups
    from cosmopolis_app.services.core.work import Backend

    settings = read_settings(data_dir=data_dir)
    if not settings.database_url:
        stored_file(settings)
    backend = Backend(open_database(settings))
    try:
        if code is None:
            for each in teaching.all_classes(backend):
                used = datetime.fromtimestamp(each.active_at)
                click.echo(f"{each.code}  last used {used:%Y-%m-%d %H:%M}  {each.name}")
            click.echo("To make a new key, run this again with a class's code.")
            return
        key = keys.reissue_key(backend, code)
    except Refusal as refusal:
        if refusal.reason == "no_such_class":
            raise Trouble(f"No class in {storage_name(settings)} has that code.") from None
        raise Trouble(explain(language_for(), refusal)) from None
    click.echo(f"The new key is {in_groups(key)}")
    click.echo(f"Type it at /host on the server, or open /k/{key} there. The old key no longer works.")
