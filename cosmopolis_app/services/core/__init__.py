"""What every use case needs: the transaction, the actor, codes, limits and the scheduler."""
