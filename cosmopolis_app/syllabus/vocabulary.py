"""The words of a list that name no place. They are bare, and model-labelled."""

from cosmopolis_app.atlas.bare import bare_words

# What titles, headings and instructions are made of.
TITLE_WORDS = frozenset(
    bare_words(
        "week list homework year class grade lesson unit term test quiz geography map maps topic syllabus "
        "locate label learn identify find know name names item items category type kind place places "
        "feature features physical political major main important largest biggest other others world "
        "population rank notes source picture image text front back question answer cards tags standard "
        "draw shade mark colour color show write study remember forget what which where work social studies "
        "savoir situer localiser placer ubica ubicar localiza localizar señala estudo meio uczeń wskazuje "
        "mapie Lernzielkontrolle Schüler Schülerinnen тема учень показує карті المستوى المتعلم الخريطة "
        "federal sınıf ünite konu harita その他 "
        "students pupils bodies landforms Woche Liste Hausaufgabe Hausaufgaben Klasse Erdkunde Geographie "
        "Geografie Topographie Topografie Karte Lernliste Welt Einwohner wichtige wichtigsten Metropolen "
        "Sonstiges semaine devoirs classe leçon carte monde nom repères principaux principales métropoles "
        "semana lista deberes clase tema unidad examen mapa geografía mundo nombre población relieve "
        "metrópolis topo groep toets kaart wereld aardrijkskunde naam overig settimana verifica mondo nome "
        "sprawdzian klasa nazwa тиждень список клас урок географія карта світу назва номенклатура неделя "
        "класс география قائمة الأسبوع الصف الدرس جغرافيا خريطة العالم الاسم 地理 一覧"
    )
)
AND_WORDS = frozenset(bare_words("and or und sowie oraz oder et ou y e i og och і й та и و"))
JOINING_WORDS = AND_WORDS | frozenset(bare_words("en in im at on to"))
# Some are towns too, so they count only beside a number.
MONTHS = frozenset(
    bare_words(
        "January February March April May June July August September October November December Jan Feb Mar "
        "Apr Jun Jul Aug Sep Sept Oct Nov Dec Januar Februar März Mai Juni Juli Oktober Dezember mars "
        "million No Nr"
    )
)
COMPASS = frozenset(
    bare_words(
        "north south east west central northern southern eastern western northeast northwest southeast "
        "southwest Nord Süd Ost Norden Süden Osten Westen sud est ouest norte sur este oeste noord zuid "
        "oost centre centro"
    )
)
# Words of the other lists that are also the names of well-known places.
NAMES_TOO = frozenset(bare_words("Lagos Bergen Rio LA Bahia Main Oder Island"))
NAME_WORDS = frozenset(
    bare_words("name item place feature nom nombre naam nome nazwa назва الاسم")
)  # over a column
CAPITAL_WORDS = frozenset(bare_words("capital capitale Hauptstadt hoofdstad capoluogo"))  # "… of Jamaica"
