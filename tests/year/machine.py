"""A school year at random: whatever teachers, pupils, devices and the server can do, in any order."""

import shutil
import sys
import tempfile
from contextlib import suppress
from itertools import count
from math import floor, inf
from pathlib import Path
from random import Random
from unittest.mock import patch
from uuid import UUID

from hypothesis import HealthCheck, Phase, seed, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule, run_state_machine_as_test

from cosmopolis_app.refusal import Refusal
from tests.year import model
from tests.year.desk import AtTheDesk, is_refused
from tests.year.model import DAY, FRESH, HOUR, LESSON, Homework, Test
from tests.year.product import CITIES, Product

STEPS = 60
NAMES = ["Week", "Name", "Final Grade", "Check 1", "Tournament 1", "Test (2)", "week"]
# Hypothesis leaves a random share of a machine's rules out of each run, and few years would then get as far
# as a resit. So there is one rule, which draws from these, each as often as it is weighted.
EVENTS = {
    **{"set_homework": 3, "set_test": 2, "start_test": 5, "end_test": 3, "open_to_all": 3, "open_to": 3},
    **{"release": 1, "excuse": 1, "type_mark": 1, "delete": 1, "pause": 1, "class_race": 1, "console": 1},
    **{"enrol": 1, "remove": 1, "double_time": 1, "merge": 1},
    **{"sign_in": 4, "not_you": 1, "pair": 2, "switch": 3, "come_or_go": 3},
    **{"sit_alone": 5, "study": 6, "answer": 8, "all_answer": 4, "stale_tap": 3},
    **{"moments": 3, "recess": 1, "night": 3, "outage": 2},
    **{"set_unit": 2, "holiday": 1, "reteach": 1, "colleague": 1, "move_pupil": 1, "archive": 1},
}


class Steps(RuleBasedStateMachine):
    """Hypothesis begins each seed with its simplest run, which is always the same: that has no year."""

    def __init__(self, year):
        super().__init__()
        self.year = year

    @rule(
        event=st.sampled_from([e for e, weight in EVENTS.items() for _ in range(weight)]),
        dice=st.randoms(use_true_random=True),
    )
    def happen(self, event, dice):
        if self.year:
            self.year.happen(event, dice)

    @invariant()
    def all_holds(self):
        if self.year:
            self.year.each_answer_belongs_to_the_pupil_who_gave_it_once()
            self.year.every_mark_is_the_models_and_none_that_was_finished_has_changed()
            self.year.nobody_is_shown_what_is_not_theirs_and_everyone_can_reach_what_is_due()

    def teardown(self):
        if self.year:
            self.year.close()


