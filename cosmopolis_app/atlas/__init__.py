"""Places, decks and their maps. scripts/atlas/ makes the packed files in data/."""
