"""A teacher's desk, in words."""

from dataclasses import dataclass, field
from functools import lru_cache

from cosmopolis_app.atlas.built_in import WORLD
from cosmopolis_app.language.catalogue import Language
from cosmopolis_app.language.sorting import alphabetical
from cosmopolis_app.services.desk.keys import SignedIn
from cosmopolis_app.services.desk.units import EXAMPLES
from cosmopolis_app.services.progress.glance import Glance, Taught
from cosmopolis_app.store.asking import Homework
from cosmopolis_app.store.daily_backups import DailyBackups
from cosmopolis_app.store.desks import Unit
from cosmopolis_app.web.assignments.presenter import Link, coming_words, line_of, owed_tests
from cosmopolis_app.web.progress.marks import class_name
from cosmopolis_app.web.ui.settings import Choice, deck_setting

_MOST_DUE = 2  # of each kind


@dataclass(frozen=True)
class ClassCard:
    code: str
    name: str
    about: str
    due: list[Link]
    coming: list[str]
    help: str
    helped: str  # their names
    can_be_added: bool


@dataclass(frozen=True)
class Share:
    code: str
    name: str
    is_on: bool


@dataclass(frozen=True)
class ShownColleague:
    id: str
    name: str
    is_old_key: bool
    classes: list[Share]


@dataclass(frozen=True)
class ShownDevice:
    id: int
    name: str
    about: str
    used_at: float
    is_this_one: bool


@dataclass(frozen=True)
class Example:
    deck: str
    weeks: int
    name: str
    about: str


@dataclass(frozen=True)
class ShownDesk:
    is_read: bool = False
    is_signed_in: bool = False
    has_key: bool = False
    key_saved: bool = True
    classes: list[ClassCard] = field(default_factory=list)
    archived: list[ClassCard] = field(default_factory=list)
    own_classes: list[Share] = field(default_factory=list)
    units: list[Link] = field(default_factory=list)
    examples: list[Example] = field(default_factory=list)
    decks: list[Choice] = field(default_factory=list)
    colleagues: list[ShownColleague] = field(default_factory=list)
    devices: list[ShownDevice] = field(default_factory=list)
    backup_at: float = 0
    backup_has_failed: bool = False


def _card(language: Language, taught: Taught, now: float) -> ClassCard:
    of, book, needs = taught.school_class, taught.book, taught.needs
    homework = [c for c in book.columns if isinstance(c.of, Homework) and c.date > now] if book else []
    due = [*homework[:_MOST_DUE], *(owed_tests(book)[:_MOST_DUE] if book else ())]
    pupils = book and language.count("{n} pupil", "{n} pupils", len(book.pupils) - len(book.left))
    return ClassCard(
        of.code,
        class_name(language, of.name, of.code),
        " · ".join(filter(None, (pupils, of.name and of.code))),
        [line_of(language, each) for each in due],
        [words for each in taught.courses for words in coming_words(language, each, 1)],
        language.count("{n} pupil may need help", "{n} pupils may need help", len(needs)) if needs else "",
        language.comma.join(language.person(each.pupil.name) for each in needs),
        taught.can_be_added,
    )


def weeks_of(language: Language, weeks: int) -> str:
    return language.count("{n} week", "{n} weeks", weeks)


def length_of(language: Language, unit: Unit) -> str:
    return weeks_of(language, (max((each.day for each in unit.steps), default=1) + 6) // 7)


@lru_cache(maxsize=256)
def _device_name(agent: str) -> str:
    from ua_parser import parse_os, parse_user_agent  # slow to load

    return " · ".join(each.family for each in (parse_user_agent(agent), parse_os(agent)) if each)


def _device(language: Language, device: SignedIn) -> ShownDevice:
    text = language.text
    whose = text("Your key") if device.guest is None else device.guest or text("A class’s earlier key")
    about = text("This device") if device.is_this_one else whose
    name = _device_name(device.agent) or text("A browser")
    return ShownDevice(device.id, name, about, device.used_at, device.is_this_one)


def shown_desk(language: Language, found: Glance, backups: DailyBackups | None) -> ShownDesk:
    cards = {each.school_class.id: _card(language, each, found.now) for each in found.classes}
    classes = sorted(found.classes, key=lambda each: alphabetical(cards[each.school_class.id].name))

    def shares(chosen: set[str]) -> list[Share]:
        own = (each.school_class for each in classes if each.is_hers)
        listed = (each for each in own if each.archived_at is None or each.id in chosen)
        return [Share(each.code, cards[each.id].name, each.id in chosen) for each in listed]

    def old_key(class_ids: set[str]) -> str:
        names = language.comma.join(cards[id].name for id in class_ids if id in cards)
        return language.text("The earlier key of {name}", name=names)

    return ShownDesk(
        True,
        found.is_signed_in,
        found.has_key,
        found.key_saved,
        [cards[each.school_class.id] for each in classes if each.book],
        [cards[each.school_class.id] for each in classes if not each.book],
        shares(set()),
        [
            Link(unit.id, unit.name, f"{language.on(deck).names.deck} · {length_of(language, unit)}")
            for unit, deck in found.units
        ],
        [
            Example(id, weeks, language.names.of_deck(id), weeks_of(language, weeks))
            for id, weeks in EXAMPLES.items()
        ],
        deck_setting(language, WORLD, found.own_decks).more,
        [
            ShownColleague(
                each.id, each.name or old_key(each.class_ids), not each.name, shares(each.class_ids)
            )
            for each in found.colleagues
        ],
        [_device(language, each) for each in found.devices],
        backups.made_at if backups and found.is_signed_in else 0,
        bool(backups and backups.failure and found.is_signed_in),
    )
