"""The teacher's console."""

from dataclasses import dataclass, field, replace
from functools import lru_cache
from itertools import combinations
from typing import Any

from cosmopolis_app.engine.games import GAMES
from cosmopolis_app.language.catalogue import Language
from cosmopolis_app.language.names import GAME_NAMES, place_name, points_apart
from cosmopolis_app.language.sorting import alphabetical
from cosmopolis_app.learning.games import GUIDES
from cosmopolis_app.services.classes.pupils import Loss
from cosmopolis_app.services.lessons.console import Attendee, Details, Glance, Sitter, VisibleToTeacher
from cosmopolis_app.services.lessons.stages import BETWEEN, PLAYING
from cosmopolis_app.services.lessons.visible import JOINING, Lesson
from cosmopolis_app.store.class_settings import Settings
from cosmopolis_app.store.models import SchoolClass
from cosmopolis_app.web.games.games import PRESENTERS
from cosmopolis_app.web.learning.presenter import Course, courses
from cosmopolis_app.web.lessons.presenter import PodiumRow, guided_so_far, race_progress, race_rows
from cosmopolis_app.web.ui.endings import ShownCrew, shown_crew
from cosmopolis_app.web.ui.settings import (
    Setting,
    aid_settings,
    deck_setting,
    numbers,
    seconds,
    setting,
)

_MOST_NAMED = 6


@dataclass(frozen=True)
class Export:
    number: int
    name: str
    started: float


@dataclass(frozen=True)
class Desk:
    moment: str = ""
    route: list[str] = field(default_factory=list)  # for each round: "done", "now" or ""
    attendance: str = ""
    deal: str = ""
    can_deal: bool = False
    advice: str = ""
    can_ring: bool = False
    round_seconds: int = 0  # 0 if no time can be added
    seconds_after: int = 0
    is_owner: bool = False
    key_saved: bool = True
    projector: str = ""
    exports: list[Export] = field(default_factory=list)  # the latest first
    guided: str = ""  # how many have finished the guide that the class is in
    shown_step: int = -1
    last_step: int = 0
    is_archived: bool = False
    settings: str = ""  # the chief ones
    test_id: str = ""
    why_waiting: str = ""
    missing: str = ""  # their names, if they are few
    can_carry_on: bool = False
    courses: list[Course] = field(default_factory=list)  # for a race
    races: list[Export] = field(default_factory=list)  # that are over, the latest first
    raced: list[PodiumRow] = field(default_factory=list)  # in the one whose result is on show
    crews: list[ShownCrew] = field(default_factory=list)


@dataclass(frozen=True)
class ShownLine:
    """A pupil in a list."""

    id: str
    name: str
    about: str
    here: bool
    place: str = ""
    score: int = 0
    done: bool = False  # with what the whole class is doing
    crew: int = -1


@dataclass(frozen=True)
class TableSeat:
    id: str
    name: str
    about: str
    on_turn: bool
    trouble: bool


@dataclass(frozen=True)
class TableRow:
    number: int
    seats: list[TableSeat]
    progress: str
    done: int  # per cent
    finished: bool
    slow: bool


@dataclass(frozen=True)
class Excuse:
    round: int
    label: str
    excused: bool


@dataclass(frozen=True)
class PupilSheet:
    id: str = ""
    name: str = ""
    about: str = ""
    school_id: str = ""
    removed: bool = False
    double_time: bool = False
    apart_from: list[ShownLine] = field(default_factory=list)
    missed: list[Excuse] = field(default_factory=list)


def _is_done(entry: Attendee, lesson: Lesson) -> bool:
    if lesson.guessing:
        return entry.has_guessed
    if entry.attempt:
        return entry.attempt.ended_at is not None
    return bool(lesson.guide) and entry.guide_step is None


def _in_short(language: Language, of: SchoolClass) -> str:
    games = " + ".join(language.text(GAME_NAMES[game]) for game in of.settings.games)
    return f"{games} · {language.count('{n} round', '{n} rounds', of.settings.rounds)}"


