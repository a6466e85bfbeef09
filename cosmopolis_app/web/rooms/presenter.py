"""The room: its invitation, its people and its settings."""

from dataclasses import dataclass, field

from cosmopolis_app.engine.games import GAMES
from cosmopolis_app.engine.pins import RIGHT
from cosmopolis_app.language.catalogue import Language, Part
from cosmopolis_app.language.names import CHOICE_NAMES, GAME_NAMES, GAME_SUMMARIES, OPTION_NAMES, number
from cosmopolis_app.language.refusals import explain
from cosmopolis_app.refusal import Refusal
from cosmopolis_app.services.rooms.hosting import MOST_ROUNDS, SLOW_CLOCKS
from cosmopolis_app.services.rooms.visible import Guest, VisibleRoom
from cosmopolis_app.services.table.clocks import DAY, is_slow
from cosmopolis_app.services.table.visible import VisibleTable
from cosmopolis_app.store.models import Daily
from cosmopolis_app.web.ui.settings import Setting, aid_settings, deck_setting, numbers, seconds, setting


@dataclass(frozen=True)
class Someone:
    id: str
    name: str
    initials: str
    about: str
    level: str  # empty for a person
    you: bool
    away: bool
    beside_you: bool = False  # at your device


@dataclass(frozen=True)
class People:
    title: str = ""
    your_name: str = ""
    is_host: bool = False
    has_chair: bool = False
    locked: bool = False
    taken: str = ""
    no_chair: str = ""  # why the viewer can't sit down, if they can't
    seated: list[Someone] = field(default_factory=list)
    free: list[int] = field(default_factory=list)
    bots: int = 0
    watching: list[Someone] = field(default_factory=list)
    removed: list[Someone] = field(default_factory=list)
    last_game: str = ""
    last_record: str = ""
    at_device: list[Someone] = field(default_factory=list)  # who are seated
    gone: list[Someone] = field(default_factory=list)  # whose seats the host could give away
    spare: list[Someone] = field(default_factory=list)  # and to whom
    reseated: str = ""  # the news of that
    reseated_at: str = ""
    slow: str = ""  # what was agreed, in a slow game
    is_daily: bool = False


@dataclass(frozen=True)
class Setup:
    settings: list[Setting] = field(default_factory=list)
    deal: str = ""
    can_deal: bool = False
    advice: str = ""
    aids: list[Setting] = field(default_factory=list)


def record_link(visible: VisibleRoom, table_id: str) -> str:
    return f"/r/{visible.code}/record/{table_id}"


def _someone(language: Language, guest: Guest) -> Someone:
    facts = [
        language.text("You") if guest.is_you else "",
        language.text("At this device") if guest.at_your_device else "",
        language.text("Host") if guest.is_host else "",
        language.text("Bot") if guest.bot_level else "",
        language.text("Away") if guest.away else "",
    ]
    initials = "".join(next(filter(str.isalnum, word), "") for word in language.person(guest.name).split())[
        :2
    ].upper()
    about = " · ".join(filter(None, facts)) or language.text("Joined")
    return Someone(
        guest.id,
        guest.name,
        initials,
        about,
        guest.bot_level or "",
        guest.is_you,
        guest.away,
        guest.at_your_device,
    )


def _agreed(language: Language, seconds: int | None) -> str:
    if not seconds or not is_slow(seconds):
        return ""
    return language.count(
        "Move when you like. A stand-in takes your turn only after {n} day.",
        "Move when you like. A stand-in takes your turn only after {n} days.",
        seconds // DAY,
    )


def people(language: Language, visible: VisibleRoom) -> People:
    taken, reseated = len(visible.seated), [guest for guest in visible.seated if guest.reseated_at]
    latest = max(reseated, key=lambda guest: guest.reseated_at or 0, default=None)
    return People(
        title=language.text("{name}’s room", name=visible.host_name),
        your_name=visible.you.name,
        is_host=visible.is_host,
        has_chair=visible.you in visible.seated,
        locked=visible.locked,
        taken=language.text("{taken} of {seats} seats taken", taken=taken, seats=visible.chairs),
        no_chair=explain(language, Refusal("room_full", seats=visible.chairs))
        if taken >= visible.chairs
        else "",
        seated=[_someone(language, guest) for guest in visible.seated],
        free=list(range(taken + 1, visible.chairs + 1)),
        bots=sum(bool(guest.bot_level) for guest in visible.seated),
        watching=[_someone(language, guest) for guest in visible.watching],
        removed=[_someone(language, guest) for guest in visible.removed],
        at_device=[_someone(language, g) for g in visible.seated if g.is_you or g.at_your_device],
        gone=[_someone(language, guest) for guest in visible.seated if guest.gone and visible.is_host],
        spare=[_someone(language, guest) for guest in visible.spare if visible.is_host],
        reseated=language.text("The host has moved the seat of {name} to another device.", name=latest.name)
        if latest
        else "",
        reseated_at=str(latest.reseated_at) if latest else "",
        slow=_agreed(language, visible.turn_seconds),
        is_daily=bool(visible.daily),
        last_game=visible.last_table_id or "",
        last_record=record_link(visible, visible.last_table_id) if visible.last_table_id else "",
    )


