"""A page is told its seat once, and its moves then need no looking up of who is making them.

A room or a class stores in each of its tables a digest of all that decides who may play there. Whatever
takes a seat away changes that digest, and with it the table's version, so a claim from before is void.
"""

from hashlib import sha256
from typing import NamedTuple

from cosmopolis_app.store.tables import Table

CLOSED = "closed"  # the seating of a table that its room has left


class Claim(NamedTuple):
    table_id: str
    seat: int
    seating: str
    until: float  # when its device must say again who is using it

    def holds(self, table: Table, now: float) -> bool:
        return self.seating == table.seating and now < self.until and not table.finished


def seating_of(*facts: object) -> str:
    return sha256(repr(facts).encode()).hexdigest()[:16]
