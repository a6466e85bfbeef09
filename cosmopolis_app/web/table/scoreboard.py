"""The scoreboard after a round, and after the game."""

from dataclasses import dataclass, field

from cosmopolis_app.engine.games import GAMES
from cosmopolis_app.engine.match import places
from cosmopolis_app.engine.view import View
from cosmopolis_app.language.catalogue import Language, Part, city, region
from cosmopolis_app.language.names import leaders, number, place_name
from cosmopolis_app.services.rooms.visible import RoomSight
from cosmopolis_app.services.table.visible import TableSight
from cosmopolis_app.web.table.log import log_lines
from cosmopolis_app.web.table.presenter import table_name


@dataclass(frozen=True)
class Standing:
    place: str
    first: bool
    sharing: int  # how many share the place, on the first of their rows; 0 on the others
    name: str
    you: bool
    points: list[str]
    total: str


@dataclass(frozen=True)
class Reason:
    region: str
    cities: str
    about: str
    points: str
    costs: bool


@dataclass(frozen=True)
class Postcard:
    name: str
    cities: list[str]
    reasons: list[Reason]
    points: str


@dataclass(frozen=True)
class ScoredRound:
    short: str
    name: str
    postcards: list[Postcard]


@dataclass(frozen=True)
class Board:
    title: str = ""
    headline: str = ""
    ending: str = ""
    standings: list[Standing] = field(default_factory=list)
    rounds: list[ScoredRound] = field(default_factory=list)


@dataclass(frozen=True)
class Next:
    """What follows the scoreboard."""

    finished: bool = False
    moment: str = ""
    label: str = ""  # of the main button, if the viewer has one
    say: str = ""
    watching: bool = False


def _postcard(language: Language, view: View, seat: int, name: str) -> Postcard:
    lines = GAMES[view.game].score_lines(view, seat)
    reasons = [
        Reason(
            region=line.region,
            cities=", ".join(language.plain((city(each),)) for each in line.cities),
            about=language.plain((region(line.region),))
            if line.kind == "set"
            else language.text("A widow: two fronts alike"),
            points=number(line.points, "+"),
            costs=line.kind != "set",
        )
        for line in lines
    ]
    collected = [each for line in lines if line.kind == "set" for each in line.cities]
    points = number(sum(line.points for line in lines), "+")
    return Postcard(name, collected, reasons, points)


def board(language: Language, table: TableSight) -> Board:
    text, names, you = language.text, [player.name for player in table.players], table.view.seat
    totals = [sum(column) for column in zip(*table.scores, strict=True)]
    ranks = places(totals)
    order = sorted(range(len(names)), key=lambda seat: ranks[seat])
    standings = [
        Standing(
            place=place_name(language, ranks[seat]),
            first=ranks[seat] == 1,
            sharing=ranks.count(ranks[seat]) if row + 1 == ranks[seat] else 0,
            name=names[seat],
            you=seat == you,
            points=[number(scores[seat]) for scores in table.scores],
            total=number(totals[seat]),
        )
        for row, seat in enumerate(order)
    ]
    titles = [text("{name} (you)", name=name) if seat == you else name for seat, name in enumerate(names)]
    rounds = [
        ScoredRound(
            text("R{n}", n=n),
            text("round {n}", n=n),
            [_postcard(language, view, s, titles[s]) for s in order],
        )
        for n, view in enumerate(table.finished_rounds, table.rounds_before + 1)
    ]
    stage = text("after round {n} of {rounds}", n=table.rounds_before + len(rounds), rounds=table.length)
    if table.finished and not table.number:
        stage = text("final scores")
    return Board(
        title=f"{table_name(language, table)} · {stage}",
        headline=language.plain(leaders(language, names, totals, finished=table.finished)),
        ending=" ".join(language.plain(line) for line in log_lines(language, table, 2)),
        standings=standings,
        rounds=rounds,
    )


def _names(language: Language, names: list[str]) -> str:
    return language.plain(language.listing([Part("", name) for name in names]))


def what_next(language: Language, sight: RoomSight, table: TableSight) -> Next:
    text, seat = language.text, table.view.seat
    if not table.finished:
        awaited = [player.name for n, player in enumerate(table.players) if player.awaited and n != seat]
        yours = seat is not None and table.players[seat].awaited
        label = text("Ready for round {n}", n=len(table.scores) + 1) if yours else ""
        say = text("Waiting for {names}.", names=_names(language, awaited)) if awaited else ""
        return Next(False, table.moment, label, say, seat is None)
    if sight.is_host:
        keen = [guest.name for guest in sight.seated if guest.wants_rematch and not guest.is_you]
        say = text("Keen to play again: {names}.", names=_names(language, keen)) if keen else ""
        return Next(True, label=text("Rematch"), say=say, watching=seat is None)
    may_ask = sight.you in sight.seated and not sight.you.wants_rematch and not sight.public
    say = text("{name} is the host, and can deal the next game.", name=sight.host_name)
    if sight.you.wants_rematch:
        say = text("{name}, the host, knows that you want to play again.", name=sight.host_name)
    return Next(True, label=text("Ask for a rematch") if may_ask else "", say=say, watching=seat is None)
