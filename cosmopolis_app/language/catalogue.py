"""Looks text up in gettext catalogues. English is the source; another language is one file in locales/."""

import gettext
from collections.abc import Sequence
from copy import copy
from functools import cache, lru_cache
from io import BytesIO
from pathlib import Path
from string import Formatter
from typing import Any, NamedTuple

from babel import Locale, negotiate_locale
from babel.lists import format_list
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

from cosmopolis_app.atlas.built_in import WORLD
from cosmopolis_app.atlas.decks import Deck
from cosmopolis_app.language import made_up
from cosmopolis_app.language.marking import later as later
from cosmopolis_app.language.places import PlaceNames

LOCALES = Path(__file__).with_name("locales")
SOURCE = "en"
FOR_PAGES = "page"  # a catalogue's comment on a message that the browser looks up for itself


class Part(NamedTuple):
    """A piece of a sentence. A page sets a "who" in bold, and gives a "city" or "region" id its symbol."""

    kind: str
    value: str


Sentence = tuple[Part, ...]
Filling = str | int | Part | Sentence


def who(name: str) -> Part:
    return Part("who", name)


def city(city_id: str) -> Part:
    return Part("city", city_id)


def region(region_id: str) -> Part:
    return Part("region", region_id)


class Language:
    def __init__(self, code: str, catalogue: Path | None = None) -> None:
        self.code = code
        self.deck = WORLD  # whose cities and regions it can name: see `on`
        self.locale = Locale.parse(code)
        self.name = (self.locale.get_language_name() or code).capitalize()
        self.direction = self.locale.text_direction
        self.comma = "، " if self.direction == "rtl" else ", "
        self.names = PlaceNames(self.text, self.locale, self.deck)
        self.labels: dict[str, str] = {}
        self._translations = gettext.NullTranslations()
        if catalogue:
            messages, compiled = read_po(BytesIO(catalogue.read_bytes())), BytesIO()
            write_mo(compiled, messages)
            self._translations = gettext.GNUTranslations(BytesIO(compiled.getvalue()))
            self.labels = {str(m.id): self.text(str(m.id)) for m in messages if FOR_PAGES in m.auto_comments}

    def on(self, deck: Deck) -> "Language":
        """The same language, for a game that is played with this deck."""
        return self if deck is self.deck else _on(self, deck)

    def say(self, message: str, **fillings: Filling) -> Sentence:
        return _said(self._translations, message, **fillings)

    def text(self, message: str, **fillings: Filling) -> str:
        return _written(self, message, **fillings) if fillings else self._translations.gettext(message)

    def count(self, one: str, many: str, n: int, **fillings: Filling) -> str:
        return _counted(self, self._translations, one, many, n=n, **fillings)

    def person(self, name: str) -> str:
        """Every filling of a sentence is passed through this too."""
        return made_up.translated(name, self._translations.gettext)

    def listing(self, parts: Sequence[Part]) -> Sentence:
        """ "A, B and C"."""
        pattern = _list_pattern(len(parts), "en_GB" if self.code == SOURCE else self.code)
        return _fill(self._translations, pattern, {f"p{i}": part for i, part in enumerate(parts)})

    def plain(self, sentence: Sentence) -> str:
        return "".join(map(self._plain_part, sentence))

    def _plain_part(self, part: Part) -> str:
        if part.kind == "city":
            return self.names.cities[part.value]
        return self.names.region(part.value) if part.kind == "region" else part.value


@lru_cache(maxsize=256)
def _on(language: Language, deck: Deck) -> Language:
    other = copy(language)
    other.deck, other.names = deck, PlaceNames(language.text, language.locale, deck)
    return other


# A move leaves most of a page's sentences as they were.
@lru_cache(maxsize=4096, typed=True)
def _said(translations: gettext.NullTranslations, message: str, /, **fillings: Filling) -> Sentence:
    return _fill(translations, translations.gettext(message), fillings)


@lru_cache(maxsize=2048, typed=True)
def _written(language: Language, message: str, /, **fillings: Filling) -> str:
    return language.plain(language.say(message, **fillings))


@lru_cache(maxsize=1024, typed=True)
def _counted(
    language: Language, translations: gettext.NullTranslations, one: str, many: str, /, **fillings: Any
) -> str:
    return language.plain(_fill(translations, translations.ngettext(one, many, fillings["n"]), fillings))


@cache
def _list_pattern(length: int, locale: str) -> str:
    return format_list([f"{{p{i}}}" for i in range(length)], locale=locale)


@cache
def _pieces(message: str) -> list[tuple[str, str | None]]:
    return [(literal, name) for literal, name, _, _ in Formatter().parse(message)]


def _fill(translations: gettext.NullTranslations, message: str, fillings: dict[str, Filling]) -> Sentence:
    """Fillings are never read as patterns, so a player's name stays text whatever is in it."""
    parts: list[Part] = []
    for literal, name in _pieces(message):
        if literal:
            parts.append(Part("", literal))
        if name is not None:
            filling = fillings[name]
            if not isinstance(filling, tuple):
                filling = Part("", str(filling))
            if isinstance(filling, Part):
                filling = (Part(filling.kind, made_up.translated(filling.value, translations.gettext)),)
            parts += filling
    return tuple(parts)


@cache
def languages() -> dict[str, Language]:
    return {SOURCE: Language(SOURCE)} | {
        path.stem: Language(path.stem, path) for path in sorted(LOCALES.glob("*.po"))
    }


def language_for(accept_language: str = "", chosen: str = "") -> Language:
    """The chosen language, or else the best for an Accept-Language header, which lists the best first."""
    wanted = [chosen, *(item.split(";")[0].strip() for item in accept_language.lower().split(","))]
    codes = [code.replace("_", "-") for code in languages()]
    found = (negotiate_locale(wanted, codes, sep="-", aliases={}) or SOURCE).replace("-", "_").lower()
    return next(language for code, language in languages().items() if code.lower() == found)
