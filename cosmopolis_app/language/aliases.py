"""All the bare names by which people know a built-in city or an area, in any of our languages."""

from collections import defaultdict
from functools import cache

from cosmopolis_app.atlas.areas import CODES
from cosmopolis_app.atlas.bare import bare_forms
from cosmopolis_app.atlas.built_in import CITIES, STATES
from cosmopolis_app.language.catalogue import languages

# What the catalogues and the public data lack. The gazetteer has them too. Model-labelled.
ALIASES = {
    "addis-ababa": "Addis",
    "andorra-la-vella": "Andorra",
    "astana": "Nur-Sultan",
    "athens": "Athina",
    "beijing": "Peking, Pekin",
    "bucharest": "Bucuresti",
    "delhi": "New Delhi, Neu-Delhi, Nueva Delhi",
    "frankfurt": "Frankfurt am Main",
    "guatemala-city": "Guatemala",
    "ho-chi-minh-city": "Saigon",
    "jakarta": "Djakarta",
    "johannesburg": "Joburg",
    "kotte": "Sri Jayawardenepura Kotte",
    "kuwait-city": "Kuwait",
    "kyiv": "Kiev, Kiew, Kyjiw, Kiyv",
    "los-angeles": "LA",
    "luxembourg": "Luxembourg City",
    "mexico-city": "Mexico, CDMX, Mexiko, México D.F.",
    "moscow": "Moskva",
    "mumbai": "Bombay",
    "new-york": "New York City, NYC",
    "panama-city": "Panama",
    "prague": "Praha",
    "rio-de-janeiro": "Rio",
    "santiago": "Santiago de Chile",
    "tarawa": "South Tarawa",
    "warsaw": "Warszawa",
    "washington": "Washington DC",
    "yangon": "Rangoon, Rangun, Rangoun",
    "AE": "UAE, VAE, EAU, Emirates",
    "BA": "Bosnia, Bosnien, Bosnie",
    "CD": "Congo, Kongo, DR Congo, DR Kongo, DRC, RDC, Democratic Republic of Congo, Zaire",
    "CG": "Congo, Kongo",
    "CI": "Ivory Coast, Elfenbeinküste, Costa de Marfil",
    "CV": "Cabo Verde, Kap Verde",
    "CZ": "Czech Republic, Tschechische Republik, República Checa, République tchèque",
    "GB": "UK, U.K., Britain, Großbritannien, Gran Bretaña, Grande-Bretagne, Groot-Brittannië",
    "KR": "Korea, Corea, Corée",
    "MK": "Macedonia, Mazedonien, Macédoine",
    "MM": "Burma, Birma, Birmania, Birmanie",
    "NL": "The Netherlands, Holland, Holanda, Hollande",
    "NR": "Naoero",
    "PS": "Palestine, Palästina, Palestina",
    "SZ": "Swaziland",
    "TL": "East Timor, Osttimor",
    "TR": "Turkey",
    "US": "USA, United States of America, US, America, EE. UU., EUA, VS, США",
    "VA": "Vatican, Vatikan, Vaticano, Holy See",
    "g2654710": "Brighton and Hove",
    "g6691831": "Vatican City, Vatikanstadt, Ciudad del Vaticano, Cité du Vatican",
}


def _forms(names: list[str], more: str) -> set[str]:
    return {form for name in (*names, *more.split(", ")) for form in bare_forms(name)}


@cache
def names_of_cities() -> dict[str, set[str]]:
    return {
        id: _forms([language.names.place(city) for language in languages().values()], ALIASES.get(id, ""))
        for id, city in CITIES.items()
    }


@cache
def cities_by_name() -> dict[str, set[str]]:
    return _turned(names_of_cities())


@cache
def areas_by_name() -> dict[str, set[str]]:
    """Their codes count as names: "CA" is Canada and California."""
    names = {
        code: _forms(
            [code[-2:], *(each.names.area(code) for each in languages().values())], ALIASES.get(code, "")
        )
        for code in (*CODES, *STATES)
    }
    return _turned(names)


def _turned(names: dict[str, set[str]]) -> dict[str, set[str]]:
    owners: defaultdict[str, set[str]] = defaultdict(set)
    for owner, each in names.items():
        for name in each:
            owners[name].add(owner)
    return dict(owners)
