"""What a class's marks should be, written plainly. It shares no code with the product.

It is told one thing that it does not work out: whether the class stands still, which is attendance's affair.
"""

from dataclasses import dataclass, field
from fractions import Fraction
from math import floor, inf

HOUR, DAY = 3600, 86400
LESSON, RECESS, FRESH, CONFIRMED = 2 * HOUR, 20 * 60, 10 * 60, 10 * HOUR


@dataclass(eq=False)
class Pupil:
    id: str
    code: str
    joined: float
    removed: bool = False
    doubled: bool = False
    answers: list = field(default_factory=list)  # each with its test, if any, and whether it was right
    left: float | None = None  # for another class
    missed: list = field(default_factory=list)  # each with its test, if any, and its city
    since: float = 0  # their last step in practice or a race of their own


@dataclass(eq=False)
class Device:
    pupil: Pupil | None = None
    partner: Pupil | None = None
    confirmed: dict = field(default_factory=dict)  # by pupil
    typed: dict = field(default_factory=dict)
    in_lesson: bool = False


@dataclass(eq=False)
class Work:
    """One pupil's, in one homework."""

    needs: dict = field(default_factory=dict)  # right answers, by city
    minutes: Fraction = Fraction(0)
    worked_at: float | None = None


@dataclass(eq=False)
class Go:
    number: int
    began: float
    where: str
    state: str = "running"  # or "cut off", or "over"
    used: float = 0
    idle: float = 0
    answers: int = 0
    score: int = 0


@dataclass(eq=False)
class Task:
    id: str
    made: float
    out_of: int = 100
    excused: set = field(default_factory=set)
    typed: dict = field(default_factory=dict)


@dataclass(eq=False, kw_only=True)
class Homework(Task):
    cities: list
    goal: str
    amount: int
    deadline: float
    work: dict = field(default_factory=dict)

    def progress(self, work):
        return work.minutes if self.goal == "minutes" else sum(not need for need in work.needs.values())

    def take(self, pupil, question, right, racing, seconds, now):
        work, (kind, city) = self.work.setdefault(pupil, Work()), question
        if city not in self.cities or self.progress(work) >= self.amount:
            return
        if self.goal == "minutes":
            work.minutes, work.worked_at = work.minutes + Fraction(min(seconds, 30)) / 60, now
        elif racing if self.goal == "race" else kind == "spot":
            need = work.needs.get(city, 1)
            work.needs[city], work.worked_at = need and (need - 1 if right else 2), now

    def is_for(self, pupil):
        return pupil.joined <= self.made or pupil.joined < self.deadline - DAY

    def mark(self, pupil, now):
        """Its score, and whether it is late."""
        work = self.work.get(pupil, Work())
        share, late = Fraction(self.progress(work)) / self.amount, (work.worked_at or 0) >= self.deadline
        if not self.is_for(pupil) or (share < 1 and now < self.deadline):
            return None, False
        return 100 if share >= 1 else min(floor(100 * share + Fraction(1, 2)), 99), late

    def merge(self, kept, double):
        both = [self.work.pop(each, Work()) for each in (kept, double)]
        done = sorted(
            (each for each in both if self.progress(each) >= self.amount), key=lambda each: each.worked_at
        )
        cities = {*both[0].needs, *both[1].needs}
        self.work[kept] = (done and done[0]) or Work(
            {city: min(each.needs[city] for each in both if city in each.needs) for city in cities},
            max(each.minutes for each in both),
            max((each.worked_at for each in both if each.worked_at), default=None),
        )


