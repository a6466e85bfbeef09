"""Class lists, seating and standings."""
