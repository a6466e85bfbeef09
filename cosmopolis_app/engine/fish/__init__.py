"""The rules of Cosmople-Fish."""