def _desk(language: Language, visible: VisibleToTeacher) -> Desk:
    text, lesson = language.text, visible.lesson
    enrolled = [entry for entry in visible.entries.values() if not entry.removed]
    here = sum(entry.here for entry in enrolled)
    advice, held = "", lesson.paused and not lesson.waiting_for
    if held:
        advice = text("The class is paused. Resume it first.")
    elif unsuited := [
        game for game in visible.school_class.settings.games if not GAMES[game].suits(lesson.deck.id)
    ]:
        advice = text(
            "{game} needs the deck “Cities of the world”, so the next round is {other}.",
            game=text(GAME_NAMES[unsuited[0]]),
            other=text(GAME_NAMES[lesson.coming_game]),
        )
    elif not here:
        advice = text("Waiting for a pupil to join.")
    elif here < min(GAMES[lesson.game].hand_sizes):
        advice = text("Bots will fill the table.")
    deal = language.count("Deal for {n} pupil", "Deal for {n} pupils", here)
    why_waiting = language.count(
        "Paused, because {n} pupil is disconnected or has not yet said who they are.",
        "Paused, because {n} pupils are disconnected or have not yet said who they are.",
        lesson.waiting_for,
    )
    if any(entry.here and entry.idle for entry in enrolled):
        why_waiting = language.count(
            "Paused, because {n} pupil has stopped playing. They can press “I’m here”.",
            "Paused, because {n} pupils have stopped playing. They can press “I’m here”.",
            lesson.waiting_for,
        )
    gone = (entry.name for entry in enrolled if entry.in_lesson and (entry.idle or not entry.here))
    missing = sorted(gone, key=alphabetical)
    ringable = lesson.stage == PLAYING and not lesson.bell_rung
    return Desk(
        moment=visible.moment,
        route=[
            "done" if n <= lesson.rounds_over else "now" if n == lesson.round else ""
            for n in range(1, lesson.rounds + 1)
        ],
        attendance=text("{here} of {all} here", here=here, all=len(enrolled))
        if enrolled
        else text("Nobody is here yet"),
        deal=deal if lesson.stage == JOINING else text("Deal round {n}", n=lesson.round + 1),
        can_deal=bool(here) and lesson.stage in (JOINING, BETWEEN) and not held,
        advice=advice,
        can_ring=ringable,
        round_seconds=visible.round_seconds if ringable else 0,
        seconds_after=visible.seconds_after,
        is_owner=visible.teacher.is_owner,
        key_saved=visible.teacher.key_saved,
        projector=f"/show/{visible.school_class.projector}",
        exports=[
            Export(n, text("Tournament {n}", n=n), started) for n, started in reversed(visible.tournaments)
        ],
        guided=guided_so_far(language, sum(_is_done(e, lesson) for e in enrolled if e.here), here),
        is_archived=visible.school_class.archived_at is not None,
        settings=_in_short(language, visible.school_class),
        test_id=lesson.test.id if lesson.test else "",
        why_waiting=why_waiting if lesson.waiting_for else "",
        missing=", ".join(map(language.person, missing))
        if len(missing) == lesson.waiting_for <= _MOST_NAMED
        else "",
        can_carry_on=any(entry.here and not entry.idle for entry in enrolled),
        races=[Export(n, text("Race {n}", n=n), day) for n, day in enumerate(visible.race_dates, 1)][::-1],
        raced=race_rows(language, visible.raced),
        crews=[shown_crew(language, crew) for crew in range(visible.school_class.crews)],
        courses=courses(language.on(lesson.deck), {}) if lesson.stage != PLAYING else [],
        shown_step=-1 if visible.school_class.shown_step is None else visible.school_class.shown_step,
        last_step=len(GUIDES[lesson.guide]) - 1 if lesson.guide else 0,
    )


def _line(language: Language, entry: Attendee, lesson: Lesson, *, with_points: bool = False) -> ShownLine:
    text = language.text
    if entry.removed:
        state = text("Removed")
    elif not entry.here:
        state = text("Not here")
    elif lesson.race and entry.attempt:
        state = race_progress(language, entry.attempt.score, lesson.amount, entry.attempt.used)
    elif _is_done(entry, lesson):
        state = text("Has guessed") if lesson.guessing else text("Finished")
    elif entry.attempt:
        state = text("Question {n} of {all}", n=entry.attempt.answered + 1, all=lesson.amount)
    elif lesson.guide:
        step = {"n": (entry.guide_step or 0) + 1, "steps": len(GUIDES[lesson.guide]) - 1}
        state = text("Step {n} of {steps}", **step)
    elif lesson.stage == PLAYING:
        state = text("Table {n}", n=entry.table) if entry.table else text("Joins the next round")
    else:
        state = text("Here")
    apart = points_apart(language, entry.points) if with_points else ""
    about = " · ".join(filter(None, (entry.school_id, "" if apart and entry.here else state, apart)))
    return ShownLine(
        entry.id,
        entry.name,
        about,
        entry.here,
        place_name(language, entry.place) if entry.place else "",
        entry.score,
        done=_is_done(entry, lesson),
        crew=-1 if entry.crew is None or entry.removed else entry.crew,
    )


@lru_cache(maxsize=4096)
def _seat(language: Language, seat: Sitter, points: int, removed: bool) -> TableSeat:
    text = language.text
    facts = [
        text("Bot") if not seat.pupil_id else "",
        text("Removed") if removed else text("Away") if seat.away else text("Slow") if seat.slow else "",
        text("Stand-in") if seat.stand_in else "",
        language.count("{n} pt", "{n} pts", points),
    ]
    return TableSeat(
        seat.pupil_id, seat.name, " · ".join(filter(None, facts)), seat.on_turn, seat.away or seat.slow
    )


def _table_row(language: Language, number: int, glance: Glance, removed: set[str]) -> TableRow:
    view, game = glance.view, PRESENTERS[glance.view.game]
    stages = {"arrange": language.text("Arranging"), "over": language.text("Last pins")}
    return TableRow(
        number=number,
        seats=[
            _seat(
                language,
                seat,
                GAMES[view.game].score(view, n) + glance.pins.points(0, n),
                seat.pupil_id in removed,
            )
            for n, seat in enumerate(glance.seats)
        ],
        progress=stages.get(view.step) or game.stage(language, view),
        done=round(100 * game.done(view)),
        finished=glance.finished,
        slow=any(seat.slow for seat in glance.seats),
    )


