"""Turns a visitor's sight of a room into the fields of their page. It needs no Reflex."""
