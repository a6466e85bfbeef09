"""What the cards, the rules, a test with its key, and a seating plan are printed from."""

from random import Random
from typing import Any

from cosmopolis_app.engine.cards import paired
from cosmopolis_app.engine.games import GAMES
from cosmopolis_app.language.catalogue import Language
from cosmopolis_app.language.games import WORDS
from cosmopolis_app.learning import checks
from cosmopolis_app.learning.kinds.kind import Question
from cosmopolis_app.learning.questions import is_typed
from cosmopolis_app.services.assignments.printing import Originals
from cosmopolis_app.tournament.seating import MOST_PUPILS, plan
from cosmopolis_app.web.paper.land import SmallMap, is_inland, land, window
from cosmopolis_app.web.ui.deck_facts import city_facts, deck_facts
from cosmopolis_app.web.ui.drawings import DRAWINGS, corners
from cosmopolis_app.web.ui.questions import shown_question

_ACROSS, _ON_A_SHEET = 3, 9
_TOKENS = ("●", "■", "▲", "◆", "★", "✚")


def rules(language: Language, _: Originals) -> dict[str, Any]:
    return {"games": [words for game, words in WORDS.items() if GAMES[game].suits(language.deck.id)]}


def _question(language: Language, question: Question) -> dict[str, Any]:
    """A pen cannot tap, so such a question gets lettered spots."""
    deck, drawing, typed = language.deck, DRAWINGS[question.kind], is_typed(question)
    shown = shown_question(language, 1, question._replace(free=typed))
    sketch, picture = shown.sketch, None
    if sketch.around:
        marks = [*zip(sketch.spots, "ABCD", strict=False)] or [(sketch.mystery, "?")] * bool(sketch.mystery)
        box = window(
            deck.frame, sketch.around, 1300 if is_inland(deck) else 700, 1.7, 1 if sketch.lit else 1.4
        )
        picture = SmallMap(box, land(deck, box, sketch.lit), marks, sketch.rings)
    return {
        "kind": question.kind,
        "prompt": language.plain(shown.prompt),
        "picture": picture,
        "flag": sketch.flag,
        "options": shown.options,
        "letter": "" if typed else "ABCD"[question.choices.index(question.city)],
        "answer": drawing.words(language, question.city),
    }


def test(language: Language, originals: Originals) -> dict[str, Any]:
    """With no test chosen, it is one like a check. Those with maps come first, so that a row is even."""
    deck, rng = language.deck, Random(originals.seed)
    asked = checks.afresh(deck, originals.asked, rng) or checks.plan_check(deck, [], rng)
    questions = [_question(language, each) for each in checks.questions_for(deck, asked, rng)]
    name = originals.test_name or language.names.deck
    return {
        "name": name,
        "questions": sorted(questions, key=lambda each: not (each["picture"] or each["flag"])),
    }


def seating_plan(language: Language, originals: Originals) -> dict[str, Any]:
    pupils = len(originals.pupils)
    rounds = (
        plan(pupils, originals.rounds, Random(0), apart=originals.apart) if 3 <= pupils <= MOST_PUPILS else []
    )
    return {"rounds": rounds, "names": originals.pupils, "most": MOST_PUPILS}


def _side(language: Language, facts: dict[str, Any], city: str, row: int, column: int) -> tuple[Any, ...]:
    deck, place = language.deck, f"{row + 1} / {column + 1}"
    if city in _TOKENS:
        return place, city, (), None
    own, spot, (left, top, right, bottom) = (
        city_facts(language, deck.places[city]),
        deck.spots[city],
        deck.frame.bounds,
    )
    regions = [facts["regions"][each] for each in own.links or [own.region]]
    shown = (
        [(left, top), (right, bottom)]
        if is_inland(deck)
        else [spot, *(corners(deck, city) if own.box else ())]
    )
    box = window(deck.frame, shown, 760, 1.6 if own.links else 1.25, 1 if is_inland(deck) else 1.2)
    return (
        place,
        own,
        regions,
        SmallMap(box, land(deck, box, own.lit), [] if own.box else [(spot, "")], [spot] * own.ring),
    )


def cards(language: Language, _: Originals) -> dict[str, Any]:
    """Fronts, then backs, which run from right to left since a sheet is turned on its long edge."""
    links, facts, pages = list(language.deck.links), deck_facts(language), []
    far_apart = zip(links[: len(links) // 2], links[len(links) // 2 :], strict=True)
    tokens = [(shape, shape) for shape in _TOKENS if links]  # the last sheet has room for them
    stack = (*paired(language.deck, Random(0)), *far_apart, *tokens)
    for start in range(0, len(stack), _ON_A_SHEET):
        sheet = [(divmod(n, _ACROSS), card) for n, card in enumerate(stack[start : start + _ON_A_SHEET])]
        pages.append([_side(language, facts, card[0], row, n) for (row, n), card in sheet])
        pages.append([_side(language, facts, card[1], row, _ACROSS - 1 - n) for (row, n), card in sheet])
    return {"pages": pages}
