"""The parts that the pages of several features share."""
