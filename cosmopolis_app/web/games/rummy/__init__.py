"""Region Rummy at the table."""
