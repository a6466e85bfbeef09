"""Puts the pages, the routes and the guards on one port."""
