"""Every event handler and every route, found by asking the app, and called by the wrong people wrongly."""

import re
import secrets
from inspect import signature
from itertools import product

import pytest
from sqlalchemy import select

from cosmopolis_app.language.catalogue import language_for
from cosmopolis_app.services.assignments import assigning
from cosmopolis_app.services.classes import decks, teaching
from cosmopolis_app.services.desk import colleagues, keys, units
from cosmopolis_app.services.lessons import rounds
from cosmopolis_app.services.rooms import hosting
from cosmopolis_app.store.rows import Row
from cosmopolis_app.syllabus.drafts import from_list
from cosmopolis_app.web.app import app
from cosmopolis_app.web.live import internals
from cosmopolis_app.web.server.guards.callers import Passwords
from cosmopolis_app.web.server.health import server_routes
from cosmopolis_app.web.server.privacy import Operator
from cosmopolis_app.web.server.routes import routes
from scripts.live_server import LiveServer
from tests.services.school import Teacher
from tests.services.world import World
from tests.web.wire import Wire, fetch

FORM_FIELDS = (
    "code",
    "key",
    "name",
    "pupil",
    "school_id",
    "do",
    "country",
    "city",
    "text",
    "region",
    "one",
    "task",
    "day",
    "cities",
    "amount",
    "x",
    "y",
)
WRONG = [1.5, 10**30, [[1]], {"?": None}, *(dict.fromkeys(FORM_FIELDS, each) for each in (7, [None]))]
# What merely opening a page changes.
PASSING = {
    "workers",
    "presences",
    "version",
    "active_at",
    "used_at",
    "due_at",
    "away_since",
    "occupied_since",
}
PASSING |= {"paused_at", "halted_at", "waiting_since", "stepped_at"}


class Scene:
    """A room at play and a class in a paused round, both locked, so that a stranger has no rights at all."""

    def __init__(self, folder):
        self.world = World(folder)
        self.host, self.player, _ = self.world.game("rummy", ready=True)
        self.host.do(hosting.lock, True)
        teacher = self.teacher = Teacher(self.world)
        slips = teacher.add_list("Name,ID\nZoë Müller,90071\nSam Okafor,90072\nIda Lindqvist,90073")
        teacher.children = [teacher.child().sign_in(slip.code) for slip in slips]
        self.deck = teacher.do(decks.add_decks, lambda: from_list(language_for(), b"Week 7b\nParis\nParsi"))
        self.task = teacher.do(assigning.set_test, "Rivers test", [], ["spot"], 6, 0)
        homework = teacher.do(assigning.set_homework, "Ports homework", [], "race", 0, "1970-01-20", "UTC")
        colleague = teacher.invite("Ms Cover")
        self.unit = teacher.do(units.plan, language_for(), "europe", 2)
        teacher.do(units.rename, self.unit, "Autumn plan")
        teacher.do(units.set_for, self.unit, {teacher.code: "1970-06-01"}, "UTC")
        with self.world.backend.database.transaction() as store:  # or the real server would find it due
            (course,) = store.desks.courses(unit_id=self.unit)
            course.due_at = 10**11
        teacher.deal()
        teacher.do(rounds.pause, True)
        teacher.do(teaching.lock, True)
        self.table, self.pupil = self.player.table, teacher.children[0].id
        self.secrets = [
            teacher.do(keys.show_key),
            teacher.visible.school_class.projector,
            *(s.code for s in slips),
        ]
        self.secrets += ["Okafor", "90072", "Week 7b", *(f'"{card.front}"' for card in self.table.view.hand)]
        self.ids = {self.host.visit.venue_id, teacher.visit.venue_id, self.table.id, *teacher.snapshot.tables}
        self.secrets += [
            "Rivers test",
            "Ports homework",
            "Ms Cover",
            teacher.do(colleagues.invitation, colleague),
            "Autumn plan",
        ]
        self.ids |= {teacher.snapshot.tournament.id, *teacher.snapshot.pupils, self.unit, colleague}
        self.right = {
            "entry": {"do": "draw"},
            "decision": self.table.decisions.own,
            "table": self.table.id,
            "member": self.player.visible.you.id,
            "moment": teacher.visible.moment,
            "pupil": self.pupil,
            "other": teacher.children[1].id,
            "deck": self.deck,
            "task": self.task,
            "of": self.pupil,
            "colleague": colleague,
            "course": course.id,
            "code": teacher.code,
            "city": "paris",
            "text": "Parsi",
            "setting": "rounds",
            "value": 3,
            "form": {"name": "Mallory", "pupil": self.pupil, "school_id": "1", "task": homework},
        }

    def rows(self):
        with self.world.backend.database.engine.connect() as connection:
            return sorted(
                repr((name, row))
                for name, table in Row.metadata.tables.items()
                if name not in PASSING
                for row in connection.execute(select(*(c for c in table.c if c.name not in PASSING)))
                if any(value in self.ids for value in row if isinstance(value, str))
            )

    def expect_unharmed(self, before):
        log = self.server.log.read_text()
        assert "ERROR" not in log, log
        assert self.rows() == before

    def leaks(self, text):
        return [secret for secret in self.secrets if secret in text]


