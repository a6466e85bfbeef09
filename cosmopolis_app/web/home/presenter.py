"""What the home page says to one browser."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from cosmopolis_app.language.catalogue import Language, later, who
from cosmopolis_app.language.names import GAME_NAMES, number
from cosmopolis_app.learning.next_step import FIRST_STEP, Step
from cosmopolis_app.services.classes import teaching
from cosmopolis_app.services.core.actor import Actor
from cosmopolis_app.services.core.work import Backend
from cosmopolis_app.services.learning import next_steps
from cosmopolis_app.services.rooms import daily, passing, visiting


@dataclass(frozen=True)
class Shortcut:
    link: str
    title: str
    about: str = ""
    ends_at: float = 0  # the visitor's time for a move


_WAITS = {
    passing.ANSWER: later("An offer is waiting for you"),
    passing.ARRANGE: later("It is your move"),
    passing.TURN: later("It is your move"),
    passing.PINS: later("You have places left to pin"),
    visiting.RESULT: later("See how it ended"),
}


def _shortcut(language: Language, game: visiting.GameInProgress) -> Shortcut:
    text, name = language.text, language.text(GAME_NAMES[game.game])
    if game.others:
        about = f"{name} · {language.plain(language.listing([who(each) for each in game.others]))}"
    elif game.round:
        terms = {"game": name, "n": game.round, "rounds": game.length, "code": game.code}
        about = text("{game}, round {n} of {rounds}, in room {code}", **terms)
    else:
        about = f"{name} · {game.code}"
    usual = text("Return to your game") if game.round else text("Return to your room")
    return Shortcut(f"/r/{game.code}", text(_WAITS[game.why]) if game.why else usual, about, game.ends_at)


def _today(language: Language, today: daily.Today) -> str:
    if today.result:
        score, par = map(number, today.result)
        return language.text("Me {score}, hard bot {par}", score=score, par=par)
    if today.is_begun:
        return language.text("Return to your game")
    return language.text(
        "{game}, with the same cards for everyone", game=language.text(GAME_NAMES[today.game])
    )


def _name(language: Language, known: teaching.KnownClass) -> str:
    return known.name or language.text("Class {code}", code=known.code)


def expiring(language: Language, classes: Iterable[teaching.KnownClass]) -> list[Shortcut]:
    return [
        Shortcut(
            f"/host/{known.code}",
            language.count(
                "{name} will be deleted with all its marks in {n} day, unless someone opens it.",
                "{name} will be deleted with all its marks in {n} days, unless someone opens it.",
                known.days_left,
                name=_name(language, known),
            ),
        )
        for known in classes
        if known.teaches and known.days_left is not None
    ]


@dataclass(frozen=True)
class Own:
    deck: str  # that is chosen at first
    today: str  # what there is to say of the day's deal
    step: Step = FIRST_STEP
    decks: dict[str, str] = field(default_factory=dict)  # the names of their own
    shortcuts: list[Shortcut] = field(default_factory=list)
    expiring: list[Shortcut] = field(default_factory=list)
    teaches: bool = False


def for_newcomer(backend: Backend, language: Language) -> Own:
    """It reads nothing."""
    return Own(backend.first_deck, _today(language, daily.unplayed(backend)))


def for_browser(backend: Backend, actor: Actor, language: Language) -> Own:
    classes = teaching.known_classes(backend, actor)
    lessons = [
        Shortcut(f"/c/{each.code}", language.text("Return to your class"), _name(language, each))
        for each in classes
        if not each.teaches
    ]
    return Own(
        backend.first_deck,
        _today(language, daily.today(backend, actor)),
        next_steps.suggest(backend, actor),
        visiting.own_decks(backend, actor),
        [*lessons[:1], *(_shortcut(language, game) for game in visiting.games_in_progress(backend, actor))],
        expiring(language, classes),
        any(each.teaches for each in classes),
    )
