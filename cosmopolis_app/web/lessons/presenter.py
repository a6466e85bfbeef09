"""A class as its pupils and its projector see it."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from cosmopolis_app.language.catalogue import Language, later
from cosmopolis_app.language.names import GAME_NAMES, duration, place_name, points_apart
from cosmopolis_app.services.lessons.stages import BETWEEN, PLAYING, PODIUM
from cosmopolis_app.services.lessons.visible import (
    JOINING,
    Lesson,
    Raced,
    Ranked,
    Result,
    VisibleToPupil,
)
from cosmopolis_app.services.progress.history import PastRace, PastTournament
from cosmopolis_app.web.learning.own_presenter import check_name
from cosmopolis_app.web.ui.endings import ShownCrew, own_awards, shown_crew
from cosmopolis_app.web.ui.figures import Clock

_TABLES_TO_WATCH = 8
_CLOSE = 3  # points
TIE_BREAK = later("With equal scores, whoever led their tables by more points comes first.")


@dataclass(frozen=True)
class ShownLesson:
    name: str = ""
    stage: str = ""
    round: int = 0
    where: str = ""  # "Round 2 of 4"
    game: str = ""
    status: str = ""
    timer_for: str = ""
    paused: bool = False
    waiting: bool = False  # it has paused by itself
    locked: bool = False
    coming_game: str = ""
    guide: str = ""
    checking: bool = False
    has_history: bool = False
    deck: str = ""  # its name
    race: str = ""
    race_over: bool = False
    guessing: bool = False


@dataclass(frozen=True)
class Me:
    name: str = ""
    greeted: bool = False  # the device has said today that it is theirs
    question: str = ""
    headline: str = ""
    say: str = ""
    earned: str = ""
    how: str = ""
    standing: str = ""
    own_table: int = 0
    watchable: list[int] = field(default_factory=list)
    may_type_name: bool = False
    badge: str = ""
    partner: str = ""
    crew: ShownCrew = field(default_factory=ShownCrew)
    idle: bool = False
    raced: str = ""  # how they did in the race that has just ended


@dataclass(frozen=True)
class PodiumRow:
    place: str
    first: bool
    name: str
    shared: bool
    score: str
    apart: str = ""


@dataclass(frozen=True)
class ShownPast:
    title: str
    started: float
    own: str
    podium: list[PodiumRow]


def _status(language: Language, lesson: Lesson) -> str:
    if lesson.paused:
        return (
            language.text("Paused until the class is back") if lesson.waiting_for else language.text("Paused")
        )
    if lesson.stage != PLAYING:
        is_between = lesson.stage == BETWEEN and not (lesson.guessing or lesson.race or lesson.race_over)
        return language.text("The round is over") if is_between else ""
    if lesson.bell_rung:
        return language.text("Last lap")
    return language.count("{n} table is playing", "{n} tables are playing", len(lesson.unfinished))


def lesson_fields(language: Language, lesson: Lesson) -> dict[str, Any]:
    text, timer = language.text, lesson.timer
    where = {JOINING: text("Getting ready"), PODIUM: text("Final results")}
    timer_for = text("left in the round") if lesson.stage == PLAYING else text("to the next round")
    if lesson.race or lesson.race_over:
        where = {lesson.stage: text("Race")}
    if lesson.guessing:
        where = {lesson.stage: text("Everyone guesses")}
    if test := lesson.test:
        where = {lesson.stage: check_name(language, test.name, test.number)}
        timer_for = text("left in the test")
    shown = ShownLesson(
        name=lesson.name or text("Class {code}", code=lesson.code),
        stage=lesson.stage,
        round=lesson.round,
        where=where.get(lesson.stage) or text("Round {n} of {rounds}", n=lesson.round, rounds=lesson.rounds),
        game=text(GAME_NAMES[lesson.game]),
        status=_status(language, lesson),
        timer_for=timer_for if timer else "",
        paused=lesson.paused,
        waiting=bool(lesson.waiting_for),
        locked=lesson.locked,
        coming_game=lesson.coming_game,
        guide=lesson.guide,
        checking=bool(lesson.test),
        has_history=lesson.has_history,
        deck=language.on(lesson.deck).names.deck,
        race=lesson.race,
        race_over=lesson.race_over,
        guessing=bool(lesson.guessing),
    )
    # A timer that stands still has no seconds, and is told from another by its figure.
    clock = Clock(timer.ends_at or timer.left, float(bool(timer.ends_at)), timer.left) if timer else Clock()
    return {"lesson": shown, "timer": clock}


def _went_well(language: Language, visible: VisibleToPupil, result: Result) -> str:
    """The best that can truly be said of a pupil's round."""
    text, count = language.text, language.count
    if visible.awards:
        return own_awards(language, visible.awards)
    if result.beaten == result.others:
        return text("You beat everyone at your table!")
    if result.right_pins:
        return count("You pinned {n} place!", "You pinned {n} places!", result.right_pins)
    if result.points > 0 and 0 < result.behind <= _CLOSE:
        return count(
            "Only {n} point from the top of your table!",
            "Only {n} points from the top of your table!",
            result.behind,
        )
    if result.points > 0:
        return count("You scored {n} point!", "You scored {n} points!", result.points)
    return text("Thank you for playing!")


