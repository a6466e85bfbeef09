"""What every use case needs: the unit of work, people, codes, limits and the scheduler."""
