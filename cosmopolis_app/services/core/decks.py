"""The deck that a stored key stands for, and the decks from which someone may choose."""

import json
from collections.abc import Iterable
from functools import lru_cache
from hashlib import sha256
from weakref import WeakValueDictionary

from cosmopolis_app.atlas.built_in import DECKS
from cosmopolis_app.atlas.deck_file import as_file, from_file
from cosmopolis_app.atlas.decks import Deck
from cosmopolis_app.refusal import Refusal
from cosmopolis_app.store.desks import OwnDeck
from cosmopolis_app.store.models import StoredDeck
from cosmopolis_app.store.table_queries import TableQueries
from cosmopolis_app.store.transaction import Transaction

_in_memory: WeakValueDictionary[str, Deck] = WeakValueDictionary()


@lru_cache(maxsize=128)
def _read(key: str, file: str) -> Deck:
    """One object for each file, since all that is made from a deck is kept by that object."""
    deck = _in_memory[key] = from_file(json.loads(file), key)
    return deck


def deck_with(store: TableQueries, key: str) -> Deck:
    return DECKS.get(key) or _read(key, store.deck_file(key))


def deck_in_memory(key: str) -> Deck | None:
    """It may have been replaced since this worker read it, while an open page still shows it."""
    return DECKS.get(key) or _in_memory.get(key)


def keep_deck(store: Transaction, deck: Deck) -> str:
    """Returns its key."""
    file = json.dumps(as_file(deck), separators=(",", ":"))
    key = sha256(file.encode()).hexdigest()[:32]
    if not store.decks.has(key):
        _read(key, file)  # so that nothing is stored which could not be read again
        store.add(StoredDeck(key=key, file=file))
    return key


def names_of(own: Iterable[OwnDeck]) -> dict[str, str]:
    """Of those that can be played, by id."""
    return {each.id: each.name for each in own if each.deck}


def chosen_key(deck_id: object, own: Iterable[OwnDeck]) -> str:
    """Of a built-in deck, or of the latest version of one of these."""
    keys = {each: each for each in DECKS} | {each.id: each.deck for each in own}
    if not isinstance(deck_id, str) or not (key := keys.get(deck_id)):
        raise Refusal("no_such_deck")
    return key
