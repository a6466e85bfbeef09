"""Makes this release's sample database, which every later one must open: python -m scripts.make_fixture.

Run it again after a change of schema, until the release is out. From then on its files are never touched.
"""

import json
import tempfile
from importlib.metadata import version
from pathlib import Path
from typing import Any

from cosmopolis_app.language.catalogue import language_for
from cosmopolis_app.services import playing, replay
from cosmopolis_app.services.assignments import assigning, giving
from cosmopolis_app.services.classes import decks, joining, pupils, teaching
from cosmopolis_app.services.desk import courses, keys, units
from cosmopolis_app.services.learning import attempts, beginning
from cosmopolis_app.services.lessons import activities, crews, rounds
from cosmopolis_app.services.progress import glance, parents
from cosmopolis_app.services.rooms import daily, devices, hosting, visiting
from cosmopolis_app.services.table.clocks import DAY
from cosmopolis_app.syllabus.drafts import from_list
from tests.services.learning import answer_one, go_on, reply, sit
from tests.services.school import Teacher
from tests.services.world import Visitor, World

RELEASES = Path(__file__).resolve().parents[1] / "tests" / "store" / "releases"
_LIST = "Name,ID\nZoë Müller,0071\nSam Okafor,0072\n李 明,0073\nIda Lindqvist,0074\nTomás O'Neill,0075"
_CITIES = "Week 3\nKöln\nDanzig\nValencia\nLisbonn\nOberkleinhausen"


def _room(world: World, game: str, *, finished: bool, clock: int = 60) -> dict[str, Any]:
    """With a bot, a spectator and a round played. Unless that was all, a second round is under way."""
    people: list[Any] = world.game(game, 2, bots=1, rounds=1 if finished else 3, clock=clock)
    world.visitor(people[0].code)
    people[1].do(visiting.rename, "Björn")
    people[0].do(hosting.lock, True)
    people[0].do(devices.seat_key, "")
    world.play_round(people)
    if not finished:
        for visitor in people:
            visitor.do(playing.ready_for_next_round, visitor.table.moment)
        people[0].move("ready")
    table = people[1].table
    return {
        "code": people[1].code,
        "cookie": people[1].cookie,
        "names": [player.name for player in table.players],
        "scores": table.scores,
        "hand": [card.front for card in table.view.hand],
        "record": json.loads(people[1].do(playing.download_record, table.id)[1]),
    }


def _class(world: World) -> dict[str, Any]:
    """From a list, with a merge and a finished tournament. In the next, round 2 is on its own deck."""
    teacher = Teacher(world)
    teacher.do(teaching.name_class, "5b Geography")
    slips = teacher.add_list(_LIST)
    children: list[Any] = [teacher.child().sign_in(slip.code) for slip in slips]
    teacher.children = children
    teacher.do(pupils.keep_apart, children[0].id, children[1].id, True)
    teacher.do(pupils.double_time, children[2].id, True)
    teacher.do(giving.start_test)
    for right, child in enumerate(children):
        sit(child, 3 * right)
    world.wait(1)
    teacher.do(activities.start_race, "africa")
    go_on(children[0])
    reply(children[0])
    teacher.do(crews.make_crews, 2)
    teacher.play_round()
    teacher.press(rounds.finish_now, True)
    teacher.press(rounds.new_tournament)
    teacher.do(teaching.lock, False)
    double = teacher.child().enter()
    double.do(joining.join_as_new)
    teacher.do(pupils.merge, children[3].id, double.id)
    teacher.play_round()
    own = teacher.do(decks.add_decks, lambda: from_list(language_for(), _CITIES.encode()))
    teacher.do(decks.use_deck, own)
    teacher.invite("Ms Cover")
    teacher.do(parents.comment, children[0].id, "Knows her capitals.")
    unit = teacher.do(units.plan, language_for(), own, 3)
    teacher.do(units.set_for, unit, {teacher.code: "1970-02-02"}, "Europe/Berlin")
    teacher.do(courses.add_holiday, [teacher.do(glance.unit_glance, unit).courses[0].id], "1970-02-09", 1)
    teacher.do(assigning.set_test, "Test 1", [], ["spot", "name"], 6, 0)
    homework = teacher.do(assigning.set_homework, "Week 3", [], "cities", 2, "1970-01-20", "Europe/Berlin")
    at_home = Visitor(world, f"/c/{teacher.code}/work", children[0].cookie)
    at_home.do(beginning.homework, homework)
    at_home.do(attempts.stop, reply(at_home).attempt.id)

    children[0].do(joining.pair_up, slips[1].code)
    teacher.deal()
    for child in children[1:]:
        child.move("ready")
    return {
        "code": teacher.code,
        "key": teacher.do(keys.show_key),
        "pupils": [
            {
                "name": slip.name,
                "code": slip.code,
                "score": float(child.visible.standing.score),
                "hand": [card.front for card in child.table.view.hand],
            }
            for slip, child in zip(slips, children, strict=True)
        ],
    }


def _learner(world: World, record: dict[str, Any]) -> dict[str, Any]:
    """Someone who has begun the deal of the day, practised, and sent in a record."""
    learner = Visitor(world, "/learn")
    learner.do(daily.play)
    replay.keep_upload(world.backend, learner.actor, json.dumps(record).encode())
    return {"cookie": learner.cookie, "passport": answer_one(learner).passport}


def make() -> None:
    with tempfile.TemporaryDirectory() as folder:
        world = World(Path(folder))
        played = [_room(world, "fish", finished=True), _room(world, "rummy", finished=False)]
        played.append(_room(world, "connections", finished=False, clock=3 * DAY))
        learner = _learner(world, played[0]["record"])
        facts = {"rooms": played, "learner": learner, "class": _class(world), "now": world.now}
        lines = world.dump()
        world.close()
    RELEASES.mkdir(exist_ok=True)
    name = version("cosmopolis")
    (RELEASES / f"{name}.sql").write_text("\n".join(lines) + "\n", "utf-8")
    (RELEASES / f"{name}.json").write_text(json.dumps(facts, ensure_ascii=False) + "\n", "utf-8")
    for table in (line.split()[2].strip('"') for line in lines if line.startswith("CREATE TABLE")):
        if not any(line.startswith(f'INSERT INTO "{table}"') for line in lines):
            raise SystemExit(f"The sample has no row in {table}: make one in {Path(__file__).name}.")


if __name__ == "__main__":
    make()