@pytest.fixture(scope="module")
def scene(tmp_path_factory):
    scene = Scene(tmp_path_factory.mktemp("doors"))
    with LiveServer(scene.world.folder, wrong_codes_an_hour=10**6) as scene.server:
        yield scene


def handlers():
    found = {name: list(signature(each).parameters)[1:] for name, each in internals.event_handlers().items()}
    assert len(found) > 60
    return found.items()


def test_a_stranger_gets_nothing_from_any_handler_and_changes_nothing(scene):
    before = scene.rows()
    console = f"/host/{scene.teacher.code}"
    for path in (
        f"/r/{scene.host.code}",
        f"/c/{scene.teacher.code}",
        console,
        f"{console}/decks?deck={scene.deck}",
        f"/host?unit={scene.unit}",
        f"{console}/unit?task={scene.task}",
        f"/c/{scene.teacher.code}/work?task={scene.task}",
    ):
        wire = Wire(scene.server, path, secrets.token_urlsafe(32))
        for name, arguments in handlers():
            for otherwise in (True, False, 1) if arguments else (None,):
                wire.send_event(name, {each: scene.right.get(each, otherwise) for each in arguments})
            wire.settle()
        wire.close()
        assert scene.leaks("".join(wire.frames)) == []
    scene.expect_unharmed(before)


def test_wrong_types_change_nothing_even_from_those_with_the_right(scene):
    before = scene.rows()
    for visitor, page in ((scene.host, "r"), (scene.teacher, "host"), (scene.teacher.children[0], "c")):
        wire = Wire(scene.server, f"/{page}/{visitor.code}", visitor.cookie)
        for name, arguments in handlers():
            for wrong in WRONG if arguments else ():
                wire.send_event(name, dict.fromkeys(arguments, wrong))
            wire.settle()
        wire.close()
        assert len(wire.notices) > 100
    scene.expect_unharmed(before)


def addresses(scene):
    """Each route, with the right values, and with wrong ones."""
    served = [
        route.path
        for each in (routes(), server_routes(scene.world.backend, Passwords(), Operator()))
        for route in each.routes
    ]
    pages = [re.sub(r"\[+(\w+)\]+", r"{\1}", f"/{route}") for route in internals.page_routes(app)]
    assert len(served) >= 8
    assert len(pages) >= 11
    for template, code in product(served + pages, (scene.host.code, scene.teacher.code)):
        right = {"code": code, "room_code": code, "table": scene.table.id, "number": "1", "kind": "csv"}
        right |= {
            "deck": scene.deck,
            "file": "canvas.csv",
            "what": "seating",
            "unit": scene.unit,
            "pupil": scene.pupil,
        }
        for wrong in (None, "%00", "9" * 30, "%ff%2e%2e"):
            for spoilt in ({"code", "room_code"}, set(right) - {"code"}):
                values = right | dict.fromkeys(spoilt if wrong else (), wrong)
                yield re.sub(r"\{(\w+)[^}]*\}", lambda m: values.get(m[1], wrong or "1"), template), wrong  # noqa: B023


def test_no_route_serves_a_stranger_or_fails_on_nonsense(scene):
    before = scene.rows()
    for (address, wrong), method in product(set(addresses(scene)), ("GET", "POST")):
        body = b"\xff\0{[" if method == "POST" else None
        stranger = f"cosmopolis={secrets.token_urlsafe(32)}"
        answer = fetch(scene.server, address, method, body, Cookie=stranger, X_Cosmopolis="list")
        assert answer.status < 500, (method, address)
        assert address == "/catalogue.js" or scene.leaks(answer.body) == [], (method, address)
        assert "default-src 'none'" in answer.headers["Content-Security-Policy"]
        if method == "POST":
            foreign = fetch(scene.server, address, method, Cookie=stranger, Origin="http://elsewhere.test")
            assert foreign.status == 403, address
        elif wrong:
            for visitor in (scene.host, scene.teacher):
                assert fetch(scene.server, address, Cookie=f"cosmopolis={visitor.cookie}").status < 500, (
                    address
                )
    scene.expect_unharmed(before)
