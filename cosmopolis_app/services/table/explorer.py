"""What Explorer mode asks a seat: its pins, and when it has none, a question that scores nothing."""

from dataclasses import replace
from random import Random
from typing import Any, NamedTuple

from cosmopolis_app.atlas.decks import CITIES_IN_A_DECK
from cosmopolis_app.engine.match import Match
from cosmopolis_app.engine.pins import PASSED, RIGHT, WRONG
from cosmopolis_app.engine.view import View
from cosmopolis_app.language.events import Log
from cosmopolis_app.learning.explorer import city_to_ask, in_sight
from cosmopolis_app.learning.kinds.kind import Question
from cosmopolis_app.learning.policies import Pinning
from cosmopolis_app.learning.questions import spot_question
from cosmopolis_app.refusal import Refusal
from cosmopolis_app.services.answers import passports
from cosmopolis_app.services.answers.recording import new_attempt, record
from cosmopolis_app.services.core.witness import Witness
from cosmopolis_app.services.core.work import Work
from cosmopolis_app.services.table import pins
from cosmopolis_app.store.asking import Attempt, Learner, StoredMemory
from cosmopolis_app.store.tables import Seat, Table, Verdict

PASS = "pass"  # an answer
_WORDINGS = 4  # lists of choices for a city, which all tables share


class Quest(NamedTuple):
    question: Question
    pins: int  # that are open, with this one; 0 if it is no pin
    whose: int = 0  # of a pair


def _whose(seat: Seat, city: str) -> int:
    """A pair take the pins in turn, and the questions too."""
    if not seat.partner_id:
        return 0
    return (
        list(seat.pins[-1]).index(card) if (card := pins.open_for(seat, city)) else len(seat.quest.asked)
    ) % 2


def _question(table: Table, match: Match, city: str) -> Question:
    return spot_question(match.deck, city, (int(table.created_at * 1000) + table.deals) % _WORDINGS)


def quest_in_view(table: Table, match: Match, seat: Seat, view: View, log: Log) -> Quest | None:
    """Both kinds give way to the seat's turn. A question also gives way to its city coming into sight."""
    if view.on_turn:
        return None
    if waiting := pins.open_pins(seat):
        city = pins.asked_by(seat, waiting[0])
        return Quest(_question(table, match, city), len(waiting), _whose(seat, city))
    city = seat.quest.city if view.turn is not None else ""
    is_asked = city and city not in in_sight(view, log)
    return Quest(_question(table, match, city), 0, _whose(seat, city)) if is_asked else None


def pose_question(table: Table, seat: Seat, match: Match, witness: Witness) -> None:
    """One that is still open stays. So does a pin's verdict, which the turn may have cut short."""
    view, asked, city = match.view(seat.number), seat.quest.asked, seat.quest.city
    if not city or city in in_sight(view, witness.log):
        earlier = passports.played_cities(match)
        rng = Random(
            f"{table.created_at} {seat.number} {[*asked]}"
        )  # so it rests only on what the seat has seen
        city = city_to_ask(view, witness.history, witness.log, earlier, asked, rng) or ""
        asked = (*asked, city)[-CITIES_IN_A_DECK:] if city else asked
    verdict = last if (last := seat.quest.answer) and last.was_pin else None
    seat.quest = replace(seat.quest, asked=asked, city=city, answer=verdict)


def answer(
    work: Work, table: Table, match: Match, seat: Seat, witness: Witness, city: str, given: Any
) -> bool:
    """Says whether the city was being asked. It counts even if the turn came while the tap was on its way."""
    is_pin = bool(card := pins.open_for(seat, city))
    if not seat.person_id or not (is_pin or (city and city == seat.quest.city)):
        return False
    if given is None:
        raise Refusal("malformed_request")
    holder = passports.passport_holder(work, table, seat.people[_whose(seat, city)])
    id = f"{table.id}{holder}{is_pin:d}"
    work.store.fetch_together((Attempt, id), (Learner, holder), (StoredMemory, holder, city))
    attempt = work.store.get(Attempt, id) or new_attempt(
        work, holder, table.deck, Pinning(is_pin=is_pin), id=id
    )
    marked = record(
        work, attempt, match.deck, _question(table, match, city), None if given == PASS else given
    )
    learner = passports.learner_of(work, holder)
    learner.streak = learner.streak + 1 if marked.right else 0
    if is_pin:
        pins.settle(table, seat, card, RIGHT if marked.right else PASSED if given == PASS else WRONG)
    else:
        passports.note_met(work, holder, [city])
        seat.quest = replace(seat.quest, city="")
        pose_question(table, seat, match, witness)
    verdict = Verdict(seat.quest.answers + 1, city, None if given == PASS else marked, is_pin, learner.streak)
    seat.quest = replace(seat.quest, answers=verdict.number, answer=verdict)
    return True
