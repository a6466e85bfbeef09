"""What stops a command, in one sentence."""

import click


class Trouble(click.ClickException):
    def show(self, file: object = None) -> None:
        click.echo(self.message, err=True)


class Taken(Trouble):
    """The port or the folder is another program's, which may be another Cosmopolis."""


class Unreadable(Trouble):
    exit_code = 2
