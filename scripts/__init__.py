"""Tools for working on Cosmopolis. The tests use them too."""
