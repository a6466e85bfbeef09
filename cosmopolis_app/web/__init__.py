"""The Reflex pages, and the server that runs them."""
