"""The table and its scoreboard, as rooms, classes, guides and replays all show them."""
