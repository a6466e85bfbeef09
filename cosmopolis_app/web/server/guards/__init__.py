"""ASGI middleware around the whole app, so that a new route or event handler is covered unasked."""
