"""What a teacher has above her classes: her key, her colleagues and her units."""
