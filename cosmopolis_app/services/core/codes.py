"""The codes of rooms and classes, and pupils' personal codes."""

import re
import unicodedata
from random import Random

from cosmopolis_app.refusal import Refusal
from cosmopolis_app.services.core.work import Work

# No vowels, so no words; no digits; and no G, L, Q, S or Z, which pass for 6, 1, O, 5 and 2.
LETTERS = "BCDFHJKMNPRTVWX"
LENGTH, PERSONAL_LENGTH = 5, 12  # 47 bits
# What still reads as a word, or worse, without its vowels.
_READABLE = re.compile(
    "FC?K|FVC|FCX|DC?K|C[CK]K|[CK]V?NT|BT?CH|KKK|XXX|WTF|TWT|WNK|PRN|CRP|DMN|FRT|WHR|HMPH|PFFT"
)


def new_code(rng: Random, length: int = LENGTH) -> str:
    while _READABLE.search(code := "".join(rng.choices(LETTERS, k=length))):
        pass
    return code


def read_code(typed: str, *, personal: bool = False) -> str:
    """Case, spaces and punctuation don't matter, and a pasted invite link works too."""
    text = unicodedata.normalize("NFKC", typed[:300]).upper()
    if link := re.search(r"/(?:R|C|P|HOST)/([^/?#]+)", text):
        text = link[1]
    code = "".join(character for character in text if character.isalnum())
    if not code:
        raise Refusal("empty_code")
    if not re.fullmatch("[B-DF-HJ-NP-TV-Z]+", code) or len(code) not in (LENGTH, PERSONAL_LENGTH):
        raise Refusal("not_a_personal_code" if personal or len(code) > 8 else "not_a_code")
    return code


def in_groups(personal_code: str) -> str:
    return " ".join(re.findall("....", personal_code))


def unused_code(work: Work, *, is_class: bool = False) -> str:
    """Rooms and classes share one box on the home page, and so one stock of codes."""
    work.backend.limits.note_new_place(is_class=is_class)
    while True:
        code = new_code(work.backend.rng)
        if not work.store.room_with_code(code) and not work.store.classes.with_code(code):
            return code


def letters_in(typed: str) -> str:
    """From a key or a secret link, however it was typed or pasted."""
    return "".join(filter(str.isalpha, typed[:300].strip().rstrip("/").rpartition("/")[2])).upper()