@dataclass(eq=False, kw_only=True)
class Test(Task):
    __test__ = False
    seconds: float
    is_check: bool = False
    first_given: float | None = None
    released: bool = False
    opened: set = field(default_factory=set)
    absent: set = field(default_factory=set)
    goes: dict = field(default_factory=dict)

    def goes_of(self, pupil, *states):
        return [go for go in self.goes.get(pupil, []) if not states or go.state in states]

    def counted(self, pupil):
        """Its latest go, unless that is an unfinished resit that is no better."""
        stopped, found = self.goes_of(pupil, "cut off", "over"), None
        for go in sorted(stopped, key=lambda go: (go.number, go.answers, -go.began, go.score)):
            is_worse = (
                found and go.number > found.number and go.answers < self.out_of and go.score <= found.score
            )
            found = found if is_worse else go
        return found

    def is_owed_by(self, pupil):
        if pupil.removed or pupil in self.excused or self.goes_of(pupil, "running"):
            return False
        unsat = not self.goes_of(pupil) or self.goes_of(pupil, "cut off")
        return pupil in self.opened or (bool(unsat) and pupil not in self.typed)

    def begin(self, pupil, where, now):
        if cut := self.goes_of(pupil, "cut off"):
            cut[0].state, cut[0].where, cut[0].began, cut[0].idle = "running", where, now, 0
        else:
            number = max((go.number for go in self.goes_of(pupil)), default=0) + 1
            self.goes.setdefault(pupil, []).append(Go(number, now, where))
        self.opened.discard(pupil), self.absent.discard(pupil), self.typed.pop(pupil, None)

    def mark(self, pupil, now):
        go = self.counted(pupil)
        return go and go.score, False

    def merge(self, kept, double):
        is_open = any(
            one in self.opened and not self.goes_of(other) for one, other in ((kept, double), (double, kept))
        )
        (self.opened.add if is_open else self.opened.discard)(kept)
        self.absent |= {kept} if double in self.absent else set()
        unfinished = [go for each in (double, kept) for go in self.goes_of(each, "running", "cut off")]
        if unfinished[1:]:
            min(unfinished, key=lambda go: go.answers).state = "over"
        self.goes[kept] = self.goes_of(kept) + self.goes.pop(double, [])


@dataclass(eq=False)
class Course:
    """A unit in the class. Days are given by their midnights."""

    id: str
    start: float
    steps: list  # that have yet to appear, as in the unit's file
    holidays: list = field(default_factory=list)  # each with its first day and its days
    homework: list = field(
        default_factory=list
    )  # that has appeared, each with the day of the unit when it is due

    def date(self, day):
        """Counts the school days, one by one."""
        found = self.start - DAY
        for _ in range(day):
            found += DAY
            while days := dict(self.holidays).get(found):
                found += days * DAY
        return found


