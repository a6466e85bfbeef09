"""The events of a school year that begin at the teacher's desk, or on the Progress page."""

from math import inf

from cosmopolis_app.refusal import Refusal
from cosmopolis_app.services.classes import years
from cosmopolis_app.services.desk import colleagues
from cosmopolis_app.services.progress import markbook, parents, summary
from tests.year.model import DAY, Course, Homework, Test
from tests.year.product import CITIES, day_of


def is_refused(call, *args):
    try:
        call(*args)
    except Refusal:
        return True
    return False


def scores_in(book):
    return {(c.of.id, id): mark.score for c in book.columns for id, mark in c.marks.items()}


class AtTheDesk:
    guest = None

    @property
    def today(self):
        return self.model.now // DAY * DAY

    def set_unit(self):
        cities, day = list(CITIES[: self.dice.randint(1, 4)]), lambda: self.one([1, 2, 3, 9])
        steps = [
            {
                "kind": "homework",
                "name": name,
                "day": day(),
                "days": self.one([0, 2, 8]),
                "places": cities,
                "amount": 1,
            }
            for name in "AB"
        ]
        test = {"kind": "test", "name": "C", "day": day(), "places": list(CITIES), "questions": 6}
        steps.append(test | {"at_home": self.dice.random() < 0.5})
        start = self.today + self.one([0, 0, 1]) * DAY
        self.model.courses.append(Course(self.product.set_unit(steps, start), start, steps))

    def work_appears(self):
        now = self.model.now
        for course in self.model.courses:
            for step in [each for each in course.steps if course.date(each["day"]) <= now]:
                course.steps.remove(step)
                id = self.product.set_by(course.id, step["name"])
                if step["kind"] == "test":
                    task = Test(id, now, 6, seconds=inf)
                    task.opened = (
                        set(filter(task.is_owed_by, self.model.pupils)) if step["at_home"] else set()
                    )
                    task.first_given = now if task.opened else None
                else:
                    last = step["day"] + step["days"]
                    due = max(course.date(last), self.today + step["days"] * DAY)
                    task = Homework(
                        id, now, cities=step["places"], goal="cities", amount=1, deadline=due + DAY
                    )
                    course.homework.append((task, last))
                self.model.tasks.append(task)

    def holiday(self):
        if not (course := self.one(self.model.courses)) or course.holidays:
            return
        first, weeks = max(self.today, course.start) + self.one([0, 1, 2]) * DAY, self.one([1, 2])
        self.product.teach("holiday", [course.id], day_of(first), weeks)
        course.holidays.append((first, 7 * weeks))
        for homework, _ in course.homework:
            if homework.deadline > max(self.model.now, first):
                homework.deadline += 7 * weeks * DAY

    def reteach(self):
        here = [each for each in self.model.pupils if not each.removed]
        found, missed = (
            self.product.teacher.do(summary.progress, "europe"),
            [c for p in here for _, c in p.missed],
        )
        assert {city: n for city, (n, _) in found.results.items() if n} == {
            c: missed.count(c) for c in missed
        }
        assert sum(n for _, n in found.results.values()) == sum(len(each.answers) for each in here)
        pages = self.product.teacher.do(parents.portraits)
        assert {each.pupil.id for each in pages.pupils} == {each.id for each in here}
        assert (
            scores_in(found.book)
            == scores_in(pages.book)
            == scores_in(self.product.teacher.do(markbook.markbook))
        )
        if not missed:
            assert is_refused(self.product.set_hardest)
            return
        id, cities = self.product.set_hardest()
        assert set(cities) <= set(missed) and len(cities) == min(len(set(missed)), 8)
        self.model.tasks.append(
            Homework(
                id,
                self.model.now,
                cities=cities,
                goal="cities",
                amount=len(cities),
                deadline=self.today + 8 * DAY,
            )
        )

    def colleague(self):
        id, here, next_door = self.guest = self.guest or self.product.invite()
        assert scores_in(here.do(markbook.markbook)) == scores_in(self.product.teacher.do(markbook.markbook))
        assert is_refused(next_door.do, markbook.markbook)
        assert {each.code for each in here.do(summary.progress).compared} <= {here.code}
        if self.dice.random() < 0.5:
            self.product.teacher.do(colleagues.withdraw, id)
            self.guest = None
            assert is_refused(here.do, markbook.markbook)

    def move_pupil(self):
        if self.model.pupils[3:] and not (pupil := self.one(self.model.pupils)).removed:
            passport = self.product.teacher.passport_of(pupil.id)
            self.product.teach("move", pupil.id, self.product.other.code)
            self.model.sign_off(pupil)
            self.model.pupils.remove(pupil)
            self.model.gone.append(pupil)
            pupil.left, pupil.removed = self.model.now, True
            assert self.product.passport_by(pupil.code) == (self.product.other.code, passport)

    def _put_away(self):
        for pupil in self.model.pupils:
            self.model.sign_off(pupil)
        for course in self.model.courses:
            course.steps = []
        self.model.archived = self.model.now

    def archive(self):
        """And bring it back, some days later."""
        if self.model.sitting:
            assert is_refused(self.product.teach, "archive")
            return
        for n in range(4):
            self.move(n, False)
        self.product.teach("archive")
        self._put_away()
        self.wait(self.one([1, 9]) * DAY)
        self.every_mark_is_the_models_and_none_that_was_finished_has_changed()
        assert is_refused(self.product.passport_by, self.model.pupils[0].code)
        self.product.teach("bring_back")
        self.model.archived, self.morning = None, self.model.now
        for n, pupil in enumerate([each for each in self.model.pupils if not each.removed][:4]):
            self.sign_in_at(n, pupil)
            self.move(n, n < 3)

    def move_up(self):
        """The end of every year."""
        self.end_test()
        here = [each for each in self.model.pupils if not each.removed]
        passports = [self.product.teacher.passport_of(each.id) for each in here]
        code = self.product.teacher.do(years.move_up, "Next year")
        self._put_away()
        self.wait(40 * DAY)
        self.every_mark_is_the_models_and_none_that_was_finished_has_changed()
        assert [self.product.passport_by(each.code) for each in here] == [(code, each) for each in passports]
