"""What each kind of place is called."""

from cosmopolis_app.atlas import places
from cosmopolis_app.language.marking import later

KIND_NAMES = {
    places.CITY: later("City"),
    places.COUNTRY: later("Country"),
    places.STATE: later("State or province"),
    places.RIVER: later("River"),
    places.LAKE: later("Lake"),
    places.SEA: later("Sea"),
    places.RANGE: later("Mountains"),
    places.PEAK: later("Peak"),
    places.ISLAND: later("Island"),
    places.DESERT: later("Desert"),
    places.REGION: later("Area"),
}
TERRITORY = later("Territory")
_DIVISIONS = {  # model-labelled
    later("Federal state"): "AT DE",
    later("State"): "AU BR FM IN MM MX MY NG PW SD SS US VE",
    later(
        "Province"
    ): "AF AM AO AR BE BG BI CA CD CN CR CU DO DZ EC FJ GA GQ ID IR KH KP KR LA LK MN MZ NL PA PG "
    "PK PL RW SA SB TH TM TR VN VU ZA ZM ZW",
    later("Canton"): "CH",
    later("Prefecture"): "CF JP",
    later("County"): "AL EE HR HU IE LR LT NO RO SE",
    later("Department"): "BJ BO CG CO GT HN HT NI PY SV UY",
    later("Governorate"): "BH EG IQ JO KW LB OM SY TN YE",
    later("District"): "BN BT BZ LS MW PT RS SR",
    later("Country"): "GB",
}
_BY_COUNTRY = {code: word for word, codes in _DIVISIONS.items() for code in codes.split()}


def state_word(country: str) -> str:
    return _BY_COUNTRY.get(country) or later("Region")
