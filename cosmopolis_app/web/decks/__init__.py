"""The page on which a teacher makes and changes a class's own decks."""
