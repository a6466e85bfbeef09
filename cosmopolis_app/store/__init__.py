"""The database, its migrations, and the bus that announces changes."""

from cosmopolis_app.store import tables as tables  # so that the models' metadata is always whole
