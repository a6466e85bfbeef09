"""The real services, as the school year drives and reads them."""

import json
from contextlib import suppress
from datetime import UTC, datetime
from typing import NamedTuple

from cosmopolis_app.atlas.built_in import DECKS
from cosmopolis_app.refusal import Refusal
from cosmopolis_app.services.assignments import assigning, giving, own_work
from cosmopolis_app.services.classes import decks, joining, pupils, teaching, years
from cosmopolis_app.services.desk import colleagues, courses, keys, units
from cosmopolis_app.services.learning import attempts, beginning, studying
from cosmopolis_app.services.lessons import activities, rounds
from cosmopolis_app.services.progress import markbook, overviews, reports, reteaching
from cosmopolis_app.web.progress import gradebooks
from tests.services.learning import give, response_to
from tests.services.school import Teacher
from tests.services.world import Visitor, World

CITIES = DECKS["europe"].focus[:4]


def day_of(moment):
    return datetime.fromtimestamp(moment, UTC).date().isoformat()


class Shown(NamedTuple):
    """A question on a screen."""

    whose: str
    policy: str
    question: tuple
    doing: object


class Product:
    def __init__(self, folder, devices):
        self.world = World(folder)
        self.teacher = Teacher(self.world)
        self.teacher.do(decks.use_deck, "europe")
        self.other = Teacher(self.world, cookie=self.teacher.cookie, name="Next door")
        self.other.do(decks.use_deck, "europe")
        self.lessons = [self.teacher.child() for _ in range(devices)]

    def page(self, n, in_lesson):
        lesson = self.lessons[n]
        return lesson if in_lesson else Visitor(self.world, f"/c/{lesson.code}/work", lesson.cookie)

    def _sql(self, query):
        with self.world.backend.database.engine.connect() as link:
            return link.exec_driver_sql(query).all()

    def _of_class(self, column):
        return self._sql(f"SELECT {column} FROM classes WHERE code = '{self.teacher.code}'")[0][0]

    def stands_still(self):
        return self._of_class("halted_at") is not None

    def is_waiting(self):
        return bool(self._of_class("waiting_for"))

    def answers(self):
        query = (
            'SELECT person_id, count(*), sum("right") FROM answers JOIN attempts ON attempts.id = attempt_id'
        )
        return {row[0]: tuple(row[1:]) for row in self._sql(f"{query} GROUP BY person_id")}

    # The teacher

    def enrol(self, name):
        self.teacher.add_list(f"Name,ID\n{name} {name}son,{name}")
        id = list(self.teacher.snapshot.pupils)[-1]
        return id, self.teacher.do(pupils.slips, id)[1][0].code

    def set_homework(self, name, cities, goal, amount, deadline):
        day = day_of(deadline - 1)
        return self.teacher.do(assigning.set_homework, name, cities, goal, amount, day, "UTC")

    def set_test(self, name, ways, minutes):
        return self.teacher.do(assigning.set_test, name, list(CITIES), ways, 6, minutes)

    def start(self, test):
        self.teacher.do(giving.start_test, test)
        return self._of_class("subject")

    def teach(self, what, *args):
        use_cases = {
            "end": giving.end_test,
            "open_to_all": giving.open_to_all,
            "open_to": giving.open_to,
            "release": giving.release,
            "excuse": assigning.excuse,
            "type_mark": assigning.type_mark,
            "delete": assigning.delete,
            "pause": rounds.pause,
            "race": activities.start_race,
            "end_race": activities.end_race,
            "remove": pupils.set_removed,
            "double_time": pupils.double_time,
            "merge": pupils.merge,
            "lock": teaching.lock,
            "archive": years.archive,
            "bring_back": years.bring_back,
            "move": years.move_pupil,
            "holiday": courses.add_holiday,
        }
        self.teacher.do(use_cases[what], *args)

    def set_unit(self, steps, start):
        """For the class next door too, a day later. Returns the id of this class's course."""
        file = {
            "format": "cosmopolis-unit/1",
            "name": f"At {self.world.now}",
            "deck": "europe",
            "steps": steps,
        }
        unit = self.teacher.do(units.add_file, json.dumps(file).encode())
        starts = {self.teacher.code: day_of(start), self.other.code: day_of(start + 86400)}
        self.teacher.do(units.set_for, unit, starts, "UTC")
        query = f"SELECT id FROM courses WHERE unit_id = '{unit}' AND class_id = '{self._of_class('id')}'"
        return self._sql(query)[0][0]

    def set_by(self, course, name):
        ((id,),) = self._sql(
            f"SELECT id FROM assignments WHERE course_id = '{course}' AND name LIKE '{name}%'"
        )
        return id

    def set_hardest(self):
        """Returns the homework's id and its cities."""
        id = self.teacher.do(reteaching.set_hardest, "europe", "Hardest", "UTC")
        return id, json.loads(self._sql(f"SELECT cities FROM assignments WHERE id = '{id}'")[0][0])

    def invite(self):
        """Returns the colleague's id, and their browser at each of the two classes."""
        (guest := Visitor(self.world, self.teacher.code)).do(
            keys.use_key, self.teacher.do(colleagues.invitation, id := self.teacher.invite("Ms Cover"))
        )
        return id, guest, Visitor(self.world, self.other.code, guest.cookie)

    def passport_by(self, code):
        """With the code of the class to which that personal code leads."""
        device = Visitor(self.world, "/")
        device.code = f"/c/{device.do(joining.use_personal_code, code)}/work"
        return device.actor.code, device.do(studying.look).passport

    # A pupil

    def act(self, page, what, *args):
        use_cases = {
            "type_code": joining.use_personal_code,
            "say_it_is": joining.still_me,
            "pair": joining.pair_up,
            "sit": beginning.sit,
            "homework": beginning.homework,
            "practise": beginning.practise,
            "race": beginning.race,
        }
        page.do(use_cases[what], *args)

    def question(self, page):
        """It presses Next, or draws the race's map, if that brings one."""
        doing = page.do(attempts.look)
        if doing and not doing.question and doing.attempt.ended_at is None:
            with suppress(Refusal):
                doing = page.do(attempts.go_on, doing.attempt.id, doing.attempt.answered)
        if not (doing and doing.question):
            return None
        name, is_set = doing.attempt.policy.name, doing.attempt.assignment_id
        policy = "test" if name == "exam" else "class race" if is_set else name
        return Shown(doing.attempt.person_id, policy, doing.question[:2], doing)

    def answer(self, page, shown, right):
        give(page, shown.doing, response_to(shown.doing, right))

    def own_code(self, page):
        return page.do(joining.own_code)

    def own_work(self, page):
        """By id: whether they can begin it, and the score that they are told."""
        found = page.do(own_work.own_work)[1]
        return {
            e.assignment.id: (e.assignment.kind == "homework" or e.mark.is_open, e.mark.score) for e in found
        }

    def corrections(self, page, test):
        return sum(reply.marked.right for reply in page.do(own_work.corrections, test).replies)

    # Marks

    def marks(self):
        """By column and pupil, from the markbook; and the rows of the files for Canvas and Moodle."""
        book = self.teacher.do(markbook.markbook)
        found = {
            (column.of.id, id): ("excused" if mark.state == "excused" else mark.score, mark.late, mark.state)
            for column in book.columns
            for id, mark in column.marks.items()
        }
        ticked = gradebooks.ticked(book, [])
        self.titles = {column.of.id: column.title for column in book.columns}
        self.school_ids = {pupil.school_id: pupil.id for pupil in book.pupils}
        return found, gradebooks.canvas_rows(ticked), gradebooks.moodle_rows(ticked)

    def report(self):
        """By pupil: their scores by check, and their gain."""
        report = self.teacher.do(reports.report)
        return {
            pupil.id: (
                {check.id: mark.score for check, mark in zip(report.checks, pupil.marks, strict=True)},
                pupil.ends and pupil.ends[1] - pupil.ends[0],
            )
            for pupil in report.pupils
        }

    def right_answers(self, test):
        """By pupil, as the test's own page lists them."""
        replies = self.teacher.do(overviews.responses, test).replies
        return {id: sum(reply.marked.right for reply in each) for id, each in replies.items()}
