"""Which city a typed name means."""

import unicodedata
from functools import lru_cache

from cosmopolis_app.atlas.cities import Deck
from cosmopolis_app.language.catalogue import languages

# Besides the name in each catalogue. Model-labelled.
_ALSO_CALLED = {
    "kyiv": "Kiev, Kiew, Kyjiw, Kiyv",
    "mumbai": "Bombay",
    "beijing": "Peking, Pekin",
    "yangon": "Rangoon, Rangun, Rangoun",
    "delhi": "New Delhi, Neu-Delhi, Nueva Delhi",
    "new-york": "New York City, NYC",
    "washington": "Washington DC",
    "los-angeles": "LA",
    "rio-de-janeiro": "Rio",
    "mexico-city": "Mexico, CDMX, Mexiko",
    "guatemala-city": "Guatemala",
    "johannesburg": "Joburg",
    "addis-ababa": "Addis",
    "santiago": "Santiago de Chile",
    "zurich": "Zuerich",
    "jakarta": "Djakarta",
    "moscow": "Moskva",
    "prague": "Praha",
    "warsaw": "Warszawa",
    "bucharest": "Bucuresti",
    "athens": "Athina",
}
_LONGEST = 40  # letters


def _bare(name: str) -> str:
    """Without accents, case, spaces or punctuation."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", name.casefold())))[:_LONGEST]


@lru_cache(maxsize=16)
def _names(deck: Deck) -> dict[str, str]:
    return {
        _bare(name): city.id
        for city in deck.cities.values()
        for name in (
            *(each.text(city.name) for each in languages().values()),
            *_ALSO_CALLED.get(city.id, city.name).split(", "),
        )
    }


def _slips(a: str, b: str) -> int:
    """Letters added, dropped, changed, or swapped with a neighbour."""
    rows = [list(range(len(b) + 1))]
    for i in range(1, len(a) + 1):
        rows.append(row := [i])
        for j in range(1, len(b) + 1):
            row.append(min(rows[i - 1][j] + 1, row[j - 1] + 1, rows[i - 1][j - 1] + (a[i - 1] != b[j - 1])))
            if i > 1 and j > 1 and a[i - 2 : i] == b[j - 2 : j][::-1]:
                row[j] = min(row[j], rows[i - 2][j - 2] + 1)
    return rows[-1][-1]


def city_named(deck: Deck, typed: str) -> str | None:
    """One slip is forgiven, or two in a long name, unless another city's name is as close."""
    text = _bare(typed[:200].partition(",")[0])
    if text in _names(deck):
        return _names(deck)[text]
    close = [
        (slips, city)
        for name, city in _names(deck).items()
        if abs(len(name) - len(text)) <= 2
        and (slips := _slips(text, name)) <= (len(name) > 3) + (len(name) > 8)
    ]
    closest = {city for slips, city in close if slips == min(close)[0]}
    return closest.pop() if len(closest) == 1 else None
