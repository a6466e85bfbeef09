"""The database, its migrations, and the bus that announces changes."""
