"""Recording an answer, and the totals that are kept of answers."""
