"""The Progress page, and the pages for parents."""

from collections import Counter
from functools import partial
from typing import Any

from cosmopolis_app.language.catalogue import Language, city
from cosmopolis_app.learning.memory import KNOWN, LEARNING, MET
from cosmopolis_app.learning.rounding import half_up
from cosmopolis_app.services.assignments.marks import Mark, State
from cosmopolis_app.services.progress.markbook import Column
from cosmopolis_app.services.progress.parents import LONGEST_COMMENT, Portraits
from cosmopolis_app.services.progress.reteaching import by_region, hardest
from cosmopolis_app.services.progress.summary import Progress
from cosmopolis_app.store.asking import Homework
from cosmopolis_app.web.paper.land import cities_on_a_map
from cosmopolis_app.web.progress import marks, report
from cosmopolis_app.web.progress.markbook import key_of, moment, sheets_of
from cosmopolis_app.web.ui.drawings import DRAWINGS
from cosmopolis_app.web.ui.figures import day_name, in_figures
from cosmopolis_app.web.ui.printed import rendered

_KNOWN, _CONFUSED = 0.75, 0.4  # shares of right answers: at least, and at most
_MIX_UPS, _ON_A_PAGE = 8, 12  # the second are marks


def _mix_ups(language: Language, found: Progress) -> list[str]:
    """A wrong choice from another deck has no name here."""
    wrong = Counter[tuple[str, str, str]]()
    for kind, asked, given, times in found.mix_ups:
        if given in found.deck.cities and given != asked:
            drawing = DRAWINGS[kind]
            other = language.names.cities[given] if drawing.chooses_cities else drawing.words(language, given)
            wrong[drawing.mix_up, asked, other] += times
    return [
        language.text(words, city=city(asked), other=other, n=n)
        for (words, asked, other), n in wrong.most_common(_MIX_UPS)
    ]


def _state(misses: int, asked: int) -> str:
    right = asked - misses
    return "known" if right >= _KNOWN * asked else "confused" if right <= _CONFUSED * asked else "mixed"


def _cell(language: Language, column: Column, mark: Mark) -> str:
    score = "" if mark.score is None else in_figures(language, mark.score)
    return " · ".join(filter(None, (score, marks.remark(language, column, mark))))


def _words(language: Language) -> dict[str, Any]:
    each = marks.class_name, marks.column_name, marks.mark_text, marks.reasons_for, day_name, in_figures
    return {one.__name__: partial(one, language) for one in (*each, report.mean_of, report.signed)}


def progress_page(language: Language, found: Progress, problem: str = "") -> str:
    language, results = language.on(found.deck), found.results
    is_checked = bool(found.report.checks) and found.report.deck.id == found.deck.id
    return rendered(
        "progress",
        language,
        **found._asdict() | {"mix_ups": _mix_ups(language, found)},
        problem=problem,
        deck_names={id: language.on(each).names.deck for id, each in found.decks.items()},
        states={each: _state(*results[each]) for each in found.deck.focus if each in results},
        hardest=hardest(found.deck, results),
        regions=by_region(found.deck, results),
        findings=report.findings(language, found.report) if is_checked else [],
        sheets=sheets_of(language, found.book),
        cell=partial(_cell, language),
        key_of=key_of,
        moment=moment,
        half_up=half_up,
        **_words(language),
        **cities_on_a_map(language),
    )


def parents_page(language: Language, found: Portraits, is_of_one: bool) -> str:
    """A check is too short to send home, and a tournament is a game."""
    language = language.on(found.deck)

    def marked(pupil_id: str) -> list[tuple[Column, Mark]]:
        own = (
            (each, each.marks[pupil_id])
            for each in found.book.columns
            if each.is_graded or isinstance(each.of, Homework)
        )
        return [(c, mark) for c, mark in own if mark.state not in (State.NOT_IN_CLASS, State.LEFT)]

    return rendered(
        "parents",
        language,
        **found._asdict(),
        is_of_one=is_of_one,
        marked=marked,
        most=_ON_A_PAGE,
        longest=LONGEST_COMMENT,
        legend={
            KNOWN: language.text("Known"),
            LEARNING: language.text("Learning"),
            MET: language.text("Met"),
        },
        moment=moment,
        **_words(language),
        **cities_on_a_map(language),
    )