def setup(language: Language, visible: VisibleRoom) -> Setup:
    text, players = language.text, len(visible.seated)
    games = {game: text(GAME_NAMES[game]) for game in GAMES}
    rounds = {**numbers(1, 2, 3), None: text("One each")}
    days = {each: language.count("Slow: {n} day", "Slow: {n} days", each // DAY) for each in SLOW_CLOCKS}
    clock = {None: text("Off"), **seconds(language, 30, 60), 3 * DAY: days.pop(3 * DAY)}
    more, agreed = {**seconds(language, 15, 20, 45, 90, 120), **days}, _agreed(language, visible.turn_seconds)
    settings = [
        setting("game", text("Game"), visible.game, games, about=text(GAME_SUMMARIES[visible.game])),
        deck_setting(language, visible.deck, visible.own_decks),
        setting("rounds", text("Rounds"), visible.rounds, rounds, numbers(*range(4, MOST_ROUNDS + 1))),
        setting("clock", text("Turn clock"), visible.turn_seconds, clock, more, agreed),
    ]
    for name, values in GAMES[visible.game].choices.items():
        labels = {value: text(CHOICE_NAMES[name, value]) for value in values}
        settings.append(setting(name, text(OPTION_NAMES[name]), visible.options[name], labels))
    refusal = visible.why_not_start
    if not visible.is_host:
        advice = text("{name} is the host, and will deal when everyone is here.", name=visible.host_name)
    else:
        advice = explain(language, refusal) if refusal else ""
    deal = text("Deal") if refusal else language.count("Deal for {n} player", "Deal for {n} players", players)
    return Setup(settings, deal, refusal is None, advice, aid_settings(language, visible.aids))


@dataclass(frozen=True)
class Next:
    """What follows the scoreboard."""

    finished: bool = False
    moment: str = ""
    label: str = ""  # of the main button, if the viewer has one
    say: str = ""
    watching: bool = False
    is_alone: bool = False  # with bots, so the next step is theirs to take
    versus: str = ""  # in the deal of the day
    boast: str = ""  # the same, to be copied


def _names(language: Language, names: list[str]) -> str:
    return language.plain(language.listing([Part("", name) for name in names]))


def _daily(language: Language, daily: Daily, table: VisibleTable, seat: int) -> Next:
    """What is copied names no card and no place."""
    text, score, pins = language.text, table.scores[0][seat], table.pins.of(0, seat)
    versus = text(
        "You scored {score}. With your cards, the hard bot scored {par}.",
        score=number(score),
        par=number(daily.par),
    )
    marks = "".join("●" if result == RIGHT else "○" for result in pins.values())
    short = text("Me {score}, hard bot {par}", score=number(score), par=number(daily.par))
    parts = f"Cosmopolis {daily.day}", text(GAME_NAMES[table.view.game]), short, marks
    return Next(True, is_alone=True, versus=versus, boast=" · ".join(filter(None, parts)))


def what_next(language: Language, visible: VisibleRoom, table: VisibleTable) -> Next:
    text, seat = language.text, table.view.seat
    if visible.behind:
        onward = text("Go on") if table.finished else text("Go on to round {n}", n=len(table.scores) + 1)
        return Next(
            moment=table.moment,
            label=onward,
            say=text("The room has moved on from this game.") * table.finished,
        )
    if not table.finished:
        awaited = [
            player.name
            for n, player in enumerate(table.players)
            if player.awaited and n not in visible.own_seats
        ]
        yours = seat is not None and table.players[seat].awaited
        label = text("Ready for round {n}", n=len(table.scores) + 1) if yours else ""
        say = text("Waiting for {names}.", names=_names(language, awaited)) if awaited else ""
        return Next(False, table.moment, label, say, seat is None)
    if visible.daily and seat is not None:
        return _daily(language, visible.daily, table, seat)
    if visible.is_host:
        keen = [guest.name for guest in visible.seated if guest.wants_rematch and not guest.is_you]
        say = text("Keen to play again: {names}.", names=_names(language, keen)) if keen else ""
        is_alone = seat is not None and sum(not each.bot_level for each in visible.seated) == 1
        return Next(True, label=text("Rematch"), say=say, watching=seat is None, is_alone=is_alone)
    may_ask = visible.you in visible.seated and not visible.you.wants_rematch and not visible.public
    say = text("{name} is the host, and can deal the next game.", name=visible.host_name)
    if visible.you.wants_rematch:
        say = text("{name}, the host, knows that you want to play again.", name=visible.host_name)
    return Next(True, label=text("Ask for a rematch") if may_ask else "", say=say, watching=seat is None)
