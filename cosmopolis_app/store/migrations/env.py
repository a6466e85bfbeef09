"""Alembic's entry point. `Database.migrate` supplies the connection."""

from alembic import context

from cosmopolis_app.store.rows import Row

context.configure(
    connection=context.config.attributes["connection"], target_metadata=Row.metadata, render_as_batch=True
)
with context.begin_transaction():
    context.run_migrations()
