"""The scoreboard after a round, and after the game."""

from cosmopolis_app.engine.games import GAMES
from cosmopolis_app.engine.match import places
from cosmopolis_app.engine.pins import Pins
from cosmopolis_app.engine.view import View
from cosmopolis_app.language.catalogue import Language, city, region
from cosmopolis_app.language.names import SCORE_LINE_NAMES, leaders, number, place_name, points_apart
from cosmopolis_app.services.table.visible import VisibleTable
from cosmopolis_app.web.playing.fields import Board, Earning, Placed, Postcard, ScoredRound
from cosmopolis_app.web.table.journey import shown_journeys
from cosmopolis_app.web.table.log import log_lines
from cosmopolis_app.web.table.picture import table_name


def _pins(language: Language, pins: Pins, round: int, seat: int) -> Earning | None:
    if not (placed := pins.of(round, seat)):
        return None
    about = language.text("{n} of {all} right", n=pins.right(round, seat), all=len(placed))
    return Earning(
        "", language.text("Pins"), about, number(pins.right(round, seat), "+") * pins.scored, False
    )


def _postcard(
    language: Language, view: View, pins: Pins, round: int, seat: int, name: str, names: list[str]
) -> Postcard:
    lines = GAMES[view.game].score_lines(view, seat)
    reasons = [
        Earning(
            region=line.region,
            cities=language.comma.join(language.plain((city(each),)) for each in line.cities),
            about=language.plain((region(line.region),))
            if line.kind == "set"
            else language.text(SCORE_LINE_NAMES[line.kind], whom=names[line.whom]),
            points=number(line.points, "+"),
            costs=line.points < 0,
        )
        for line in lines
    ]
    collected = [each for line in lines if line.points >= 0 for each in line.cities]
    points = number(sum(line.points for line in lines) + pins.points(round, seat), "+")
    return Postcard(name, collected, reasons, points, _pins(language, pins, round, seat))


def _apart(language: Language, table: VisibleTable, seat: int) -> str:
    right = sum(table.pins.right(round, seat) for round in range(len(table.scores)))
    if table.pins.scored:
        return points_apart(language, (sum(scores[seat] for scores in table.scores), right))
    return language.count("{n} right pin, for fun", "{n} right pins, for fun", right) if right else ""


def _own_place(language: Language, rank: int, total: int) -> str:
    place = place_name(language, rank)
    if total < 1:
        return language.text("You are {place}.", place=place)
    return language.count(
        "You are {place}, with {n} point.", "You are {place}, with {n} points.", total, place=place
    )


def board(language: Language, table: VisibleTable, *, is_own: bool = True) -> Board:
    """Unless the screen `is_own`, as when several share it, it speaks to nobody."""
    language = language.on(table.view.deck)
    text, names, you = language.text, [player.name for player in table.players], table.view.seat
    sums = table.pins.added_to(table.scores)
    totals = [sum(column) for column in zip(*sums, strict=True)]
    ranks = places(totals)
    order = sorted(range(len(names)), key=lambda seat: ranks[seat])
    standings = [
        Placed(
            place=place_name(language, ranks[seat]),
            first=ranks[seat] == 1,
            sharing=ranks.count(ranks[seat]) if row + 1 == ranks[seat] else 0,
            name=names[seat],
            you=seat == you,
            points=[number(scores[seat]) for scores in sums],
            total=number(totals[seat]),
            apart=_apart(language, table, seat),
        )
        for row, seat in enumerate(order)
    ]
    titles = [text("{name} (you)", name=name) if seat == you else name for seat, name in enumerate(names)]
    rounds = [
        ScoredRound(
            text("R{n}", n=n),
            text("round {n}", n=n),
            [
                _postcard(language, view, table.pins, n - 1 - table.rounds_before, s, titles[s], names)
                for s in order
            ],
        )
        for n, view in enumerate(table.finished_rounds, table.rounds_before + 1)
    ]
    stage = text("after round {n} of {rounds}", n=table.rounds_before + len(rounds), rounds=table.length)
    if table.finished and not table.number:
        stage = text("final scores")
    return Board(
        title=f"{table_name(language, table)} · {stage}",
        headline=language.plain(
            leaders(language, names, totals, finished=table.finished, you=you if is_own else None)
        ),
        own_place=_own_place(language, ranks[you], totals[you])
        if is_own and you is not None and not table.number
        else "",
        ending=" ".join(language.plain(line) for line in log_lines(language, table, 2)),
        standings=standings,
        rounds=rounds,
        journeys=shown_journeys(language, [table]),
    )
