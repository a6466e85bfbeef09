"""The report, the markbook and their files."""
