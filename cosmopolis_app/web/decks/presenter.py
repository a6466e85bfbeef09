"""A class's decks, and the one that is open."""

from collections import Counter
from dataclasses import dataclass, field

from cosmopolis_app.atlas.areas import COUNTRIES
from cosmopolis_app.language.catalogue import Language
from cosmopolis_app.language.place_kinds import KIND_NAMES
from cosmopolis_app.language.sorting import alphabetical
from cosmopolis_app.services.classes.decks import Shelf
from cosmopolis_app.syllabus.choosing import Doubt
from cosmopolis_app.syllabus.drafts import Draft, places_offered
from cosmopolis_app.syllabus.editing import has_larger, has_room_for_larger
from cosmopolis_app.web.ui.settings import Named

_A_FEW = 4


@dataclass(frozen=True)
class ShownShelf:
    code: str = ""
    current: str = ""  # a deck's id
    own: list[Named] = field(default_factory=list)
    countries: list[Named] = field(default_factory=list)


@dataclass(frozen=True)
class ShownDoubt:
    text: str
    name: str
    say: str
    places: list[Named]  # of a name that was found, the first is the one that was taken


@dataclass(frozen=True)
class ShownDraft:
    id: str = ""
    name: str = ""
    playable: bool = False
    arranged: bool = False
    summary: str = ""
    kinds: list[Named] = field(default_factory=list)  # each with how many of it are to be learnt
    remarks: list[str] = field(default_factory=list)
    larger: str = ""  # the offer of the places that only said where others lie
    has_larger: bool = False
    larger_fit: bool = False
    focus: list[str] = field(default_factory=list)
    unfound: list[ShownDoubt] = field(default_factory=list)
    namesakes: list[ShownDoubt] = field(default_factory=list)


def shown_shelf(language: Language, shelf: Shelf) -> ShownShelf:
    own = [Named(*each) for each in shelf.own.items()]
    countries = (Named(code, language.names.area(code)) for code in (() if shelf.draft else COUNTRIES))
    return ShownShelf(
        shelf.code, shelf.current.id, own, sorted(countries, key=lambda c: alphabetical(c.name))
    )


def _doubt(language: Language, doubt: Doubt) -> ShownDoubt:
    places = [Named(*each) for each in places_offered(language, doubt).items()]
    if doubt.far:
        say = language.text("“{text}” does not seem to fit your list.", text=doubt.text)
    elif doubt.line:
        say = language.text("“{text}” in line {line} was not found.", text=doubt.text, line=doubt.line)
    else:
        say = language.text("“{text}” was not found.", text=doubt.text)
    return ShownDoubt(doubt.text, doubt.name, say, places)


def shown_draft(language: Language, id: str, draft: Draft) -> ShownDraft:
    deck, text = draft.deck, language.text
    summary = text("There is no place in it yet.")
    if deck:
        summary = language.count("{n} place to learn.", "{n} places to learn.", len(deck.focus))
        if spare := len(deck.cities) - len(deck.focus):
            summary += " " + language.count(
                "{n} more fills the deck up.", "{n} more fill the deck up.", spare
            )
    skipped = text("These lines were taken for headings: {lines}", lines="; ".join(draft.skipped))
    remarks = [skipped] if draft.skipped else []
    if draft.parts > 1:
        remarks.append(
            text(
                "Your list was too long for one deck, so it made {n}. They are under All decks.",
                n=draft.parts,
            )
        )
    learnt = [deck.cities[id] for id in deck.focus] if deck else []
    kinds = Counter((place.kind, text(KIND_NAMES[place.kind])) for place in learnt)
    some = language.comma.join(map(language.names.place, draft.larger[:_A_FEW])) + "…" * bool(
        draft.larger[_A_FEW:]
    )
    fit = has_room_for_larger(draft)
    offer = (
        text("Learn these too: {places}", places=some)
        if fit
        else text("Make another deck of these: {places}", places=some)
    )
    return ShownDraft(
        kinds=[Named(kind, f"{word}: {n}") for (kind, word), n in kinds.most_common()]
        if deck and not deck.has_only_cities
        else [],
        larger=offer if some else "",
        has_larger=has_larger(draft),
        larger_fit=fit,
        id=id,
        name=draft.name,
        playable=deck is not None,
        arranged=draft.arranged,
        summary=summary,
        remarks=remarks,
        focus=deck.focus if deck else [],
        unfound=[_doubt(language, doubt) for doubt in draft.doubts if not doubt.taken],
        namesakes=[_doubt(language, doubt) for doubt in draft.doubts if doubt.taken],
    )
