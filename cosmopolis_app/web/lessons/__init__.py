"""What is live in a class, as its pupils, its teacher and its projector see it."""
