"""Names without all that people write in more than one way."""

import re
import unicodedata

_LETTERS = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "ð": "d", "ı": "i", "ħ": "h", "æ": "ae", "œ": "oe"})
# Arabic letters that are often typed for one another, and Ukrainian ones that not every keyboard has.
_LETTERS |= str.maketrans("ةىٱیکґє", "هيايكге")
_UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})
_SHORT = {"st": "saint", "ste": "saint", "sainte": "saint", "sankt": "saint", "ft": "fort", "mt": "mount"}


def bare_words(name: str) -> list[str]:
    letters = unicodedata.normalize("NFKD", name.casefold()).translate(_LETTERS)
    plain = "".join(c for c in letters if unicodedata.category(c) not in ("Mn", "Lm", "Cf"))
    words: list[str] = re.findall(r"[^\W_]+", plain.replace("&", " and "))
    return [_SHORT.get(word, word) for word in words]


def bare(name: str) -> str:
    """Without accents, case, spaces or punctuation, and with "St" written out."""
    return "".join(bare_words(name))


def bare_forms(name: str) -> set[str]:
    """Also as a German keyboard without umlauts has it, and without the Arabic article."""
    return {bare(name), bare(name.lower().translate(_UMLAUTS)), bare(name.removeprefix("ال"))} - {""}
