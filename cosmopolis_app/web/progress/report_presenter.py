"""The teacher's report on a class's checks, for its page and for spreadsheets."""

from collections import Counter
from dataclasses import dataclass, field
from urllib.parse import urlencode

from babel.numbers import format_decimal

from cosmopolis_app.atlas.built_in import WORLD
from cosmopolis_app.language.assignments import check_name
from cosmopolis_app.language.catalogue import Language, city, later, region
from cosmopolis_app.language.names import number
from cosmopolis_app.learning import checks
from cosmopolis_app.learning.questions import COUNTRY, SPOT, area_chosen
from cosmopolis_app.services.progress.reports import PupilReport, Report
from cosmopolis_app.web.ui.settings import Setting, setting

_KNOWN, _CONFUSED = 0.75, 0.4  # shares of right answers: at least, and at most
_MIX_UPS = 8


@dataclass(frozen=True)
class CheckColumn:
    id: str
    name: str
    date: float
    mean: str
    missed: str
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
    weakest: list[str] = field(default_factory=list)
    practising: list[str] = field(default_factory=list)
    deck_name: str = ""
    is_current: bool = False
    query: str = ""  # which asks for this deck's report
    decks: list[Setting] = field(default_factory=list)  # one, if there is a choice
    comparing: list[Setting] = field(default_factory=list)
    checks: list[str] = field(default_factory=list)  # on this deck
    picked: list[str] = field(default_factory=list)


def _decimal(language: Language, value: float, pattern: str = "0.0") -> str:
    return format_decimal(round(value, 1) + 0.0, pattern, locale=language.locale)


def _signed(language: Language, value: float) -> str:
    return _decimal(language, value, "+0.0;−0.0" if round(value, 1) else "0.0")


def _findings(language: Language, report: Report) -> list[str]:
    """The headline first."""
    text, gain = language.text, report.gain
    guessing = text("Guessing would get {n} out of {all}.", n=checks.GUESSING, all=checks.QUESTIONS)
    if gain is None:
        last = max(report.picked or (n for n, deck in enumerate(report.decks) if deck.id == report.deck.id))
        mean = _column(language, report, last).mean
        headline = text("Mean score: {mean} out of {all}", mean=mean, all=checks.QUESTIONS)
        return [headline, guessing, text("A second check will show the gain.")]
    means = {
        "before": _decimal(language, gain.before),
        "after": _decimal(language, gain.after),
        "all": checks.QUESTIONS,
    }
    lines = [
        # Between the means as they are shown, so that the two lines add up.
        text(
            "Mean gain: {gain} questions",
            gain=_signed(language, round(gain.after, 1) - round(gain.before, 1)),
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
        first, second = (check_name(language, report.names[n], n + 1) for n in sorted(report.picked))
        lines[1] = language.count(
            "{n} pupil went from {before} to {after} out of {all}, between “{first}” and “{second}”.",
            "{n} pupils went from {before} to {after} out of {all}, between “{first}” and “{second}”.",
            gain.pupils,
            first=first,
            second=second,
            **means,
        )
    if short := sum(pupil.cut_short for pupil in report.pupils):
        lines.append(
            language.count(
                "{n} pupil left one of the two unfinished. Blanks count as wrong, which skews the gain.",
                "{n} pupils left one of the two unfinished. Blanks count as wrong, which skews the gain.",
                short,
            )
        )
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


def _column(language: Language, report: Report, n: int) -> CheckColumn:
    scores = [score for pupil in report.pupils if (score := pupil.scores[n]) is not None]
    missed = ", ".join(language.person(pupil.name) for pupil in report.pupils if not pupil.answers[n])
    mean = _decimal(language, sum(scores) / len(scores)) if scores else "–"
    deck = language.on(report.decks[n]).names.deck if len({each.id for each in report.decks}) > 1 else ""
    return CheckColumn(
        report.check_ids[n], check_name(language, report.names[n], n + 1), report.dates[n], mean, missed, deck
    )


def _row(language: Language, pupil: PupilReport) -> PupilRow:
    def cell(score: int | None, answered: int) -> str:
        if score is None:
            return language.text("missed")
        return (
            str(score)
            if answered == checks.QUESTIONS
            else language.text("{score} (answered {n})", score=score, n=answered)
        )

    cells = [cell(score, len(each)) for score, each in zip(pupil.scores, pupil.answers, strict=True)]
    return PupilRow(pupil.name, [*cells, number(pupil.ends[1] - pupil.ends[0], "+") if pupil.ends else "–"])


def _mix_up(language: Language, answer: checks.Answer, times: int) -> str:
    if answer.kind == COUNTRY:
        return language.text(
            "{city} was put in {country} ({n}×)",
            city=city(answer.city),
            country=language.names.area(answer.given),
            n=times,
        )
    misplaced, confused = (
        later("{city} was put where {other} is ({n}×)"),
        later("{other} was chosen instead of {city} ({n}×)"),
    )
    return language.text(
        misplaced if answer.kind == SPOT else confused,
        city=city(answer.city),
        other=city(answer.given),
        n=times,
    )


def _comparing(language: Language, report: Report) -> list[Setting]:
    """There is a choice only among three or more."""
    text, ids = language.text, report.check_ids
    on_deck = (n for n, deck in enumerate(report.decks) if deck.id == report.deck.id)
    names = {ids[n]: check_name(language, report.names[n], n + 1) for n in on_deck}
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
    wrong = Counter(
        a._replace(given=area_chosen(deck, a.given)) if a.kind == COUNTRY else a
        for a in latest
        if not a.right and (a.kind == COUNTRY or a.given in deck.cities)
    )
    names = {each.id: language.on(each).names.deck for each in report.decks}
    wishes = {"deck": deck.id} if len(names) > 1 or report.picked else {}
    wishes |= {"compare": ",".join(report.check_ids[n] for n in report.picked)} if report.picked else {}
    regions = [
        RegionRow(each, language.text("{n} of {all} right", n=right, all=asked), round(100 * right / asked))
        for each, (right, asked) in checks.tally(deck, latest, by_region=True).items()
    ]
    return ShownReport(
        code=report.code,
        name=report.name or language.text("Class {code}", code=report.code),
        headline=headline,
        lines=lines,
        columns=[_column(language, report, n) for n in range(len(report.dates))],
        pupils=[_row(language, pupil) for pupil in report.pupils],
        states={each: "learning" for each, _ in cities}
        | dict.fromkeys(known, "known")
        | dict.fromkeys(confused, "confused"),
        known=known,
        confused=confused,
        mix_ups=[_mix_up(language, *each) for each in wrong.most_common(_MIX_UPS)],
        regions=sorted(regions, key=lambda row: (row.percent, row.region)),
        weakest=checks.weakest_regions(deck, latest),
        practising=[each for each in report.practice_regions if each in deck.regions],
        deck_name=language.names.deck,
        query=f"?{urlencode(wishes)}" if wishes else "",
        comparing=_comparing(language, report),
        checks=[id for id, each in zip(report.check_ids, report.decks, strict=True) if each.id == deck.id],
        picked=[report.check_ids[n] for n in report.picked],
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
        rows.append([text("Gain"), round(gain.mean, 2), None])
        rows.append(["±", gain.margin and round(gain.margin, 2), None])
    for by_region, name, heading in ((True, region, text("Region")), (False, city, text("City"))):
        rows += [[None, None, None], [heading, text("Right answers"), text("Answers")]]
        tallied = checks.tally(report.deck, report.latest, by_region=by_region)
        rows += [[language.plain((name(each),)), *tallied[each]] for each in sorted(tallied)]
    return rows
