"""Countries and their divisions, with Natural Earth's borders brought to the UN's view."""

import re
from collections import defaultdict
from collections.abc import Iterator
from typing import Any

import shapely
from babel import Locale, localedata

from cosmopolis_app.atlas.areas import CODES, COUNTRIES
from cosmopolis_app.atlas.bare import bare, bare_words
from cosmopolis_app.atlas.built_in import STATES
from cosmopolis_app.atlas.places import COUNTRY, REGION, STATE
from cosmopolis_app.language.catalogue import languages
from scripts.atlas.redrawing import Unit, redraw
from scripts.atlas.sources import (
    OWN_LANGUAGES,
    Found,
    division_names,
    names_in,
    natural_earth,
    table,
    tagged_names,
)

NOBODYS = "ZZ"  # such as the Siachen Glacier
# Every table here is model-labelled.
_PART_OF = {"SOL": "SO", "CYN": "CY", "CNM": "CY", "USG": "CU"}
_HELD_BY_ANOTHER = {  # its holder, its owner, and a box or an outline round it
    ("MA", "EH"): shapely.box(-18, 20, -8, 27.6667),
    ("RU", "UA"): shapely.Polygon(
        [(32, 44), (36.5, 44), (36.58, 45.25), (36.7, 45.5), (35, 46.6), (32, 46.6)]
    ),
    ("IL", "SY"): shapely.Polygon(
        [
            (35.62, 33.25),
            (35.67, 33.15),
            (35.63, 32.92),
            (35.66, 32.8),
            (35.63, 32.68),
            (36.1, 32.6),
            (36.1, 33.5),
            (35.7, 33.5),
        ]
    ),
}
_MERGED_BY = {"FR": "region", "ES": "region", "IT": "region", "GB": "geonunit"}
# Units whose codes are wrong, or that have been joined to others, by Natural Earth's name or code.
_RECODED = dict(
    pair.split("=")
    for pair in [
        "England=GB-ENG",
        "Scotland=GB-SCT",
        "Wales=GB-WLS",
        "Northern Ireland=GB-NIR",
        "Melilla=ES-ML",
        "La Rioja=ES-RI",
        "Islas Baleares=ES-IB",
        "Foral de Navarra=ES-NC",
        "Murcia=ES-MC",
        "Corse=FR-20R",
        "Guyane française=FR-973",
        "Guadeloupe=FR-971",
        "Martinique=FR-972",
        "Réunion=FR-974",
        "Mayotte=FR-976",
    ]
)
_UNITS_RECODED = dict(
    pair.split("=")
    for pair in [
        "CO Bogota=CO-DC",
        "PE Lima Province=PE-LIM",
        "IR Alborz=IR-32",
        "RU Moskovskaya=RU-MOS",
        "RU Moskva=RU-MOW",
        "MX-DIF=MX-CMX",
        "PK-TA=PK-KP",
        "NO-19=NO-55",
        "NO-20=NO-56",
        "NO-17=NO-50",
        "NO-16=NO-50",
        "NO-04=NO-34",
        "NO-05=NO-34",
        "NO-09=NO-42",
        "NO-10=NO-42",
        "NO-12=NO-46",
        "NO-14=NO-46",
        "HU-SN=HU-GS",
        "HU-GY=HU-GS",
        "HU-SD=HU-CS",
        "HU-HV=HU-CS",
        "HU-ST=HU-NO",
        "HU-SK=HU-JN",
        "HU-ED=HU-PE",
        "HU-EG=HU-HE",
        "HU-MI=HU-BZ",
        "HU-DU=HU-FE",
        "HU-SF=HU-FE",
        "HU-KM=HU-BK",
        "HU-TB=HU-KE",
        "HU-SH=HU-VA",
        "HU-ZE=HU-ZA",
        "HU-NK=HU-ZA",
        "HU-VM=HU-VE",
        "HU-KV=HU-SO",
        "HU-PS=HU-BA",
        "HU-SS=HU-TO",
        "HU-BC=HU-BE",
        "HU-DE=HU-HB",
        "HU-NY=HU-SZ",
    ]
)
# Far off, or disputed. A list finds them, as it does those that were redrawn, but no deck has them.
_SET_ASIDE = frozenset({"NL-BQ1", "NL-BQ2", "NL-BQ3", "NO-21", "PK-GB", "PK-JK"})
_GENERIC = re.compile(
    r"^(autonome gemeinschaft|provinz|präfektur|woiwodschaft|oblast|gouvernement|kanton|region|"
    r"bundesstaat|county|"
    r"distrikt|departamento|komitat|kreis|(provincia|province|préfecture|prefectura|voïvodie|voivodato|óblast|oblast|"
    r"gouvernorat|gobernación|canton|cantón|région|región|comté|condado|état|estado|district|distrito|département|"
    r"departamento|județ|state) (de l['’]|de |du |del |des |d['’]|of )|префектура|"
    r"провінція|лен|штат|محافظة|ولاية|"
    r"مقاطعة|إقليم|كانتون)\s*(?=\w)|\s(prefecture|voivodeship|province|governorate|county|department|oblast|district|state|region)$",
    re.IGNORECASE,
)
_ACCENTED = "AR BO BR CL CO CR CU DO EC ES FR GT HN MX NI PE PT PY SV UY VE"  # and English keeps the accents
_TOO_PLAIN = frozenset(
    bare_words("north south east west northern southern eastern western central capital federal free")
)


def _shortened(name: str) -> str:
    """A card has a sign for its kind, and little room."""
    short = _GENERIC.sub("", re.sub(r"\s*[(,،].*", "", name))
    return name if set(bare_words(short)) <= _TOO_PLAIN or short[:1].islower() else short


