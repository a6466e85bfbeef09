"""The room: its invitation, its people and its settings."""

from dataclasses import dataclass, field
from functools import lru_cache

import segno

from cosmopolis_app.engine.games import GAMES
from cosmopolis_app.engine.moves import Refusal
from cosmopolis_app.language.catalogue import Language
from cosmopolis_app.language.names import CHOICE_NAMES, GAME_NAMES, GAME_SUMMARIES, OPTION_NAMES
from cosmopolis_app.language.refusals import explain
from cosmopolis_app.services.rooms.hosting import MOST_ROUNDS
from cosmopolis_app.services.rooms.visible import Guest, RoomSight
from cosmopolis_app.web.addresses import Origin
from cosmopolis_app.web.ui.settings import Setting, aid_settings, numbers, seconds, setting


@dataclass(frozen=True)
class Invite:
    letters: list[str] = field(default_factory=list)
    address: str = ""
    link: str = ""
    qr: str = ""  # empty if no other device could follow the link


@dataclass(frozen=True)
class Someone:
    id: str
    name: str
    initials: str
    about: str
    level: str  # empty for a person
    you: bool
    away: bool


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


@dataclass(frozen=True)
class Setup:
    settings: list[Setting] = field(default_factory=list)
    deal: str = ""
    can_deal: bool = False
    advice: str = ""
    aids: list[Setting] = field(default_factory=list)


def qr_code(link: str) -> str:
    return segno.make_qr(link[:500]).svg_data_uri(dark="#1b2a30", border=2, omitsize=True)


@lru_cache(maxsize=1024)
def invite(code: str, origin: Origin, route: str = "r") -> Invite:
    link = f"{origin.url}/{route}/{code}"
    return Invite(
        list(code), origin.url.removeprefix("http://"), link, qr_code(link) if origin.reachable else ""
    )


def record_link(sight: RoomSight, table_id: str) -> str:
    return f"/r/{sight.code}/record/{table_id}"


def _someone(language: Language, guest: Guest) -> Someone:
    facts = [
        language.text("You") if guest.is_you else "",
        language.text("Host") if guest.is_host else "",
        language.text("Bot") if guest.bot_level else "",
        language.text("Away") if guest.away else "",
    ]
    initials = "".join(next(filter(str.isalnum, word), "") for word in guest.name.split())[:2].upper()
    about = " · ".join(filter(None, facts)) or language.text("Joined")
    return Someone(guest.id, guest.name, initials, about, guest.bot_level or "", guest.is_you, guest.away)


def people(language: Language, sight: RoomSight) -> People:
    taken = len(sight.seated)
    return People(
        title=language.text("{name}’s room", name=sight.host_name),
        your_name=sight.you.name,
        is_host=sight.is_host,
        has_chair=sight.you in sight.seated,
        locked=sight.locked,
        taken=language.text("{taken} of {seats} seats taken", taken=taken, seats=sight.chairs),
        no_chair=explain(language, Refusal("room_full", seats=sight.chairs)) if taken >= sight.chairs else "",
        seated=[_someone(language, guest) for guest in sight.seated],
        free=list(range(taken + 1, sight.chairs + 1)),
        bots=sum(bool(guest.bot_level) for guest in sight.seated),
        watching=[_someone(language, guest) for guest in sight.watching],
        removed=[_someone(language, guest) for guest in sight.removed],
        last_game=sight.last_table_id or "",
        last_record=record_link(sight, sight.last_table_id) if sight.last_table_id else "",
    )


def setup(language: Language, sight: RoomSight) -> Setup:
    text, players = language.text, len(sight.seated)
    games = {game: text(GAME_NAMES[game]) for game in GAMES}
    rounds = {**numbers(1, 2, 3), None: text("One each")}
    clock = {None: text("Off"), **seconds(language, 15, 30, 60)}
    settings = [
        setting("game", text("Game"), sight.game, games, about=text(GAME_SUMMARIES[sight.game])),
        setting("rounds", text("Rounds"), sight.rounds, rounds, numbers(*range(4, MOST_ROUNDS + 1))),
        setting("clock", text("Turn clock"), sight.turn_seconds, clock, seconds(language, 20, 45, 90, 120)),
    ]
    for name, values in GAMES[sight.game].choices.items():
        labels = {value: text(CHOICE_NAMES[name, value]) for value in values}
        settings.append(setting(name, text(OPTION_NAMES[name]), sight.options[name], labels))
    refusal = sight.why_not_start
    if not sight.is_host:
        advice = text("{name} is the host, and will deal when everyone is here.", name=sight.host_name)
    else:
        advice = explain(language, refusal) if refusal else ""
    deal = text("Deal") if refusal else language.count("Deal for {n} player", "Deal for {n} players", players)
    return Setup(settings, deal, refusal is None, advice, aid_settings(language, sight.aids))
