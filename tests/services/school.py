"""A class in a World."""

from random import Random

from cosmopolis_app.bots.levels import BOTS
from cosmopolis_app.roster.reading import read_roster
from cosmopolis_app.services import visits
from cosmopolis_app.services.classes import joining, pupils, rounds, teaching
from cosmopolis_app.services.classes.console import console_sight
from cosmopolis_app.services.classes.snapshots import class_snapshot
from cosmopolis_app.services.classes.visible import projector_sight, pupil_sight
from tests.services.world import Visitor


class Child(Visitor):
    def enter(self):
        self.visit = self.do(joining.enter_class, self.tab)
        return self

    @property
    def sight(self):
        return pupil_sight(class_snapshot(self.world.venue, self.visit.place_id), self.visit)

    @property
    def id(self):
        return class_snapshot(self.world.venue, self.visit.place_id).devices[self.visit.who].pupil_id

    def sign_in(self, personal_code):
        joining.use_personal_code(self.world.venue, self.cookie, personal_code)
        return self.enter()


class Teacher(Visitor):
    def __init__(self, world, children=0, **settings):
        super().__init__(world, "")
        self.code = teaching.make_class(world.venue, self.cookie)
        self.enter()
        for setting, value in settings.items():
            self.do(teaching.choose, setting, value)
        self.children = [self.child().enter() for _ in range(children)]

    def enter(self):
        self.visit = self.do(teaching.open_console, self.tab)
        return self

    def child(self):
        return Child(self.world, self.code)

    @property
    def shot(self):
        return class_snapshot(self.world.venue, self.visit.place_id)

    @property
    def sight(self):
        return console_sight(self.shot, self.visit)

    @property
    def lesson(self):
        return self.sight.lesson

    def projector(self):
        visit = teaching.open_projector(self.world.venue, "", self.sight.projector, "wall")
        sight = projector_sight(self.shot, visit)
        visits.depart(self.world.venue, "wall")
        return sight

    def press(self, use_case, *args):
        self.do(use_case, self.sight.moment, *args)

    def add_list(self, text):
        self.do(pupils.import_list, read_roster(text.encode()).pupils)
        return self.do(pupils.slips, None)[1]

    def deal(self, ready=False):
        self.press(rounds.next_round)
        for child in self.children if ready else ():
            child.move("ready")
        self.world.wait(0.5)

    def tables(self):
        return [[seat.pupil_id for seat in glance.seats] for glance in self.sight.glances]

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
            for child in self.children * 5:
                view = child.table.view
                while view.on_turn and view.turns[view.seat] <= lap:
                    child.move(BOTS["easy"][view.game](view, (), Random(0)))
                    view = child.table.view
        self.world.wait(0.5)