def countries() -> dict[str, Found]:
    found: dict[str, Found] = {}
    for row, shape in sorted(natural_earth("admin_0_countries"), key=lambda each: -each[1].area):
        code = _PART_OF.get(row["adm0_a3"], row["iso_a2_eh"])
        if (code := code if code in CODES else NOBODYS) in found:
            found[code].shape |= shape
            continue
        one = found[code] = Found(
            COUNTRY, languages()["en"].names.area(code), shape, names_in(row), id=code, country=code
        )
        one.short = {
            row[key] for key in ("name", "name_long", "formal_en", "formal_fr", "name_sort", "name_ciawf")
        }
        one.codes, one.label = {code, row["iso_a3_eh"]} - {"-99"}, (row["label_y"], row["label_x"])
        one.fame = 12 if code in COUNTRIES and shape.area > 0.3 else 10
    for (holder, owner), outline in _HELD_BY_ANOTHER.items():
        found[owner].shape |= found[holder].shape & outline
        found[holder].shape -= outline
    in_cldr = [Locale(each).territories for each in sorted(localedata.locale_identifiers()) if len(each) == 2]
    for code, one in found.items():
        one.others = {*one.names.values(), *(names.get(code, "") for names in in_cldr)}
        one.short |= {*tagged_names()[code].values()}
        one.names = {each: language.names.area(code) for each, language in languages().items()}
    return found


def _unit(row: dict[str, Any], shape: Any, kind: str, code: str) -> Found:
    names, own = division_names()[code] | names_in(row), str(row["name"])
    if "en" not in names or (code[:2] in _ACCENTED and bare(own) == bare(names["en"]) and not own.isascii()):
        names["en"] = own
    one = Found(
        kind, names["en"], shape, names, id=code, country=code[:2], geonames_codes={row["gn_a1_code"]}
    )
    one.others = {own, *division_names()[code].values(), *row["name_local"].split("|")}
    one.short = {*row["name_alt"].split("|"), row["gn_name"]}
    one.codes = {code[3:], row["postal"], row["abbrev"]}
    one.is_current = "redrawn" not in row and code not in _SET_ASIDE
    return one


def _units(rows: list[Unit]) -> Iterator[Found]:
    """The smaller ones from which some states are merged, such as France's départements, are regions too."""
    for row, shape in rows:
        code = str(row["iso_3166_2"])
        if code[:2] not in COUNTRIES or code.endswith("~") or not row["name"] or code == "US-PR":
            continue
        if column := _MERGED_BY.get(code[:2]):
            yield _unit(row, shape, REGION, code)
            code = _RECODED.get(row[column]) or row["region_cod"].strip().replace(".", "-")
            names = dict(division_names()[code])
            yield Found(
                STATE,
                names["en"],
                shape,
                names,
                {row[column]},
                id=code,
                country=code[:2],
                codes={code[3:]},
                geonames_codes={code},
            )
        else:
            yield _unit(
                row,
                shape,
                STATE,
                _UNITS_RECODED.get(f"{code[:2]} {row['name']}") or _UNITS_RECODED.get(code) or code,
            )


def _merged(units: list[Found], land: Any) -> Found:
    units = [each for each in units if each.is_current] or units
    one = max(units, key=lambda each: each.shape.area)
    one.shape = shapely.union_all([each.shape for each in units]) & land
    one.geonames_codes = {code for each in units for code in each.geonames_codes}
    if (units[1:] or one.id in _UNITS_RECODED.values()) and division_names()[one.id]:
        one.short |= {name for each in units for name in (*each.others, each.name)}
        one.names, one.others = dict(division_names()[one.id]), set()
    return one


def divisions(lands: dict[str, Found]) -> list[Found]:
    rows = [*natural_earth("admin_1_states_provinces_lakes")]
    redrawn = {one.id: one for one in redraw(rows, lands)}
    units, parts = [*_units(rows)], defaultdict[str, list[Found]](list)
    for one in (each for each in units if each.kind == STATE and each.id not in redrawn):
        parts[one.id].append(one)
    found = [
        one
        for each in parts.values()
        if not (one := _merged(each, lands[each[0].country].shape)).shape.is_empty
    ]
    found += redrawn.values()
    states = {(one.country, round(one.shape.area, 2)) for one in found if one.shape.area > 0.1}
    for one in (
        each
        for each in units
        if each.kind == REGION and (each.country, round(each.shape.area, 2)) not in states
    ):
        one.id = f"region-{one.id}"
        found.append(one)
    amendments = {code: rest for code, *rest in table("divisions.txt")}
    for one in found:
        names, one.capital = amendments.get(one.id, ("", ""))
        given = names.split(";")
        if given[0] and one.id in redrawn:  # its code may have stood for another
            one.names = {}
        one.others |= {*one.names.values(), *given[6:]}
        one.names = {each: _shortened(name) for each, name in one.names.items()}
        one.names |= {each: name for each, name in zip(("en", *OWN_LANGUAGES), given, strict=False) if name}
        one.name = STATES.get(one.id) or one.names.get("en") or _shortened(one.name)
        one.codes = {bare(each).upper() for each in one.codes if each and not each.isdigit()}
    return found


def inner_borders(states: list[Found]) -> dict[str, Any]:
    """By country, the lines between its states."""
    tree, lines = shapely.STRtree([one.shape for one in states]), defaultdict[str, list[Any]](list)
    for a, b in tree.query(tree.geometries, "intersects").T:
        one, other = states[a], states[b]
        if a < b and one.country == other.country:
            lines[one.country].append(one.shape.boundary & other.shape.buffer(1e-6))
    merged = {code: shapely.line_merge(shapely.union_all(each)) for code, each in lines.items()}
    return {code: line for code, line in merged.items() if not line.is_empty}
