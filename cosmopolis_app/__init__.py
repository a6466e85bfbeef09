"""Cosmopolis. The command line, the routes and the record are public; these modules are not."""
