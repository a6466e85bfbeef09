"""Places, decks and their maps. scripts/trim_atlas.py makes the packed files in data/."""
