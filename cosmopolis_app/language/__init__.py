"""Catalogues, and the sentences that tell of events and refusals."""
