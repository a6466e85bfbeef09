"""A module for each kind of question. web/ui/drawings.py says how each is shown."""
