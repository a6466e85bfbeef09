"""A class in a World."""

from cosmopolis_app.language.catalogue import language_for
from cosmopolis_app.roster.reading import read_roster
from cosmopolis_app.services import visits
from cosmopolis_app.services.classes import joining, pupils, teaching
from cosmopolis_app.services.core.actor import PUBLIC, Visit, digest
from cosmopolis_app.services.desk import colleagues
from cosmopolis_app.services.lessons import rounds
from cosmopolis_app.services.lessons.console import visible_to_teacher
from cosmopolis_app.services.lessons.snapshots import class_snapshot
from cosmopolis_app.services.lessons.visible import visible_to_projector, visible_to_pupil
from cosmopolis_app.services.progress import parents
from cosmopolis_app.web.addresses import Origin
from cosmopolis_app.web.lessons.live import ProjectorPage
from cosmopolis_app.web.live.page import Reader
from tests.services.world import Visitor

ORIGIN = Origin("http://school.test", True)


class Child(Visitor):
    page = "c"

    def enter(self):
        self.visit = self.do(visits.enter_class, self.tab)
        return self

    @property
    def visible(self):
        return visible_to_pupil(class_snapshot(self.world.backend, self.visit.venue_id), self.visit)

    @property
    def id(self):
        return class_snapshot(self.world.backend, self.visit.venue_id).devices[self.visit.who].pupil_id

    def sign_in(self, personal_code):
        joining.use_personal_code(self.world.backend, self.actor, personal_code)
        return self.enter()


class Teacher(Visitor):
    def __init__(self, world, children=0, cookie=None, name="", **settings):
        super().__init__(world, "", cookie)
        self.code = teaching.make_class(world.backend, self.actor, name)
        self.enter()
        for setting, value in settings.items():
            self.do(teaching.choose, setting, value)
        self.children = [self.child().enter() for _ in range(children)]

    def enter(self):
        self.visit = self.do(visits.open_console, self.tab)
        return self

    def child(self):
        return Child(self.world, self.code)

    @property
    def snapshot(self):
        return class_snapshot(self.world.backend, self.visit.venue_id)

    @property
    def visible(self):
        return visible_to_teacher(self.snapshot, self.visit)

    @property
    def lesson(self):
        return self.visible.lesson

    def projector(self):
        visit = Visitor(self.world, self.visible.school_class.projector).do(visits.open_projector, "wall")
        visible = visible_to_projector(self.snapshot, visit)
        visits.depart(self.world.backend, "wall")
        return visible

    def wall(self, page=None):
        """The projector's fields."""
        return (page or self.wall_page()).draw(self.snapshot, self.world.now)

    def wall_page(self):
        visit = Visit(self.visit.venue_id, digest(self.snapshot.school_class.projector), PUBLIC)
        return ProjectorPage(visit, Reader(language_for(), ORIGIN, "", None))

    def press(self, use_case, *args):
        self.do(use_case, self.visible.moment, *args)

    @property
    def desk(self):
        """The same browser, at /host."""
        return Visitor(self.world, "/host", self.cookie)

    def invite(self, name, *more_codes):
        return self.do(colleagues.invite, name, [self.code, *more_codes])

    def passport_of(self, pupil_id):
        return self.do(parents.portraits, "", pupil_id).pupils[0].states

    def add_list(self, text):
        self.do(pupils.import_list, read_roster(text.encode()).pupils)
        return self.do(pupils.slips, None)[1]

    def deal(self, ready=False):
        self.press(rounds.next_round)
        for child in self.children if ready else ():
            child.move("ready")
        self.world.wait(0.5)

    def tables(self):
        return [[seat.pupil_id for seat in glance.seats] for glance in self.visible.glances]

    def finish_round(self):
        self.press(rounds.finish_now, False)
        while self.lesson.stage == "playing":
            self.world.wait(1)

    def play_round(self, laps=2):
        """The children play their own turns, until the bell and the last lap."""
        self.deal(ready=True)
        for lap in range(laps + 2):
            if lap == laps:
                self.press(rounds.ring_bell)
            snapshot = self.snapshot
            for child in self.children * 5:
                table = first = visible_to_pupil(snapshot, child.visit).table
                while table.view.on_turn and table.view.turns[table.view.seat] <= lap:
                    table = child.take_step(table)
                snapshot = snapshot if table is first else self.snapshot
        self.world.wait(0.5)
