"""The home page, and the pages that are only read."""
