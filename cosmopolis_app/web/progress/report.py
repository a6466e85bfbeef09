"""What a class's checks say, for the Progress page and for spreadsheets."""

from statistics import fmean

from cosmopolis_app.atlas.built_in import WORLD
from cosmopolis_app.language.catalogue import Language, city, region
from cosmopolis_app.learning import checks
from cosmopolis_app.learning.rounding import half_up
from cosmopolis_app.services.progress.markbook import Column
from cosmopolis_app.services.progress.reports import Report
from cosmopolis_app.web.progress.marks import column_name
from cosmopolis_app.web.ui.figures import in_figures


def signed(language: Language, value: float) -> str:
    return in_figures(language, value, "+0.0;−0.0" if half_up(value, 1) else "0.0")


def findings(language: Language, report: Report) -> list[str]:
    """The headline first."""
    text, gain, left_out = language.text, report.gain, _left_out(language, report)
    guessing = text("Guessing would get {n} out of {all}.", n=checks.GUESSING, all=checks.QUESTIONS)
    if gain is None:
        mean = mean_of(language, report.columns[report.compared[-1]])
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
            gain=signed(language, half_up(gain.after, 1) - half_up(gain.before, 1)),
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
        first, second = (column_name(language, report.checks[n]) for n in report.compared)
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
    low, high = (
        max(gain.mean - gain.margin, -checks.QUESTIONS),
        min(gain.mean + gain.margin, checks.QUESTIONS),
    )
    lines.append(
        text(
            "The true gain probably lies between {low} and {high} (95% interval).",
            low=signed(language, low),
            high=signed(language, high),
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


def mean_of(language: Language, column: Column) -> str:
    return in_figures(language, fmean(column.scores), "0.0")


def summary_rows(language: Language, report: Report) -> list[list[str | int | float | None]]:
    """The class's figures, for a second sheet."""
    language = language.on(report.deck)
    text, gain, deck = language.text, report.gain, None if report.deck is WORLD else language.names.deck
    rows: list[list[str | int | float | None]] = [[text("Report"), deck, None]]
    rows += [[line, None, None] for line in findings(language, report)]
    if gain:
        rows.append([text("Gain"), half_up(gain.mean, 2), None])
        rows.append(["±", gain.margin and half_up(gain.margin, 2), None])
    for by_region, name, heading in ((True, region, text("Region")), (False, city, text("City"))):
        rows += [[None, None, None], [heading, text("Right answers"), text("Answers")]]
        tallied = checks.tally(report.deck, report.latest, by_region=by_region)
        rows += [[language.plain((name(each),)), *tallied[each]] for each in sorted(tallied)]
    return rows
