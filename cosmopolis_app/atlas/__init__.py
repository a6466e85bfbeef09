"""The 84 cities, the 12 regions, and their places on the map."""