class SchoolYear(AtTheDesk):
    def __init__(self):
        self.folder = Path(tempfile.mkdtemp())
        self.product = Product(self.folder, devices=4)
        self.world, self.model = self.product.world, model.Class(self.product.world.now)
        self.names, self.paused, self.morning = (
            (f"P{chr(97 + n // 26)}{chr(97 + n % 26)}" for n in count()),
            False,
            self.world.now,
        )
        self.screens = []  # that were left open: each a device's number, and its question
        self.finished, self.changed, self.titles = {}, set(), {}
        for n in range(4):
            self.enrol()
            self.model.devices.append(model.Device())
            self.sign_in_at(n, self.model.pupils[n])
            self.move(n, n < 3)

    def close(self):
        try:
            if not sys.exception():
                self.move_up()
        finally:
            self.world.close()
            shutil.rmtree(self.folder)

    def happen(self, event, dice):
        self.dice = dice
        self.wait(2)
        getattr(self, event)()
        self.settle()

    def settle(self):
        self.world.run_for(0)
        self.work_appears()
        self.model.settle(self.product.stands_still())

    def wait(self, seconds):
        self.world.run_for(seconds / DAY)
        self.world.now = round(self.world.now)
        self.model.pass_time(seconds)
        self.settle()

    def one(self, things):
        return self.dice.choice(things) if (things := list(things)) else None

    def page(self, n):
        return self.product.page(n, self.model.devices[n].in_lesson)

    def in_use(self):
        return [n for n, device in enumerate(self.model.devices) if self.model.user(device)]

    def is_in_a_test(self, pupil):
        around = self.model.sitting and pupil in self.model.present() and not self.product.is_waiting()
        return bool(around or self.model.running(pupil))

    # The teacher

    def set_homework(self):
        goal, cities = self.one(["cities", "race", "minutes"]), list(CITIES[: self.dice.randint(1, 4)])
        amount = {"cities": self.dice.randint(1, len(cities)), "race": len(cities), "minutes": 1}[goal]
        deadline = (self.model.now // DAY + self.dice.randint(1, 3)) * DAY
        id = self.product.set_homework(self.one(NAMES), cities, goal, amount, deadline)
        self.model.tasks.append(
            Homework(id, self.model.now, cities=cities, goal=goal, amount=amount, deadline=deadline)
        )

    def set_test(self):
        minutes, ways = self.one([0, 1, 5]), ["spot", self.one(["name", "name-type", "spot-tap"])]
        id = self.product.set_test(self.one(NAMES), ways, minutes)
        self.model.tasks.append(Test(id, self.model.now, 6, seconds=60 * minutes or inf))

    def start_test(self):
        test, here = self.one([None, *self.model.of_kind(Test)]), self.model.present()
        if self.model.sitting or self.paused or not here:
            return
        if test and not any(map(test.is_owed_by, here)):
            assert is_refused(self.product.start, test.id)
            return
        id = self.product.start(test.id if test else "")
        if not test:
            self.model.tasks.append(test := Test(id, self.model.now, 12, seconds=180, is_check=True))
        self.model.start(test)

    def end_test(self):
        if test := self.model.sitting:
            self.product.teach("end")
            self.model.end_sitting("over")
            goes = [go for each in test.goes.values() for go in each]
            if self.model.now - test.first_given < 60 and not any(
                go.answers or go.where != "class" for go in goes
            ):
                test.goes, test.absent, test.first_given = {}, set(), None  # a slip of the teacher's
                self.model.tasks = [
                    each for each in self.model.tasks if each is not test or not test.is_check
                ]
                self.changed |= {(test, pupil) for pupil in (*self.model.pupils, *self.model.gone)}

    def open_to_all(self):
        if test := self.one(self.model.of_kind(Test)):
            self.product.teach("open_to_all", test.id, is_open := self.dice.random() < 0.8)
            owed = set(filter(test.is_owed_by, self.model.pupils))
            test.opened = test.opened | owed if is_open else set()
            test.first_given = test.first_given or (self.model.now if is_open and owed else None)

    def open_to(self):
        test, pupil = self.one(self.model.of_kind(Test)), self.one(self.model.pupils)
        if not test:
            return
        go, finishing = test.counted(pupil), self.dice.random() < 0.4
        cannot_finish = finishing and (test.released or not go or go.answers == test.out_of)
        if test.goes_of(pupil, "running") or cannot_finish:
            assert is_refused(self.product.teach, "open_to", test.id, pupil.id, finishing)
            return
        self.product.teach("open_to", test.id, pupil.id, finishing)
        if finishing:
            for other in test.goes_of(pupil, "cut off"):
                other.state = "over"
            go.state, go.used = "cut off", 0
        test.opened.add(pupil), test.excused.discard(pupil), self.changed.add((test, pupil))
        test.first_given = test.first_given or self.model.now

    def release(self):
        if (test := self.one(self.model.of_kind(Test))) and not test.released:
            self.product.teach("release", test.id)
            for go in (go for each in test.goes.values() for go in each):
                go.state = "over"
            test.released, test.opened = True, set()
            self.model.sitting = None if self.model.sitting is test else self.model.sitting

    def excuse(self):
        if task := self.one(self.model.tasks):
            pupil = self.one(self.model.pupils)
            self.product.teach("excuse", task.id, pupil.id, pupil not in task.excused)
            task.excused ^= {pupil}
            self.changed.add((task, pupil))
            if isinstance(task, Test) and pupil in task.excused:
                task.opened.discard(pupil)
                for go in task.goes_of(pupil, "running"):
                    go.state, go.used = "cut off", max(go.used, 0)

    def type_mark(self):
        if task := self.one(self.model.tasks):
            pupil, mark = self.one(self.model.pupils), self.one([None, 0, 2.5, 6])
            self.product.teach("type_mark", task.id, pupil.id, "" if mark is None else str(mark))
            if mark != task.typed.pop(pupil, None):
                task.excused.discard(pupil), getattr(task, "opened", set()).discard(pupil)
            task.typed |= {} if mark is None else {pupil: mark}
            self.changed.add((task, pupil))

    def delete(self):
        if self.dice.random() < 0.5 and (task := self.one(self.model.tasks)):
            self.product.teach("delete", task.id)
            self.model.tasks.remove(task)
            self.model.sitting = None if self.model.sitting is task else self.model.sitting
            for pupil in (*self.model.pupils, *self.model.gone):
                pupil.answers = [each for each in pupil.answers if each[0] is not task]
                pupil.missed = [each for each in pupil.missed if each[0] is not task]

    def pause(self):
        self.paused = not self.paused
        self.product.teach("pause", self.paused)

    def class_race(self):
        with suppress(Refusal):
            self.product.teach(*self.one([("race", ""), ("race", ""), ("end_race",)]))

    def console(self):
        self.model.console = not self.model.console
        self.product.teacher.enter() if self.model.console else self.product.teacher.close()

    def enrol(self):
        self.model.pupils.append(model.Pupil(*self.product.enrol(next(self.names)), self.model.now))

    def remove(self):
        pupil = self.one([each for each in self.model.pupils if each.removed] or self.model.pupils)
        pupil.removed = not pupil.removed
        self.product.teach("remove", pupil.id, pupil.removed)
        if pupil.removed:
            self.model.part(pupil)

    def double_time(self):
        pupil = self.one(self.model.pupils)
        pupil.doubled = not pupil.doubled
        self.product.teach("double_time", pupil.id, pupil.doubled)

    def merge(self):
        if self.model.pupils[3:]:
            kept, double = self.dice.sample(self.model.pupils, 2)
            self.product.teach("merge", kept.id, double.id)
            self.model.merge(kept, double)
            self.changed |= {(task, kept) for task in self.model.tasks}
            self.screens = [
                (n, shown._replace(whose=kept.id) if shown.whose == double.id else shown)
                for n, shown in self.screens
            ]

    # Devices

    def sign_in_at(self, n, pupil):
        self.product.act(self.page(n), "type_code", pupil.code)
        self.model.type_code(self.model.devices[n], pupil)
        assert self.product.own_code(self.page(n)) == pupil.code

    def sign_in(self):
        if pupil := self.one(each for each in self.model.pupils if not each.removed):
            self.sign_in_at(self.dice.randrange(4), pupil)

    def not_you(self):
        device = self.model.devices[n := self.dice.randrange(4)]
        self.product.act(self.page(n), "say_it_is", "")
        was, device.pupil, device.partner = device.pupil, None, None
        with suppress(Refusal):  # which must leave the device as it is
            self.product.act(self.page(n), "say_it_is", was.id if was else "")

    def pair(self):
        if (n := self.one(self.in_use())) is not None and not self.model.partner(
            device := self.model.devices[n]
        ):
            partner = self.one(
                each for each in self.model.pupils if not each.removed and each is not device.pupil
            )
            if partner:
                self.product.act(self.page(n), "pair", partner.code)
                self.model.pair(device, partner)

    def switch(self):
        paired = [n for n, device in enumerate(self.model.devices) if self.model.partner(device)]
        device = self.model.devices[n := self.one(paired or range(4))]
        if partner := self.model.partner(device):
            self.product.act(self.page(n), "say_it_is", partner.id)
            self.model.say_it_is(device, partner)
        elif device.pupil:
            other = self.one(each for each in self.model.pupils if each is not device.pupil)
            assert is_refused(self.product.act, self.page(n), "say_it_is", other.id)

    def move(self, n, in_lesson):
        self.model.devices[n].in_lesson = in_lesson
        self.product.lessons[n].enter() if in_lesson else self.product.lessons[n].close()
        self.settle()

    def come_or_go(self):
        self.move(self.dice.randrange(4), self.dice.random() < 0.6)

    # Pupils

    def sit_alone(self):
        choices = [(n, test) for n in self.in_use() for test in self.model.of_kind(Test)]
        is_open = [(n, test) for n, test in choices if self.model.devices[n].pupil in test.opened]
        if not (chosen := self.one(is_open if is_open and self.dice.random() < 0.8 else choices)):
            return
        (n, test), types = chosen, self.dice.random() < 0.5
        pupil = (device := self.model.devices[n]).pupil
        in_lesson = self.model.is_in_a_lesson(device)
        is_known = in_lesson or types or self.model.now - device.typed[pupil] < FRESH
        may = pupil in test.opened - test.excused and is_known and not self.is_in_a_test(pupil)
        refused = is_refused(self.product.act, self.page(n), "sit", test.id, pupil.code * types)
        if not test.goes_of(pupil, "running"):
            assert refused != may
            if may:
                test.begin(pupil, "lesson" if in_lesson else "home", self.model.now)
                self.settle()
                self.answer_at(n)

    def study(self):
        if (n := self.one(self.in_use())) is not None:
            pupil, homework = self.model.devices[n].pupil, self.model.of_kind(Homework)
            what = self.one(
                [("practise", [], False), ("race", ""), *[("homework", each.id) for each in homework] * 2]
            )
            refused = is_refused(self.product.act, self.page(n), *what)
            assert refused == self.is_in_a_test(pupil)
            if not refused:
                self.product.question(self.product.page(n, in_lesson=False))  # which starts a race's clock
                pupil.since = self.model.now
                self.answer_at(n)

    def answer_at(self, n, times=None):
        pupil = self.model.devices[n].pupil
        for _ in range(times or self.one([1, 2, 3, 6])):
            if not (shown := self.product.question(self.page(n))):
                return
            self.product.answer(self.page(n), shown, right := self.dice.random() < 0.7)
            self.model.answer(pupil, shown.policy, shown.question, right)
            self.settle()
        if shown := self.product.question(self.page(n)):
            self.screens = [*self.screens[-3:], (n, shown)]

    def answer(self):
        sitting = [n for n in self.in_use() if self.model.running(self.model.devices[n].pupil)]
        if (n := self.one(sitting or self.in_use())) is not None:
            self.answer_at(n)

    def all_answer(self):
        for n in self.in_use():
            if (running := self.model.running(self.model.devices[n].pupil)) and self.dice.random() < 0.85:
                self.answer_at(n, running[0][1].out_of - running[0][0].answers)

    def stale_tap(self):
        if screen := self.one(self.screens):
            (n, shown), before = screen, self.product.answers()
            with suppress(Refusal):
                self.product.answer(self.page(n), shown, True)
            if self.product.answers() != before:
                pupil = self.model.user(self.model.devices[n])
                assert pupil and pupil.id == shown.whose
                self.model.answer(pupil, shown.policy, shown.question, True)

    # Time

    def moments(self):
        self.wait(self.one([15, 45, 130, 200]))

    def recess(self):
        if self.model.now - self.morning > 4 * HOUR:
            self.night()
        else:
            self.wait(self.one([11 * 60, 25 * 60, LESSON + 60]))

    def night(self):
        for n in range(4):
            self.move(n, False)
        self.wait(self.one([1, 1, 2, 7, 30]) * DAY)
        self.morning = self.model.now
        if self.paused:
            self.pause()
            self.settle()
        for n, device in enumerate(self.model.devices):
            if device.pupil and not device.pupil.removed and self.dice.random() < 0.85:
                self.product.act(self.page(n), "say_it_is", device.pupil.id)
                self.model.say_it_is(device, device.pupil)
            self.move(n, self.dice.random() < 0.7)

    def outage(self):
        seconds = self.one([1, 100, 25 * 60])
        back, console = [n for n, each in enumerate(self.model.devices) if each.in_lesson], self.model.console
        if self.model.now - self.morning > 7 * HOUR:
            return
        for device in self.model.devices:
            device.in_lesson = False
        self.model.settle(stands_still=True)
        self.world.now += seconds
        self.world.start()
        self.model.pass_time(seconds, outage=True)
        self.settle()
        if console:
            self.product.teacher.enter()
            self.settle()
        for n in back:
            self.move(n, True)

    # What must hold

    def each_answer_belongs_to_the_pupil_who_gave_it_once(self):
        given = {
            p.id: (len(p.answers), sum(right for _, right in p.answers))
            for p in (*self.model.pupils, *self.model.gone)
            if p.answers
        }
        assert self.product.answers() == given

    def every_mark_is_the_models_and_none_that_was_finished_has_changed(self):
        (marks, canvas, moodle), pupils = (
            self.product.marks(),
            [each for each in self.model.pupils if not each.removed] + self.model.gone,
        )
        wanted = {
            (task, pupil): self.model.mark(task, pupil) for task in self.model.tasks for pupil in pupils
        }
        assert {key: each[:2] for key, each in marks.items()} == {
            (t.id, p.id): each for (t, p), each in wanted.items()
        }
        for task, pupil in wanted:
            score, _, state = marks[task.id, pupil.id]
            assert isinstance(task, Homework) or (state == "absent") == self.model.is_absent(task, pupil)
            if (task, pupil) in self.finished and (task, pupil) not in self.changed:
                assert self.finished[task, pupil] == score
            if state in ("done", "typed") or (state == "unfinished" and isinstance(task, Test)):
                self.finished[task, pupil] = score
            elif (task, pupil) in self.changed:
                self.finished.pop((task, pupil), None)
        # A resit that the teacher has given can change its result until it is over.
        self.changed = {
            (task, pupil)
            for task, pupil in self.changed
            if pupil.removed
            or (
                isinstance(task, Test) and (pupil in task.opened or task.goes_of(pupil, "running", "cut off"))
            )
        }
        self.check_files(wanted, canvas, moodle)
        self.check_report(pupils)

    def check_files(self, wanted, canvas, moodle):
        titles, graded = (
            self.product.titles,
            {task for (task, _), (score, _) in wanted.items() if score not in (None, "excused")},
        )
        graded = {titles[task.id]: task for task in graded if not getattr(task, "is_check", False)}
        assert all(self.titles.setdefault(id, title) == title for id, title in titles.items())
        assert sorted(canvas[0][5:]) == sorted(moodle[0][2:]) == sorted(graded)
        pupils = {pupil.id: pupil for pupil in self.model.pupils + self.model.gone}
        for in_canvas, in_moodle in zip(canvas[2:], moodle[1:], strict=True):
            pupil = pupils[self.product.school_ids[in_canvas[2]]]
            for title, points, percent in zip(canvas[0][5:], in_canvas[5:], in_moodle[2:], strict=True):
                score, out_of = wanted[graded[title], pupil][0], graded[title].out_of
                assert points == ("EX" if score == "excused" else score)
                assert percent == (
                    "-" if score in (None, "excused") else floor(10_000 * score / out_of + 0.5) / 100
                )

    def check_report(self, pupils):
        scores = {
            (check.id, pupil.id): score
            for check in self.model.of_kind(Test)
            for pupil in pupils
            if check.is_check and (score := self.model.mark(check, pupil)[0]) not in (None, "excused")
        }
        if scores:
            report = self.product.report()
            assert {id: gain for id, (_, gain) in report.items()} == {
                each.id: self.model.gain(each) for each in pupils
            }
            assert {
                (check, id): n
                for id, (each, _) in report.items()
                for check, n in each.items()
                if n is not None
            } == scores

    def nobody_is_shown_what_is_not_theirs_and_everyone_can_reach_what_is_due(self):
        for n, device in enumerate(self.model.devices):
            page, pupil = self.page(n), self.model.user(device)
            if pupil is None or self.model.now - device.typed[pupil] >= LESSON:
                assert is_refused(self.product.own_code, page)
            if pupil is None:
                assert is_refused(self.product.question, page)
                continue
            running, shown = self.model.running(pupil), self.product.question(page)
            is_held = running and running[0][0].where == "class" and self.model.still_for is not None
            assert shown is None or shown.whose == pupil.id
            assert bool(shown and shown.policy == "test") == bool(running and not is_held)
            if self.is_in_a_test(pupil):
                assert is_refused(self.product.own_work, page) and (shown is None or shown.policy == "test")
            else:
                self.check_own_work(page, pupil)

    def check_own_work(self, page, pupil):
        own = self.product.own_work(page)
        assert {id for id, (can_begin, _) in own.items() if can_begin} == self.model.due_from(pupil)
        for task in (each for each in self.model.tasks if each.id in own):
            is_told = isinstance(task, Homework) or task.released or pupil in task.typed
            assert own[task.id][1] == (self.model.mark(task, pupil)[0] if is_told else None)
        for test in self.model.of_kind(Test)[-1:]:
            if test.released and (go := test.counted(pupil)) and go.state == "over":
                assert self.product.corrections(page, test.id) == go.score
                assert pupil in test.excused or self.product.right_answers(test.id)[pupil.id] == go.score
            else:
                assert is_refused(self.product.corrections, page, test.id)


def run_year(number, shrink=False):
    runs, phases = count(), [Phase.generate, *[Phase.shrink] * shrink]
    how = settings(
        max_examples=2,
        stateful_step_count=STEPS,
        phases=phases,
        derandomize=False,
        deadline=None,
        database=None,
        suppress_health_check=list(HealthCheck),
    )
    ids = Random()  # by which the product breaks some ties

    def year():
        ids.seed(number)
        return Steps(next(runs) and SchoolYear())

    with patch("cosmopolis_app.services.core.work.uuid4", lambda: UUID(int=ids.getrandbits(128))):
        run_state_machine_as_test(seed(number)(year), settings=how)
