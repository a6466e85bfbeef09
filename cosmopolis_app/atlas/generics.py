"""The words that say what kind a place is: "Lake" in a name, or "Rivers" over a list. Model-labelled."""

from collections import defaultdict
from collections.abc import Sequence

from cosmopolis_app.atlas.bare import bare_words
from cosmopolis_app.atlas.places import (
    CITY,
    COUNTRY,
    DESERT,
    ISLAND,
    LAKE,
    PEAK,
    RANGE,
    REGION,
    RIVER,
    SEA,
    STATE,
)

_WORDS = {
    (CITY,): "city cities town towns capital capitals Stadt Städte Großstädte Hauptstadt Hauptstädte "
    "Landeshauptstadt Landeshauptstädte Ort Orte ville villes capitale capitales ciudad ciudades stad "
    "steden plaats plaatsen hoofdstad hoofdsteden città capoluogo capoluoghi capitali cidade cidades "
    "capitais miasto miasta stolica stolice město města huvudstad städer şehir şehirler başkent місто "
    "міста столиця столиці город города столица столицы مدينة مدن عاصمة عواصم "
    "市 都市 首都 県庁所在地 城市 시 도시",
    (
        COUNTRY,
    ): "country countries nation nations Land Länder pays país países landen paese paesi nazioni kraj "
    "kraje państwo państwa ülke ülkeler країна країни держави страна страны دولة دول بلد بلدان 国 国家 나라",
    (STATE,): "province provinces prefecture prefectures canton cantons oblast voivodeship governorate "
    "Bundesland Bundesländer Bundesstaat Bundesstaaten Provinz Provinzen Kanton Kantone Präfektur "
    "Woiwodschaft Gouvernement provincia provincias comunidad comunidades autónoma autónomas provincie "
    "provincies provinciën voïvodie gouvernorat województwo województwa län область області області "
    "префектура провінція محافظة محافظات ولاية ولايات مقاطعة 県 府 都 都道府県 省 州 도",
    (
        STATE,
        COUNTRY,
    ): "state states territory territories Staat Staaten état états estado estados stato stati republic",
    (
        STATE,
        REGION,
    ): "region regions county counties department departments Regionen département départements "
    "regiones departamento departamentos regione regioni região regiões regio регіон منطقة إقليم",
    (RIVER,): "river rivers canal canals Fluss Flüsse Kanal Kanäle fleuve fleuves rivière rivières río ríos "
    "rivier rivieren kanaal kanalen fiume fiumi rzeka rzeki řeka řeky nehir nehri nehirler ırmağı akarsular "
    "річка річки ріка "
    "река реки نهر أنهار 川 河 江 河川 河流 강",
    (
        LAKE,
    ): "lake lakes loch lough reservoir Seen lac lacs lago lagos laghi meren jezioro jeziora göl gölü göller "
    "озеро озера بحيرة بحيرات 湖 湖泊",
    (SEA,): "sea seas ocean oceans gulf gulfs bay bays strait straits Meere Ozean Ozeane Golf Bucht Meerenge "
    "mer mers océans golfe baie détroit mar mares océano océanos golfo golfos bahía estrecho zee zeeën "
    "oceaan oceanen mare mari stretto morze morza denizi море моря океан океани затока протока بحر بحار "
    "محيط محيطات خليج مضيق 海",
    (LAKE, SEA): "See Meer",
    (RIVER, LAKE, SEA): "water waters Gewässer wateren aguas eaux",
    (
        RANGE,
    ): "range ranges mts hills Gebirge Mittelgebirge Hochgebirge massif massifs chaîne chaînes cordillera "
    "cordilleras sierras gebergte gebergten gebergtes catena catene хребет جبال 山脈 山脉 山地",
    (
        RANGE,
        PEAK,
    ): "mountain mountains Berge montagne montagnes monts montaña montañas montes monti montanhas "
    "bergen dağlar dağları góry гори горы",
    (PEAK,): "mount peak peaks summit summits volcano volcanoes Berg Gipfel Vulkan Vulkane mont pic sommet "
    "dağı sommets volcan volcans monte pico picos volcanes vulkaan vulcano szczyt szczyty гора вершини "
    "вулкан "
    "جبل قمة 山",
    (ISLAND,): "island islands isle isles archipelago Insel Inseln île îles isla islas eiland eilanden isola "
    "isole ilha ilhas wyspa wyspy острів острови остров острова جزيرة جزر 島 岛",
    (DESERT,): "desert deserts Wüste Wüsten desierto desiertos woestijn woestijnen deserto pustynia пустеля "
    "пустелі пустыня صحراء 砂漠 沙漠",
    (
        REGION,
    ): "peninsula peninsulas plain plains plateau area areas continent continents Halbinsel Halbinseln "
    "Landschaften Kontinente péninsule continentes gebied gebieden streken schiereiland werelddelen penisola "
    "півострів полуостров 半島 半岛",
}
# Articles, and the words that join the parts of a name.
LITTLE_WORDS = frozenset(
    bare_words(
        "the of der die das von de du des d la le les l el los las del het van il lo di della dell do da o a"
    )
)


def _kinds_by_word() -> dict[str, frozenset[str]]:
    found = defaultdict[str, frozenset[str]](frozenset)
    for kinds, words in _WORDS.items():
        for word in bare_words(words):
            found[word] |= set(kinds)
    return dict(found)


_KINDS = _kinds_by_word()


def kinds_in(word: str) -> frozenset[str]:
    """The word is bare. Arabic joins its article to it."""
    return _KINDS.get(word) or _KINDS.get(word.removeprefix("ال"), frozenset())


def begins_with_an_article(words: Sequence[str]) -> bool:
    """Or with "of". In "Van Gölü" it is the lake's name."""
    return bool(words[1:]) and words[0] in LITTLE_WORDS and not (words[0] == "van" and kinds_in(words[1]))


def without_generics(words: Sequence[str]) -> tuple[str, frozenset[str]]:
    """From the bare words of "the Isle of Skye", "skye" and the kinds that the rest allows."""
    core, said = list(words), list[frozenset[str]]()
    for end in (0, -1):
        while core[1:] and (kinds_in(core[end]) or (end == 0 and begins_with_an_article(core))):
            said.append(kinds_in(core.pop(end)))
    name = "".join(core)
    if name[-1:] >= "\u3000" and name[1:] and name[-1] in _KINDS:
        cut = 2 if name[2:] and name[-2:] in _KINDS else 1
        name, said = name[:-cut], [_KINDS[name[-cut:]]]
    kinds = [each for each in said if each]
    return name, frozenset.intersection(*kinds) or frozenset.union(*kinds) if kinds else frozenset()
