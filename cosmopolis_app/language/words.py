"""What a game brings to the language."""

from collections.abc import Mapping
from typing import NamedTuple


class Names(NamedTuple):
    """Pages look these up in the browser, and so a game keeps them in a file called names.py."""

    game: str
    hook: str
    summary: str
    options: Mapping[str, str] = {}
    choices: Mapping[tuple[str, tuple[int, ...]], str] = {}
    credit: str = ""  # for the About page, if much of the game is our own


class Words(NamedTuple):
    """Each table adds to the family's in the module that the comment names."""

    names: Names
    tellings: Mapping[str, tuple[str, ...]]  # events.py
    own_deeds: frozenset[str]  # events.py
    reasons: Mapping[tuple[str, str], str]  # reasons.py
    instead: Mapping[str, str]  # reasons.py
    refusals: Mapping[str, str]  # refusals.py
    quiet: Mapping[str, str] = {}  # events.py
    with_draw: Mapping[str, str] = {}  # events.py
    score_lines: Mapping[str, str] = {}  # names.py
    on_paper: tuple[str, ...] = ()  # the rules for printed cards
