"""Homework and tests, as the teacher sets them and as a pupil finds them."""
