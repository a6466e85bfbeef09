"""Makes rooms and classes before the server starts, and reads their tables while it runs.

No other bench knows how things are stored. Where use cases would take minutes, rows are written directly.
"""

import secrets
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Connection, String, Table, func, insert, literal, select, update

from cosmopolis_app.atlas.built_in import WORLD
from cosmopolis_app.bots.simulation import play_round
from cosmopolis_app.engine.entries import read_move
from cosmopolis_app.engine.games import GAMES
from cosmopolis_app.engine.match import Match
from cosmopolis_app.engine.moves import Move
from cosmopolis_app.learning import checks
from cosmopolis_app.learning.goals import Tally
from cosmopolis_app.learning.policies import Exam
from cosmopolis_app.learning.questions import mark
from cosmopolis_app.roster.reading import read_roster
from cosmopolis_app.services import visits
from cosmopolis_app.services.assignments import assigning
from cosmopolis_app.services.classes import decks, pupils, teaching
from cosmopolis_app.services.core.actor import Actor, digest
from cosmopolis_app.services.core.work import Backend
from cosmopolis_app.services.lessons import rounds
from cosmopolis_app.services.rooms import hosting, visiting
from cosmopolis_app.store.database import Database
from cosmopolis_app.store.rows import Row

_STORED = Row.metadata.tables
_TABLES, _MOVES = _STORED["tables"], _STORED["moves"]
_WEEK = 7 * 24 * 3600
_MARKED = 8  # a copy's id is its model's, with this many characters replaced


class Room(NamedTuple):
    code: str
    table_id: str
    cookies: list[str]  # the players' by seat, then the spectators'


class Class(NamedTuple):
    id: str
    code: str
    teacher: str  # a cookie
    projector: str
    cookies: dict[str, str]  # by pupil


def class_list(size: int) -> bytes:
    rng = Random(size)

    def name() -> str:
        return "".join(rng.choice("bdfklmnprstv") + rng.choice("aeiou") for _ in range(3)).title()

    return "\n".join(
        ["First name,Last name,ID", *(f"{name()},{name()},{1000 + n}" for n in range(size))]
    ).encode()


