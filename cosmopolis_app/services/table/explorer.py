"""What Explorer mode asks a seat: its pins, and when it has none, a question that scores nothing."""

from random import Random
from typing import Any, NamedTuple

from cosmopolis_app.atlas.cities import CITIES_IN_A_DECK
from cosmopolis_app.engine.match import Match
from cosmopolis_app.engine.pins import PASSED, RIGHT, WRONG
from cosmopolis_app.engine.view import View
from cosmopolis_app.language.events import Log
from cosmopolis_app.learning.bests import with_one_placed
from cosmopolis_app.learning.explorer import city_to_ask, in_sight
from cosmopolis_app.learning.marking import Marked, mark
from cosmopolis_app.learning.questions import Question, spot_question
from cosmopolis_app.services.answers import passports
from cosmopolis_app.services.core.witness import Witness
from cosmopolis_app.services.core.work import Work
from cosmopolis_app.services.table import pins
from cosmopolis_app.store.tables import Seat, Table

PASS = "pass"  # an answer


class Quest(NamedTuple):
    question: Question
    pins: int  # that are open, with this one; 0 if it is no pin
    whose: int = 0  # of a pair


class Verdict(NamedTuple):
    number: int
    city: str
    marked: Marked | None  # None: they passed
    was_pin: bool
    streak: int


def asked_city(seat: Seat) -> str:
    return seat.quest.get("city", "")


def _whose(seat: Seat, city: str) -> int:
    """A pair take the pins in turn, and the questions too."""
    if not seat.partner_id:
        return 0
    return (list(seat.pins[-1]).index(city) if city in pins.open_pins(seat) else len(seat.quest["asked"])) % 2


def _question(table: Table, match: Match, city: str) -> Question:
    return spot_question(match.deck, city, (table.created_at, table.deals))


def quest_in_view(table: Table, match: Match, seat: Seat, view: View, log: Log) -> Quest | None:
    """Both kinds give way to the seat's turn. A question also gives way to its city coming into sight."""
    if view.on_turn:
        return None
    if waiting := pins.open_pins(seat):
        return Quest(_question(table, match, waiting[0]), len(waiting), _whose(seat, waiting[0]))
    city = asked_city(seat) if view.turn is not None else ""
    is_asked = city and city not in in_sight(view, log)
    return Quest(_question(table, match, city), 0, _whose(seat, city)) if is_asked else None


def last_answer(seat: Seat, key: str = "answer") -> Verdict | None:
    """When a round ends, its last one moves to the key "last"."""
    answer = Verdict(*stored) if (stored := seat.quest.get(key)) else None
    return answer and answer._replace(marked=answer.marked and Marked(*answer.marked))


def pose_question(table: Table, seat: Seat, match: Match, witness: Witness) -> None:
    """One that is still open stays. So does a pin's verdict, which the turn may have cut short."""
    view, asked, city = match.view(seat.number), seat.quest.get("asked", []), asked_city(seat)
    if not city or city in in_sight(view, witness.log):
        earlier = passports.played_cities(match)
        rng = Random(
            f"{table.created_at} {seat.number} {asked}"
        )  # so it rests only on what the seat has seen
        city = city_to_ask(view, witness.history, witness.log, earlier, asked, rng) or ""
        asked = [*asked, city][-CITIES_IN_A_DECK:] if city else asked
    verdict = seat.quest["answer"] if (last := last_answer(seat)) and last.was_pin else None
    seat.quest = {**seat.quest, "asked": asked, "city": city, "answer": verdict}


def answer(
    work: Work, table: Table, match: Match, seat: Seat, witness: Witness, city: str, given: Any
) -> bool:
    """Says whether the city was being asked. It counts even if the turn came while the tap was on its way."""
    is_pin = city in pins.open_pins(seat)
    if not seat.person_id or not (is_pin or (city and city == asked_city(seat))):
        return False
    marked = None if given == PASS else mark(match.deck, _question(table, match, city), given)
    right = bool(marked and marked.right)
    holder = passports.passport_holder(work, table, seat.people[_whose(seat, city)])
    learner = passports.learner_of(work, holder)
    learner.streak = learner.streak + 1 if right else 0
    passports.remember(work, learner.id, city, right)
    if is_pin:
        pins.settle(table, seat, city, RIGHT if right else WRONG if marked else PASSED)
        learner.bests = with_one_placed(learner.bests) if right else learner.bests
    else:
        passports.note_met(work, learner.id, [city])
        seat.quest = {**seat.quest, "city": ""}
        pose_question(table, seat, match, witness)
    number = seat.quest.get("answers", 0) + 1
    shown = [number, city, marked and list(marked), is_pin, learner.streak]
    seat.quest = {**seat.quest, "answers": number, "answer": shown}
    return True
