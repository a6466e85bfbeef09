"""Learning to play Region Rummy."""
