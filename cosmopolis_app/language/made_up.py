"""The words of made-up names. A name is stored in English, and each reader sees it in their own language.

The catalogues give a mood as its stem, and each animal adds the ending that its own gender needs.
"""

import re
from collections.abc import Callable

_MOODS = (
    "Amber Bold Brave Bright Calm Cheery Clever Cosy Dapper Daring Eager Fair Frosty Gentle Golden Happy "
    "Jolly Keen Kind Lively Lucky Merry Mighty Nimble Noble Plucky Quick Silver Snowy Sunny Swift Wise"
)
_ANIMALS = (
    "Badger Bison Crane Dolphin Eagle Falcon Finch Fox Gecko Hare Heron Ibis Jaguar Kiwi Koala Lark "
    "Lion Llama Lynx Moose Orca Otter Owl Panda Penguin Puffin Raven Robin Seal Tiger Turtle Wolf"
)
MOODS, ANIMALS = _MOODS.split(), _ANIMALS.split()
MESSAGES = [*MOODS, *(f"{{mood}} {animal}" for animal in ANIMALS)]
_NAME = re.compile(rf"({'|'.join(MOODS)}) ({'|'.join(ANIMALS)})( \d+)?")


def translated(name: str, lookup: Callable[[str], str]) -> str:
    """Any other text stays as it is. A pair who share a seat have two names."""

    def one(each: str) -> str:
        found = _NAME.fullmatch(each)
        return (
            lookup(f"{{mood}} {found[2]}").format(mood=lookup(found[1])) + (found[3] or "") if found else each
        )

    return " & ".join(map(one, name.split(" & ")))
