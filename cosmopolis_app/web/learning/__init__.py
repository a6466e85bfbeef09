"""Practice, the atlas, the passport and the guided games."""
