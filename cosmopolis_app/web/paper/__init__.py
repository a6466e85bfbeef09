"""A lesson with no network: cards, rules, maps, a test and a seating plan."""
