"""What is live in a class: a tournament, a race, a test or a guided game."""
