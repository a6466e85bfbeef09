"""/host: a teacher's classes, her units, her key and her colleagues."""
