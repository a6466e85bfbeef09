"""The teacher's report on a class's checks, for its page and for spreadsheets."""

from collections import Counter
from dataclasses import dataclass, field
from statistics import fmean
from urllib.parse import urlencode

from cosmopolis_app.atlas.built_in import WORLD
from cosmopolis_app.language.catalogue import Language, city, region
from cosmopolis_app.language.names import number
from cosmopolis_app.learning import checks
from cosmopolis_app.learning.checks import Reply
from cosmopolis_app.learning.rounding import half_up
from cosmopolis_app.services.assignments.marks import Mark
from cosmopolis_app.services.progress.markbook import Column
from cosmopolis_app.services.progress.reports import PupilReport, Report
from cosmopolis_app.store.asking import Test
from cosmopolis_app.web.progress.marks import column_name, remark
from cosmopolis_app.web.ui.drawings import DRAWINGS
from cosmopolis_app.web.ui.figures import in_figures
from cosmopolis_app.web.ui.settings import Setting, setting

_KNOWN, _CONFUSED = 0.75, 0.4  # shares of right answers: at least, and at most
_MIX_UPS = 8


@dataclass(frozen=True)
class CheckColumn:
    id: str
    name: str
    date: float
    mean: str
    deck: str  # its name, if the checks were on several


@dataclass(frozen=True)
class PupilRow:
    name: str
    cells: list[str]


@dataclass(frozen=True)
class RegionRow:
    region: str
    right: str
    percent: int


@dataclass(frozen=True)
class ShownReport:
    code: str = ""
    name: str = ""
    headline: str = ""
    lines: list[str] = field(default_factory=list)
    columns: list[CheckColumn] = field(default_factory=list)
    pupils: list[PupilRow] = field(default_factory=list)
    states: dict[str, str] = field(default_factory=dict)
    known: list[str] = field(default_factory=list)
    confused: list[str] = field(default_factory=list)
    mix_ups: list[str] = field(default_factory=list)
    regions: list[RegionRow] = field(default_factory=list)
    practising: list[str] = field(default_factory=list)
    deck_name: str = ""
    is_current: bool = False
    query: str = ""  # which asks for this deck's report
    decks: list[Setting] = field(default_factory=list)  # one, if there is a choice
    comparing: list[Setting] = field(default_factory=list)
    checks: list[str] = field(default_factory=list)  # on this deck
    picked: list[str] = field(default_factory=list)


def _signed(language: Language, value: float) -> str:
    return in_figures(language, value, "+0.0;−0.0" if half_up(value, 1) else "0.0")


def _findings(language: Language, report: Report) -> list[str]:
    """The headline first."""
    text, gain, left_out = language.text, report.gain, _left_out(language, report)
    guessing = text("Guessing would get {n} out of {all}.", n=checks.GUESSING, all=checks.QUESTIONS)
    if gain is None:
        last = max(report.picked or (n for n, deck in enumerate(report.decks) if deck.id == report.deck.id))
        mean = _column(language, report, last).mean
        headline = text("Mean score: {mean} out of {all}", mean=mean, all=checks.QUESTIONS)
        return [headline, *left_out, guessing, text("A second check will show the gain.")]
    means = {
        "before": in_figures(language, gain.before, "0.0"),
        "after": in_figures(language, gain.after, "0.0"),
        "all": checks.QUESTIONS,
    }
    lines = [
        # Between the means as they are shown, so that the two lines add up.
        text(
            "Mean gain: {gain} questions",
            gain=_signed(language, half_up(gain.after, 1) - half_up(gain.before, 1)),
        ),
        language.count(
            "{n} pupil went from {before} to {after} out of {all}, between their first check and their "
            "latest.",
            "{n} pupils went from {before} to {after} out of {all}, between their first check and their "
            "latest.",
            gain.pupils,
            **means,
        ),
    ]
    if report.picked:
        first, second = (column_name(language, report.checks[n]) for n in sorted(report.picked))
        lines[1] = language.count(
            "{n} pupil went from {before} to {after} out of {all}, between “{first}” and “{second}”.",
            "{n} pupils went from {before} to {after} out of {all}, between “{first}” and “{second}”.",
            gain.pupils,
            first=first,
            second=second,
            **means,
        )
    lines += left_out
    if gain.pupils == 1:
        return [*lines, text("One pupil is too few to tell a gain from chance."), guessing]
    if gain.margin is None:
        return [*lines, text("Everyone’s score changed by the same, so chance cannot be judged."), guessing]
    low, high = gain.mean - gain.margin, gain.mean + gain.margin
    lines.append(
        text(
            "The true gain probably lies between {low} and {high} (95% interval).",
            low=_signed(language, low),
            high=_signed(language, high),
        )
    )
    chance = [text("That includes 0, so this may be chance alone.")] if low <= 0 <= high else []
    return [*lines, *chance, guessing]


def _left_out(language: Language, report: Report) -> list[str]:
    late = [language.person(pupil.name) for pupil in report.pupils if pupil.is_out_of_order]
    short = sum(pupil.cut_short for pupil in report.pupils)
    lines = {
        language.text(
            "An earlier check that was sat after a later one is left out of the gain: {names}.",
            names=language.comma.join(late),
        ): late,
        language.count(
            "{n} pupil did not finish a check, which is left out of the gain.",
            "{n} pupils did not finish a check, which is left out of the gain.",
            short,
        ): short,
    }
    return [line for line, applies in lines.items() if applies]


