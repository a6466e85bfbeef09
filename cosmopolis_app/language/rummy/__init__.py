"""Region Rummy in words."""
