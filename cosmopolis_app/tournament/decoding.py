"""Finds out how a text file was encoded."""

import codecs
import re

from charset_normalizer import from_bytes

from cosmopolis_app.engine.moves import Refusal

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_LATIN = ("cp1252", "mac_roman", "cp850", "cp1250", "cp1254")  # the commonest first
# Not the wider Korean and Chinese sets, which would accept nearly any bytes.
_OTHER = ["cp1251", "cp1253", "cp1255", "cp1256", "cp874", "cp932", "euc_kr", "gb2312", "big5", "koi8_r"]
_RARE = "ÐðÞþÝýŽžŠšŒƒˆÿ"  # rare enough that another reading is likelier
_SAMPLE = 20_000  # bytes


def _is_odd(before: str, char: str, after: str) -> bool:
    if not char.isalpha():
        inside_a_word = before.isalpha() and after.isalpha()
        return char not in "\xa0’´" and (
            inside_a_word or char not in "–—°«»“”„" + "•·" * (not before.isalpha())
        )
    return (char.isupper() and before.islower()) or char in _RARE


def _oddness(text: str) -> int:
    """How many characters beyond ASCII stand where no name would have them."""
    return sum(
        _is_odd(*three)
        for three in zip(f" {text}", text, f"{text[1:]} ", strict=False)
        if not three[1].isascii()
    )


def decode(content: bytes) -> tuple[str, bool]:
    """The text, and whether the encoding had to be guessed."""
    for mark, encoding in _MARKS:
        if content.startswith(mark):
            return content.decode(encoding, errors="replace"), False
    sample = content[:_SAMPLE]
    even, odd = sample[::2].count(0), sample[1::2].count(0)
    if abs(even - odd) > len(sample) / 40:
        return content.decode("utf-16-be" if even > odd else "utf-16-le", errors="replace"), False
    if len(re.findall(rb"[\x00-\x08\x0e-\x19]", sample)) > len(sample) / 50:
        raise Refusal("list_not_text")
    try:
        return content.decode("utf-8-sig"), False
    except UnicodeDecodeError:
        pass
    # Accents come singly. Another script comes in runs.
    in_runs = sum(map(len, re.findall(rb"[\x80-\xff]{3,}", sample)))
    if in_runs > len(re.findall(rb"[\x80-\xff]", sample)) / 3:
        best = from_bytes(content, cp_isolation=_OTHER, threshold=1).best()
        if best:
            return str(best), True
    encoding = min(_LATIN, key=lambda name: _oddness(sample.decode(name, errors="replace")))
    return content.decode(encoding, errors="replace"), True