def _column(language: Language, report: Report, n: int) -> CheckColumn:
    check = report.checks[n]
    scores = [s for pupil in report.pupils if (s := pupil.marks[n].score) is not None]
    deck = language.on(report.decks[n]).names.deck if len({each.id for each in report.decks}) > 1 else ""
    return CheckColumn(
        check.id,
        column_name(language, check),
        check.created_at,
        in_figures(language, fmean(scores), "0.0"),
        deck,
    )


def _row(language: Language, report: Report, pupil: PupilReport) -> PupilRow:
    def cell(check: Test, mark: Mark) -> str:
        score = "" if mark.score is None else in_figures(language, mark.score)
        return " · ".join(filter(None, (score, remark(language, Column(check, {}), mark))))

    gain = number(int(pupil.ends[1] - pupil.ends[0]), "+") if pupil.ends else "–"
    return PupilRow(pupil.name, [*map(cell, report.checks, pupil.marks), gain])


def _mix_ups(language: Language, replies: list[Reply]) -> list[str]:
    def mistaken_for(kind: str, given: str) -> str:
        return (
            language.names.cities[given]
            if DRAWINGS[kind].chooses_cities
            else DRAWINGS[kind].words(language, given)
        )

    wrong = Counter(
        (DRAWINGS[kind].mix_up, asked, mistaken_for(kind, marked.given))
        for kind, asked, marked in replies
        if not marked.right and (marked.given in language.deck.cities or not DRAWINGS[kind].chooses_cities)
    )
    return [
        language.text(words, city=city(asked), other=other, n=n)
        for (words, asked, other), n in wrong.most_common(_MIX_UPS)
    ]


def _comparing(language: Language, report: Report) -> list[Setting]:
    """There is a choice only among three or more."""
    text, ids = language.text, [each.id for each in report.checks]
    on_deck = (n for n, deck in enumerate(report.decks) if deck.id == report.deck.id)
    names = {ids[n]: column_name(language, report.checks[n]) for n in on_deck}
    first, second = [ids[n] for n in report.picked] or ("", "")
    return [
        setting("first", text("Compare"), first, {}, {"": text("Each pupil’s first check"), **names}),
        setting("second", text("With"), second, {}, {"": text("Each pupil’s latest check"), **names}),
    ][: 2 * (len(names) > 2)]


def shown_report(language: Language, report: Report) -> ShownReport:
    deck, language = report.deck, language.on(report.deck)
    latest, (headline, *lines) = report.latest, _findings(language, report)
    cities = sorted(checks.tally(deck, latest).items(), key=lambda each: (-each[1][1], each[0]))
    known = [each for each, (right, asked) in cities if right >= _KNOWN * asked]
    confused = [each for each, (right, asked) in cities if right <= _CONFUSED * asked]
    names = {each.id: language.on(each).names.deck for each in report.decks}
    wishes = {"deck": deck.id} if len(names) > 1 or report.picked else {}
    wishes |= {"compare": ",".join(report.checks[n].id for n in report.picked)} if report.picked else {}
    regions = [
        RegionRow(each, language.text("{n} of {all} right", n=right, all=asked), round(100 * right / asked))
        for each, (right, asked) in checks.tally(deck, latest, by_region=True).items()
    ]
    return ShownReport(
        code=report.code,
        name=report.name or language.text("Class {code}", code=report.code),
        headline=headline,
        lines=lines,
        columns=[_column(language, report, n) for n in range(len(report.checks))],
        pupils=[_row(language, report, pupil) for pupil in report.pupils],
        states={each: "learning" for each, _ in cities}
        | dict.fromkeys(known, "known")
        | dict.fromkeys(confused, "confused"),
        known=known,
        confused=confused,
        mix_ups=_mix_ups(language, latest),
        regions=sorted(regions, key=lambda row: (row.percent, row.region)),
        practising=[each for each in report.practice_regions if each in deck.regions],
        deck_name=language.names.deck,
        query=f"?{urlencode(wishes)}" if wishes else "",
        comparing=_comparing(language, report),
        checks=[
            check.id for check, each in zip(report.checks, report.decks, strict=True) if each.id == deck.id
        ],
        picked=[report.checks[n].id for n in report.picked],
        is_current=report.is_current,
        decks=[setting("deck", language.text("Cities"), deck.id, {}, names)] if len(names) > 1 else [],
    )


def summary_rows(language: Language, report: Report) -> list[list[str | int | float | None]]:
    """The class's figures, for a second sheet."""
    language = language.on(report.deck)
    text, gain, deck = language.text, report.gain, None if report.deck is WORLD else language.names.deck
    rows: list[list[str | int | float | None]] = [[text("Report"), deck, None]]
    rows += [[line, None, None] for line in _findings(language, report)]
    if gain:
        rows.append([text("Gain"), half_up(gain.mean, 2), None])
        rows.append(["±", gain.margin and half_up(gain.margin, 2), None])
    for by_region, name, heading in ((True, region, text("Region")), (False, city, text("City"))):
        rows += [[None, None, None], [heading, text("Right answers"), text("Answers")]]
        tallied = checks.tally(report.deck, report.latest, by_region=by_region)
        rows += [[language.plain((name(each),)), *tallied[each]] for each in sorted(tallied)]
    return rows