def _sheet(language: Language, visible: VisibleToTeacher, details: Details) -> PupilSheet:
    entry = details.entry
    return PupilSheet(
        id=entry.id,
        name=entry.name,
        about=language.text("Classmates see “{name}”.", name=entry.alias),
        school_id=entry.school_id,
        removed=entry.removed,
        double_time=details.double_time,
        apart_from=[_line(language, visible.entries[other], visible.lesson) for other in details.apart_from],
        missed=[
            Excuse(n, language.text("Excuse round {n}", n=n), excused)
            for n, excused in details.missed.items()
        ],
    )


@dataclass(frozen=True)
class Merger:
    pupil: str = ""
    other: str = ""
    losses: list[str] = field(default_factory=list)


def shown_loss(language: Language, loss: Loss) -> str:
    return language.text(
        "Both played round {round} of tournament {tournament}: {name}’s score of {counted} stays, and the "
        "other’s score of {dropped} is dropped.",
        **loss._asdict(),
    )


def _settings(language: Language, now: Settings) -> list[Setting]:
    text = language.text

    def minutes(*values: int) -> dict[int, str]:
        return {value: text("{n} min", n=value) for value in values}

    def either(name: str, label: str, no: str, yes: str) -> Setting:
        return setting(name, label, getattr(now, name), {False: no, True: yes})

    def games(size: int) -> dict[tuple[str, ...], str]:
        return {
            some: " + ".join(text(GAME_NAMES[game]) for game in some) for some in combinations(GAMES, size)
        }

    usual = text("{n} min", n=" / ".join(str(GAMES[game].usual_minutes) for game in now.games))
    return [
        setting(
            "games",
            text("Game"),
            tuple(now.games),
            {},
            games(1) | games(2) | {tuple(GAMES): text("All in turn")},
        ),
        setting("rounds", text("Rounds"), now.rounds, numbers(2, 3, 4, 5), numbers(1, *range(6, 13))),
        setting(
            "minutes",
            text("Round clock"),
            now.minutes,
            {None: usual, 0: text("Off")},
            minutes(*range(2, 11), 12, 15, 20),
        ),
        *aid_settings(language, now.aids),
        setting(
            "turn_seconds",
            text("Time for a turn"),
            now.turn_seconds,
            seconds(language, 20, 30, 60),
            seconds(language, 15, 45, 90, 120),
        ),
        setting(
            "arrange_seconds",
            text("Time to arrange"),
            now.arrange_seconds,
            seconds(language, 10, 20, 40),
            seconds(language, 60, 120),
        ),
        either("auto_next", text("The next round starts"), text("When I say"), text("By itself")),
        either("last_by_standing", text("Last round’s seats"), text("New people"), text("By standing")),
        either(
            "typed_names", text("Names of new pupils"), text("Made up for them"), text("They may type one")
        ),
        either("reactions", text("Wordless reactions"), text("Off"), text("On")),
        either("show_all", text("The projector shows"), text("The top three"), text("Every place")),
    ]


def _table_rows(language: Language, visible: VisibleToTeacher) -> list[TableRow]:
    removed = {entry.id for entry in visible.entries.values() if entry.removed}
    playing = visible.glances if visible.lesson.stage == PLAYING else []
    return [_table_row(language, number, glance, removed) for number, glance in enumerate(playing, 1)]


def passing_fields(language: Language, visible: VisibleToTeacher, desk: Desk) -> dict[str, Any]:
    """Those that change while the class itself doesn't."""
    return {
        "tables": _table_rows(language, visible),
        "desk": replace(desk, seconds_after=visible.seconds_after),
    }


def console_fields(language: Language, visible: VisibleToTeacher) -> dict[str, Any]:
    stage = visible.lesson.stage
    by_name = sorted(
        (each for each in visible.entries.values() if not each.has_left),
        key=lambda entry: (entry.removed, alphabetical(entry.name)),
    )
    ranked = sorted(
        (entry for entry in visible.entries.values() if entry.place),
        key=lambda entry: (entry.place, -entry.score, alphabetical(entry.name)),
    )
    playing = visible.glances if stage == PLAYING else []
    seated = {seat.pupil_id for glance in playing for seat in glance.seats if seat.away}
    loose = [e for e in by_name if playing and not e.removed and (e.id in seated or (e.here and not e.table))]
    return {
        "desk": _desk(language, visible),
        "class_settings": [
            deck_setting(language, visible.lesson.deck, visible.teacher.own_decks),
            *_settings(language, visible.school_class.settings),
        ],
        "register": [_line(language, entry, visible.lesson) for entry in by_name],
        "ranking": [_line(language, entry, visible.lesson, with_points=True) for entry in ranked],
        "loose": [_line(language, entry, visible.lesson) for entry in loose],
        "tables": _table_rows(language, visible),
        "pupil": _sheet(language, visible, visible.details) if visible.details else PupilSheet(),
    }