class Class:
    def __init__(self, now):
        self.now, self.pupils, self.devices, self.tasks = now, [], [], []
        self.console, self.courses, self.gone = True, [], []
        self.archived = None  # since when
        self.sitting, self.sitting_for = None, 0  # the test, and for how long its clocks have run
        self.still_for = None  # seconds, while the class stands still

    def of_kind(self, kind):
        return [each for each in self.tasks if isinstance(each, kind)]

    # Who is there

    def user(self, device):
        pupil = device.pupil
        return (
            pupil if pupil and not pupil.removed and self.now < device.confirmed[pupil] + CONFIRMED else None
        )

    def partner(self, device):
        return (
            device.partner
            if device.partner and self.now < device.confirmed[device.partner] + CONFIRMED
            else None
        )

    def at_devices(self):
        return {self.user(each) for each in self.devices if each.in_lesson} - {None}

    def present(self):
        partners = {self.partner(each) for each in self.devices if each.in_lesson and self.user(each)}
        return (self.at_devices() | partners) - {None}

    def part(self, pupil):
        for device in self.devices:
            if pupil is device.pupil and self.partner(device):
                device.pupil, device.partner = device.partner, None
            elif pupil is device.partner:
                device.partner = None

    def sign_off(self, pupil):
        """As they move to another class, or theirs is archived."""
        self.part(pupil)
        for device in (each for each in self.devices if each.pupil is pupil):
            device.pupil = None
        for go, _, _ in self.running(pupil):
            go.state = "over"
        for test in self.of_kind(Test):
            test.opened.discard(pupil)

    def type_code(self, device, pupil):
        if pupil is self.partner(device):
            device.pupil, device.partner = pupil, device.pupil
        elif pupil is not device.pupil:
            device.partner = None
            self.part(pupil)
            device.pupil = pupil
        device.confirmed[pupil] = device.typed[pupil] = self.now

    def say_it_is(self, device, pupil):
        if pupil is not device.pupil:
            device.pupil, device.partner = pupil, device.pupil
        device.confirmed |= dict.fromkeys((pupil, self.partner(device)), self.now)

    def pair(self, device, partner):
        self.part(device.pupil), self.part(partner)
        device.partner = partner
        device.confirmed[partner] = device.typed[partner] = self.now

    def merge(self, kept, double):
        self.part(double)
        for device in (each for each in self.devices if each.pupil is double):
            device.pupil, device.confirmed[kept], device.typed[kept] = (
                kept,
                device.confirmed[double],
                device.typed[double],
            )
        for task in self.tasks:
            task.merge(kept, double)
            task.excused |= {kept} if double in task.excused else set()
            task.typed = ({kept: task.typed[double]} if double in task.typed else {}) | task.typed
        kept.joined, kept.answers = min(kept.joined, double.joined), kept.answers + double.answers
        kept.missed += double.missed
        kept.removed, kept.doubled = kept.removed and double.removed, kept.doubled or double.doubled
        self.pupils.remove(double)

    # Tests

    def running(self, pupil=None):
        """Each with its test and its pupil, the earliest first."""
        tests, pupils = self.of_kind(Test), [pupil] if pupil else self.pupils
        found = [
            (go, test, each) for test in tests for each in pupils for go in test.goes_of(each, "running")
        ]
        return sorted(found, key=lambda each: each[0].began)

    def start(self, test):
        test.first_given = test.first_given or self.now
        test.absent |= {
            each for each in self.pupils if test.is_owed_by(each) and each.joined <= test.first_given
        }
        self.sitting, self.sitting_for = test, 0

    def end_sitting(self, state):
        for go, _, _ in self.running():
            go.state = state if go.where == "class" else go.state
        self.sitting = None

    def pass_time(self, seconds, outage=False):
        self.now += seconds
        if outage or self.still_for is not None:
            self.still_for = (self.still_for or 0) + seconds * (not outage)
        else:
            self.sitting_for += seconds
        for go, _, _ in self.running():
            if go.where == "class":
                go.used += seconds * (self.still_for is None)
            else:  # after an outage, they also get ten seconds to find the server again
                go.used += -10 if outage else seconds
                go.idle += -10 if outage else seconds

    def settle(self, stands_still):
        """What happens by itself after each step."""
        if self.sitting and (self.still_for or 0) >= RECESS:
            self.end_sitting("cut off")
        self.still_for = (self.still_for or 0) if stands_still else None
        for go, test, pupil in self.running():
            if go.used >= test.seconds * (1 + pupil.doubled) and not (go.where == "class" and stands_still):
                go.state = "over"
            elif go.where != "class" and test.seconds == inf and go.idle >= RECESS:
                go.state = "cut off"
                test.opened.add(pupil)
        if test := self.sitting:
            waiting = [pupil for pupil in self.present() if test.is_owed_by(pupil)]
            test.absent -= set(waiting)
            for pupil in (each for each in waiting if each in self.at_devices() and not self.running(each)):
                test.begin(pupil, "class", self.now)
            at_it = [go for go, _, pupil in self.running() if go.where == "class" and not pupil.removed]
            is_overlong = (
                self.sitting_for >= LESSON and not stands_still and not (at_it and test.seconds < inf)
            )
            if not (at_it or waiting) or is_overlong:
                self.end_sitting("cut off")

    def answer(self, pupil, policy, question, right):
        """`policy` is "test", "class race", "race" or "practice"."""
        test = None
        if policy == "test":
            go, test, _ = self.running(pupil)[0]
            go.answers, go.score, go.used = go.answers + 1, go.score + right, max(go.used, 0)
            go.state, go.idle = "over" if go.answers == test.out_of else go.state, 0
        elif policy != "class race":
            for homework in self.of_kind(Homework):
                homework.take(pupil, question, right, policy == "race", self.now - pupil.since, self.now)
            pupil.since = self.now
        pupil.answers.append((test, right))
        pupil.missed += [] if right else [(test, question[1])]

    # What everyone should be told

    def mark(self, task, pupil):
        """Its score or "excused", and whether it is late."""
        if pupil in task.excused:
            return "excused", False
        if pupil in task.typed:
            return task.typed[pupil], False
        return (
            (None, False)
            if task.made > (pupil.left or inf)
            else task.mark(pupil, pupil.left or self.archived or self.now)
        )

    def is_absent(self, test, pupil):
        has_mark = pupil in test.excused or pupil in test.typed or test.goes_of(pupil)
        return pupil in test.absent and not (has_mark or pupil in test.opened or test is self.sitting)

    def gain(self, pupil):
        papers = []  # each with its date and its score
        for check in (each for each in self.of_kind(Test) if each.is_check and pupil not in each.excused):
            go = check.counted(pupil)
            if pupil in check.typed:
                papers.append((go.began if go else check.made, check.typed[pupil]))
            elif go and go.answers == check.out_of:
                papers.append((go.began, go.score))
        before = sorted((each for each in papers[:-1] if each[0] < papers[-1][0]), key=lambda each: each[0])
        return papers[-1][1] - before[0][1] if before else None

    def is_in_a_lesson(self, device):
        enrolled = [each for each in self.pupils if not each.removed]
        return device.in_lesson and self.console and len(self.present()) >= max(2, len(enrolled) / 2)

    def due_from(self, pupil):
        theirs = (each for each in self.of_kind(Homework) if each.is_for(pupil) or pupil in each.typed)
        homework = {each.id for each in theirs if pupil not in each.excused}
        return homework | {each.id for each in self.of_kind(Test) if pupil in each.opened - each.excused}