class Stage:
    def __init__(self, folder: Path, url: str | None = None) -> None:
        self._database = Database(url or folder)
        self._database.migrate()
        self._backend = Backend(self._database, rng=Random(0))

    @contextmanager
    def _writing(self) -> Iterator[Connection]:
        with self._database.engine.connect() as link:
            link.exec_driver_sql("BEGIN")
            yield link
            link.commit()

    def _rows(self, name: str, **equal: Any) -> Sequence[Any]:
        table = _STORED[name]
        with self._database.engine.connect() as link:
            return link.execute(select(table).filter_by(**equal).order_by(*table.primary_key)).all()

    def _do(self, use_case: Callable[..., Any], of: Class, *args: Any) -> Any:
        return use_case(self._backend, Actor(digest(of.teacher), of.code), *args)

    # Tables

    def moves(self, table_id: str, start: int = 0) -> list[Move]:
        later = select(_MOVES.c.entry).where(_MOVES.c.table_id == table_id, _MOVES.c.number >= start)
        with self._database.engine.connect() as link:
            return [read_move(entry) for entry in link.scalars(later.order_by(_MOVES.c.number))]

    def match(self, table_id: str) -> Match:
        (row,), moves = self._rows("tables", id=table_id), self._rows("moves", table_id=table_id)
        options = {name: tuple(value) for name, value in row.options.items()}
        match = Match(
            GAMES[row.game], len(self._rows("seats", table_id=table_id)), row.length, options, WORLD
        )
        for deal in self._rows("deals", table_id=table_id):
            match = match.deal(tuple(map(tuple, deal.deck)))
            for move in (read_move(each.entry) for each in moves if each.round == deal.round):
                match = match.play(move)
        return match

    def moment(self, table_id: str) -> str:
        return self._rows("tables", id=table_id)[0].moment

    def open_with(self, table_id: str, moves: Sequence[Move], *, finished: bool = False) -> None:
        """Stores the first moves of a table that has had none."""
        shared = {"table_id": table_id, "round": 0, "made_at": time.time()}
        changes = {"moves": len(moves), "finished": finished, "version": _TABLES.c.version + 1}
        changes |= {"due_at": None} if finished else {}
        with self._writing() as link:
            if moves:
                link.execute(
                    insert(_MOVES), [shared | {"number": n, "entry": m.entry()} for n, m in enumerate(moves)]
                )
            link.execute(update(_TABLES).filter_by(id=table_id).values(changes))

    def _play_out(self, table_id: str) -> None:
        match = self.match(table_id)
        played = play_round(match, ["medium"] * match.players, Random(0))
        self.open_with(table_id, played.rounds[0].moves, finished=True)

    # Rooms

    def room(self, players: int, spectators: int = 0, hard_bots: int = 0, **settings: Any) -> Room:
        """With bots, the host only watches."""
        backend, cookies = self._backend, [secrets.token_urlsafe(32) for _ in range(players + spectators)]
        code = visiting.make_room(backend, Actor(digest(cookies[0])))
        host = Actor(digest(cookies[0]), code)
        for cookie in cookies[:players]:
            visits.enter(backend, Actor(digest(cookie), code), secrets.token_hex(), False)
        for setting, value in settings.items():
            hosting.choose(backend, host, setting, value)
        if hard_bots:
            for bots_seen in range(hard_bots):
                hosting.add_bot(backend, host, bots_seen)
            for member in self._rows(
                "memberships", room_id=self._rows("rooms", code=code)[0].id, person_id=None
            ):
                hosting.set_level(backend, host, member.id, "hard")
            visiting.watch_instead(backend, host)
        hosting.start(backend, host)
        return Room(code, self._rows("rooms", code=code)[0].table_id, cookies)

    def store_games(self, games: int) -> None:
        """Copies of one finished game, in a room of their own."""
        model = self.room(4, game="fish", rounds=1).table_id
        self._play_out(model)
        with self._writing() as link:
            for copy in range(games):
                _copy_tables(link, copy, [model])

    # Classes

    def school_class(self, size: int, teacher: str = "", **settings: Any) -> Class:
        """From a class list. Every pupil has signed in on a device today."""
        teacher = teacher or secrets.token_urlsafe(32)
        (row,) = self._rows(
            "classes", code=teaching.make_class(self._backend, Actor(digest(teacher)), secrets.token_hex(2))
        )
        made = Class(row.id, row.code, teacher, row.projector, {})
        for setting, value in settings.items():
            self._do(teaching.choose, made, setting, value)
        if size:
            self._do(pupils.import_list, made, read_roster(class_list(size)).pupils)
            made.cookies.update(
                {
                    p.id: secrets.token_urlsafe(32)
                    for p in self._rows("memberships", class_id=row.id, role="pupil")
                }
            )
            devices = [
                {"membership_id": pupil, "browser": digest(cookie)} for pupil, cookie in made.cookies.items()
            ]
            with self._writing() as link:
                link.execute(
                    insert(_STORED["sign_ins"]).values(class_id=row.id, confirmed_at=time.time()), devices
                )
        return made

    def set_test(self, of: Class, deck: str, length: int) -> str:
        """Of taps on the map. The class goes over to that deck."""
        self._do(decks.use_deck, of, deck)
        return self._do(assigning.set_test, of, "Taps", [], ["spot-tap"], length, 0)

    def _tournament(self, of: Class) -> Any:
        found = self._rows("tournaments", id=self._rows("classes", id=of.id)[0].tournament_id)
        return found[0] if found else None

    def _press(self, use_case: Callable[..., Any], of: Class) -> None:
        self._do(
            use_case,
            of,
            rounds.moment_of(self._tournament(of), len(self._rows("tournaments", class_id=of.id))),
        )

    def deal(self, of: Class) -> None:
        """To the whole class, which is then paused so that no clock runs while its pages open."""
        with self._writing() as link:
            link.execute(update(_STORED["memberships"]).filter_by(class_id=of.id).values(away_since=None))
        self._press(rounds.next_round, of)
        self._do(rounds.pause, of, True)

    def seating(self, of: Class) -> dict[str, list[str]]:
        """The pupils at each table of the latest round."""
        return {
            table_id: [seat.person_id for seat in self._rows("seats", table_id=table_id)]
            for table_id in self._tournament(of).table_ids
        }

    def store_tournaments(self, of: Class, weeks: int) -> None:
        """One is played to the end by `medium`, and the others are copies of it."""
        while not (model := self._tournament(of)) or model.stage != "podium":
            self.deal(of)
            for table_id in self.seating(of):
                self._play_out(table_id)
            self._backend = Backend(self._database, rng=self._backend.rng)  # one that remembers no table
            self._do(rounds.pause, of, False)  # any change to the class scores its finished tables
        self._press(rounds.new_tournament, of)
        table_ids = [row.id for row in self._rows("tables", class_id=of.id)]
        with self._writing() as link:
            for week in range(1, weeks):
                _copy_tables(link, week, table_ids)
                own = {
                    "number": model.number + week,
                    "table_ids": [_mark(week) + each[_MARKED:] for each in model.table_ids],
                }
                _copy(link, week, _STORED["tournaments"], "id", [model.id], **own)
                for name in ("placings", "final_places"):
                    _copy(link, week, _STORED[name], "tournament_id", [model.id])

    def store_homework(self, of: Class, weeks: int, placed: int = 20) -> None:
        """Each asks for 30 cities of the whole deck. Every pupil has placed some, and half have finished."""
        tried = {city: Tally(1, 2, 0, False) for city in WORLD.focus[:placed]}
        with self._writing() as link:
            for n in range(weeks):
                id, then = secrets.token_hex(16), time.time() - n * _WEEK
                when = {"day": "2026-01-01", "zone": "UTC", "deadline": then, "created_at": then, "after": 0}
                what = {"kind": "homework", "deck": WORLD.id, "cities": WORLD.focus, "goal": "cities"}
                what |= {"id": id, "class_id": of.id, "amount": 30} | dict.fromkeys(
                    ("name", "title"), f"Week {n}"
                )
                link.execute(insert(_STORED["assignments"]).values(**what, **when))
                rows = [
                    {"pupil_id": p, "progress": 30 if m % 2 else placed} for m, p in enumerate(of.cookies)
                ]
                link.execute(
                    insert(_STORED["handouts"]).values(assignment_id=id, tallies=tried, worked_at=then), rows
                )

    def store_checks(self, of: Class, number: int, test_length: int = 0) -> None:
        """Or tests of that length. Every pupil has answered every question, at random."""
        rng = Random(0)
        asked = checks.plan_test(WORLD, WORLD.focus, [("spot", False), ("name", False)], test_length, rng)
        papers = [
            checks.questions_for(WORLD, asked or checks.plan_check(WORLD, [], rng), rng) for _ in of.cookies
        ]
        with self._writing() as link:
            for n in range(number):
                id, then = secrets.token_hex(16), time.time() - (number - n) * 3 * _WEEK
                what = {"kind": "test", "deck": WORLD.id, "asked": asked, "amount": len(papers[0])}
                what |= (
                    {"name": f"Test {n}", "title": f"Test {n}"}
                    if asked
                    else {"number": n + 1, "title": f"Check {n + 1}"}
                )
                link.execute(
                    insert(_STORED["assignments"]).values(
                        id=id, class_id=of.id, created_at=then, held_at=then, **what
                    )
                )
                attempts, answers = list[dict[str, Any]](), list[dict[str, Any]]()
                for pupil, paper in zip(of.cookies, papers, strict=True):
                    go, marks = secrets.token_hex(16), [mark(WORLD, q, rng.randrange(2)) for q in paper]
                    counts = {"answered": len(paper), "score": sum(each.right for each in marks)}
                    attempts.append(
                        {"id": go, "person_id": pupil, "policy": Exam(questions=tuple(paper))} | counts
                    )
                    answers += (
                        {
                            "attempt_id": go,
                            "number": k,
                            "kind": q.kind,
                            "city": q.city,
                            "response": m,
                            "right": m.right,
                        }
                        for k, (q, m) in enumerate(zip(paper, marks, strict=True), 1)
                    )
                sat = {"assignment_id": id, "class_id": of.id, "deck": WORLD.id, "sat": "class"}
                link.execute(
                    insert(_STORED["attempts"]).values(started_at=then, ended_at=then, **sat), attempts
                )
                link.execute(insert(_STORED["answers"]).values(at=then, seconds=5), answers)


def _mark(copy: int) -> str:
    return f"{copy:0{_MARKED}x}"


def _copy(link: Connection, copy: int, table: Table, key: str, ids: Sequence[str], **own: Any) -> None:
    def copied(column: Any) -> ColumnElement[Any]:
        if column.name in (key, "table_id"):
            return literal(_mark(copy)) + func.substr(column, _MARKED + 1, type_=String)
        return literal(own[column.name], column.type) if column.name in own else column

    rows = select(*map(copied, table.c)).where(table.c[key].in_(ids))
    link.execute(insert(table).from_select(list(table.c), rows))


def _copy_tables(link: Connection, copy: int, table_ids: Sequence[str]) -> None:
    _copy(link, copy, _TABLES, "id", table_ids)
    for name in ("seats", "deals", "moves"):
        _copy(link, copy, _STORED[name], "table_id", table_ids)
