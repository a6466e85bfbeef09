"""Room codes."""

import re
import unicodedata
from random import Random

from cosmopolis_app.engine.moves import Refusal

# No vowels, so no words; no digits; and no G, L, Q, S or Z, which pass for 6, 1, O, 5 and 2.
LETTERS = "BCDFHJKMNPRTVWX"
LENGTH = 5
# What still reads as a word, or worse, without its vowels.
_READABLE = re.compile(
    "FC?K|FVC|FCX|DC?K|C[CK]K|[CK]V?NT|BT?CH|KKK|XXX|WTF|TWT|WNK|PRN|CRP|DMN|FRT|WHR|HMPH|PFFT"
)


def new_code(rng: Random) -> str:
    while _READABLE.search(code := "".join(rng.choices(LETTERS, k=LENGTH))):
        pass
    return code


def read_code(typed: str) -> str:
    """Case, spaces and punctuation don't matter, and a pasted invite link works too."""
    text = unicodedata.normalize("NFKC", typed[:300]).upper()
    if link := re.search(r"/R/([^/?#]+)", text):
        text = link[1]
    code = "".join(character for character in text if character.isalnum())
    if not code:
        raise Refusal("empty_code")
    if not re.fullmatch(f"[B-DF-HJ-NP-TV-Z]{{{LENGTH}}}", code):
        raise Refusal("not_a_code")
    return code
