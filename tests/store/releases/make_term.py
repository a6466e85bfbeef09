"""Made 0.2.0-term.sql and its facts. It runs only in a checkout of that release, as `python - < FILE`."""

# isort: skip_file

import json
import tempfile
from datetime import UTC, datetime
from pathlib import Path

from cosmopolis_app.language.catalogue import language_for
from cosmopolis_app.services import visits
from cosmopolis_app.services.classes import checking, decks, joining, keys, markbook, pupils, racing, set_work
from cosmopolis_app.services.learning import practice, races, tasks
from cosmopolis_app.services.rooms import devices, hosting
from cosmopolis_app.web.classes.unit.markbook import canvas_rows
from tests.services.learning import sit
from tests.services.school import Teacher
from tests.services.world import Visitor, World

world = World(Path(tempfile.mkdtemp()))
teacher = Teacher(world)
slips = teacher.add_list("Name,ID\nAna Abel,1\nBo Berg,2\nCy Cole,3\nDi Dunn,4\nEd Eden,5\nFay Fox,6")
teacher.do(decks.use_deck, "europe")
ana, bo, cy, di, ed = children = [teacher.child().sign_in(slip.code) for slip in slips[:5]]
ids = list(teacher.snapshot.pupils)
cities = list(teacher.snapshot.deck.focus[:7])


def at_home(n):
    home = Visitor(world, f"/c/{teacher.code}/work")
    joining.use_personal_code(world.backend, home.cookie, slips[n].code)
    return home


def later(days):
    world.now += days * 86400
    visits.beat(world.backend)
    for child in children:
        child.do(joining.still_me, True)


def practise(home, homework, rights):
    home.do(tasks.begin_homework, homework)
    for right in rights:
        sitting = home.do(practice.look).sitting
        choice = sitting.question.choices.index(sitting.question.city)
        world.wait(5)
        home.do(practice.answer, len(sitting.asked), (choice + (not right)) % 4)
        home.do(practice.go_on, len(sitting.asked))


def race(racer, rights):
    for right in rights:
        now = racer.do(races.look)
        world.wait(2)
        choice = now.question.choices.index(now.question.city)
        racer.do(races.answer, races.attempt_of(now.race), (choice + (not right)) % 4)
    return racer.do(races.look)


def set_homework(name, goal, amount, days):
    day = datetime.fromtimestamp(world.now + days * 86400, UTC).date().isoformat()
    return teacher.do(set_work.set_homework, name, cities, goal, amount, day, "UTC")


def set_test(name):
    world.wait(2)
    return teacher.do(set_work.set_test, name, cities, ["spot", "name"], 6, 10)


for scores in ((3, 4, 5, 6, 2), (7, 9, 8, 12, 6)):
    teacher.do(checking.start_check)
    for child, score in zip(children, scores, strict=True):
        sit(child, score)
    world.wait(1)
    later(1)
placing, racing_, minutes = (
    set_homework(name, *terms)
    for name, terms in {"Name": ("cities", 3, 1), "Race": ("race", 0, 9), "Time": ("minutes", 1, 9)}.items()
)
practise(at_home(0), placing, [True] * 3)
practise(at_home(1), placing, [True, False])
(home := at_home(0)).do(tasks.begin_homework, racing_)
race(home, [True] * 7)
later(3)
practise(at_home(2), placing, [True] * 3)
teacher.do(set_work.excuse, placing, ids[3], True)
teacher.do(checking.start_check, over := set_test("Final Grade (1)"))
sit(ana, 6, 6), sit(bo, 3, 6), sit(cy, 2, 2), sit(di, 1, 3)
teacher.do(checking.end_check)
teacher.do(set_work.let_finish, over, ids[2])
teacher.do(set_work.release, over, True)
set_test("Draft")
teacher.do(set_work.set_open, for_home := set_test("At home"), True)
(double := teacher.child().enter()).do(joining.join_as_new)
spare = double.do(joining.own_code)
teacher.do(pupils.merge, ids[4], double.id)
double.close()
teacher.do(keys.add_colleague, "Ms Cover")
keys.use_key(world.backend, "cover", teacher.do(keys.colleagues)[0].key)

(racer := at_home(3)).do(tasks.begin_homework, racing_)
own_race = race(racer, [True, False, True])
practise(learner := at_home(4), minutes, [True, False])
asked = learner.do(practice.look).sitting.question
homes = [at_home(n) for n in range(6)]
studies = [home.do(practice.look) for home in homes]
for child in (bo, di, ed):
    child.close()
ana.do(joining.pair_up, "", slips[1].code)
homes[5].do(tasks.begin_paper, for_home)
question = homes[5].do(tasks.tasks).paper.question
homes[5].do(tasks.answer, for_home, 1, question.choices.index(question.city))

other = Teacher(world, 2)
other.do(racing.start_race, "africa")
class_race = race(Visitor(world, f"/c/{other.code}", other.children[0].cookie), [True, False, True])
host, guest = world.room(2)
host.do(devices.add_companion, 1)
host.do(hosting.start)
link = guest.do(devices.seat_key, "")
teacher.do(checking.start_check, set_test("In class"))
sit(ana, 2, 3), sit(cy, 6, 6)
world.wait(30)

book = teacher.do(markbook.markbook)
facts = {
    "now": world.now,
    "code": teacher.code,
    "teacher": teacher.cookie,
    "key": teacher.do(keys.show_key)[1],
    "colleague": teacher.do(keys.colleagues)[0].key,
    "projector": teacher.visible.projector,
    "codes": [slip.code for slip in slips],
    "spare": spare,
    "pair": ana.cookie,
    "passports": [study.passport for study in studies],
    "bests": [study.bests for study in studies],
    "canvas": canvas_rows(language_for(), book),
    "gain": teacher.do(checking.report).gain.mean,
    "in class": [ana.visible.paper.question, ana.visible.lesson.timer.left],
    "at home": [
        homes[5].cookie,
        (paper := homes[5].do(tasks.tasks).paper).question,
        paper.ends_at - world.now,
    ],
    "own race": [racer.cookie, own_race.question, own_race.race.seconds],
    "practice": [learner.cookie, asked],
    "class race": [other.code, other.children[0].cookie, class_race.question, class_race.race.seconds],
    "room": [host.code, host.cookie, link, [card.front for card in guest.table.view.hand]],
}
Path("0.2.0-term.sql").write_text("\n".join(world.dump()) + "\n", "utf-8")
Path("0.2.0-term.json").write_text(json.dumps(facts, ensure_ascii=False) + "\n", "utf-8")