def _how(language: Language, result: Result) -> str:
    text = language.text
    if not result.earned:
        return text("Each player whom you beat earns you points in the tournament.")
    facts = [text("This round: {n} out of 100", n=result.earned) + "."]
    if result.tied == result.others:
        facts.append(text("Everyone at your table tied, and a tie counts half."))
    else:
        beat = text(
            "You beat {n} of the {others} others at your table.", n=result.beaten, others=result.others
        )
        facts += [beat] if 0 < result.beaten < result.others else []
        facts += [text("You tied with {n}, and a tie counts half.", n=result.tied)] if result.tied else []
    if result.mostly_stand_in and 2 * result.beaten + result.tied > result.others:
        facts.append(text("A stand-in played most of your turns, so 50 is the most you can get."))
    return " ".join(facts)


def _standing(language: Language, visible: VisibleToPupil) -> str:
    if visible.standing is None or not visible.standing.score:
        return ""
    terms = {
        "place": place_name(language, visible.standing.place),
        "score": visible.standing.score,
        "most": 100 * visible.lesson.rounds_over,
    }
    if visible.sharing:
        return language.text("You share {place} place in the class, with {score} out of {most}.", **terms)
    place = language.text("You are {place} in the class, with {score} out of {most}.", **terms)
    return f"{place} {language.text(TIE_BREAK)}" if visible.level else place


def _unplaced(language: Language, score: int, most: int) -> str:
    return language.text(
        "You scored {score} out of {most}, but were not in the class when the places were given.",
        score=score,
        most=most,
    )


def _own_race(language: Language, own: Raced | None) -> str:
    if own is None:
        return language.text("The race is over.")
    if not own.place:
        return _unplaced(language, own.placed, own.cities)
    place = place_name(language, own.place)
    if own.placed == own.cities:
        return language.text(
            "You came {place} in the race, in {time}.", place=place, time=duration(own.seconds)
        )
    return language.text(
        "You came {place} in the race, with {n} of {all} placed.", place=place, n=own.placed, all=own.cities
    )


