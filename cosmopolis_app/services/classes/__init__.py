"""Classes and their tournaments."""
