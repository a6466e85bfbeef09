"""Apart from the catalogue, since the names of places that it is built on need it too."""


def later(message: str) -> str:
    """Marks text for the catalogue in a place where the reader's language isn't known yet."""
    return message