def pupil_fields(language: Language, visible: VisibleToPupil) -> dict[str, Any]:
    text, lesson, result = language.text, visible.lesson, visible.result
    say = {
        JOINING: text("You’re in! Your teacher will start the game."),
        PLAYING: text("Your next game starts when all tables have finished."),
        BETWEEN: text("Your next game will appear here by itself."),
        PODIUM: text("The tournament is over. Thank you for playing!"),
    }[lesson.stage]
    if visible.idle:
        say = text("Your time ran out, so the game has stopped. Are you still there?")
    elif lesson.waiting_for:
        say = text("Some of your class are missing. You go on when they are back, or when your teacher says.")
    elif lesson.paused:
        has_cards = lesson.stage == PLAYING
        say = (
            text("Eyes on your teacher. Your cards are safe.") if has_cards else text("Eyes on your teacher.")
        )
    elif lesson.test:
        say = text("Your class is sitting a test.")
    idle = visible.own_table not in lesson.unfinished
    me = Me(
        name=visible.name,
        greeted=visible.confirmed,
        question=text("Are you {name}?", name=visible.name),
        headline=text("Paused") if lesson.paused else text("Hello, {name}!", name=visible.name),
        say=say,
        earned=_went_well(language, visible, result) if result else "",
        how=_how(language, result) if result else "",
        standing=_standing(language, visible) if lesson.stage != PLAYING else "",
        own_table=visible.own_table,
        watchable=list(lesson.unfinished[:_TABLES_TO_WATCH]) if idle else [],
        may_type_name=visible.may_type_name,
        badge=visible.badge,
        partner=visible.partner,
        crew=shown_crew(language, visible.crew),
        idle=visible.idle,
        raced=f"{own_awards(language, visible.awards)} {_own_race(language, visible.raced)}".strip()
        if lesson.race_over
        else "",
    )
    if not visible.name:
        return {"me": me, "screen": "door"}
    if visible.removed:
        return {"me": me, "screen": "removed"}
    if not visible.confirmed:
        return {"me": me, "screen": "confirm"}
    if visible.is_sitting or (visible.has_sat and not lesson.paused):
        return {"me": me, "screen": "test" if visible.is_sitting else "checked", "deck": ""}
    if visible.guessers:
        return {"me": me, "screen": "guessing"}
    if lesson.race and not lesson.paused:
        return {"me": me, "screen": "race"}
    return {"me": me} if visible.table and not lesson.race_over else {"me": me, "screen": "wait"}


def shown_history(
    language: Language, tournaments: list[PastTournament], races: list[PastRace]
) -> list[ShownPast]:
    def one(past: PastTournament) -> ShownPast:
        own = language.text("You didn’t play in this one.")
        if past.own and not past.own.place:
            own = _unplaced(language, past.own.score, 100 * past.rounds)
        elif past.own and not past.own.score:
            own = language.text("Thank you for playing!")
        elif past.own:
            own = language.text(
                "You came {place} in the class, with {score} out of {most}.",
                place=place_name(language, past.own.place),
                score=past.own.score,
                most=100 * past.rounds,
            )
        title = language.text("Tournament {n}", n=past.number)
        return ShownPast(title, past.started, own, podium_rows(language, past.podium))

    def race(past: PastRace) -> ShownPast:
        title, podium = language.text("Race {n}", n=past.number), race_rows(language, past.podium)
        return ShownPast(title, past.ended, _own_race(language, past.own), podium)

    return sorted([*map(one, tournaments), *map(race, races)], key=lambda past: -past.started)


def podium_rows(language: Language, shown: list[Ranked], more: Sequence[int] = ()) -> list[PodiumRow]:
    places = Counter([*(each.place for each in shown), *more])
    return [
        PodiumRow(
            place_name(language, place),
            place == 1,
            name,
            places[place] > 1,
            str(score),
            points_apart(language, points),
        )
        for name, place, score, points in shown
    ]


def guided_so_far(language: Language, finished: int, here: int) -> str:
    return language.count("{n} of {all} has finished", "{n} of {all} have finished", finished, all=here)


def race_progress(language: Language, placed: int, cities: int, seconds: float) -> str:
    return language.text("{n} of {all}", n=placed, all=cities) if placed < cities else duration(seconds)


def race_rows(language: Language, raced: list[Raced]) -> list[PodiumRow]:
    rows = podium_rows(language, [Ranked(each.name, each.place, 0) for each in raced])
    return [
        replace(row, score=race_progress(language, each.placed, each.cities, each.seconds))
        for row, each in zip(rows, raced, strict=True)
    ]
