"""What a round that has ended leaves in each player's passport, and what of that is news to them."""

from dataclasses import replace

from cosmopolis_app.bots.levels import LEVELS
from cosmopolis_app.engine.match import Match
from cosmopolis_app.engine.pins import laid_by
from cosmopolis_app.learning.bests import FOR_A_STAMP, PINS, PLACED, beats, with_results
from cosmopolis_app.learning.next_step import Played, conquest
from cosmopolis_app.services.answers import passports
from cosmopolis_app.services.core.table_cache import pins_of
from cosmopolis_app.services.core.work import Work
from cosmopolis_app.store.tables import Journey, Seat, Table


def _played(table: Table, match: Match, seat: Seat, totals: list[int]) -> Played:
    levels = [each.bot_level or "" for each in table.seats if each is not seat]
    weakest = min(levels, key=LEVELS.index) if all(levels) else ""
    return Played(table.game, match.deck.id, weakest, totals[seat.number] == max(totals), table.aids.pins)


def note_journeys(work: Work, table: Table, match: Match) -> None:
    round, pins, played = len(match.rounds) - 1, pins_of(table), passports.played_cities(match)
    for seat in table.seats:
        seat.quest = replace(seat.quest, answer=None, last=seat.quest.answer)
    # A pair are shown the journey of the first of them.
    for seat, person_id in ((s, each) for s in table.seats for each in reversed(s.people)):
        learner = passports.learner_of(work, passports.passport_holder(work, table, person_id))
        right, placed = pins.right(round, seat.number), learner.bests.get(PLACED, 0)
        results = {PINS: right} if pins.of(round, seat.number) and not seat.partner_id else {}
        if not seat.stand_in:
            results[match.rules.id] = match.rules.score(match.position, seat.number)
        journey = Journey(
            new=sorted(
                laid_by(match, round, seat.number)
                - {*learner.met, *match.deck.cities.keys() - match.deck.focus}
            ),
            bests=[name for name, value in results.items() if beats(learner.bests, name, value)],
            placed=int(placed),
            stamped=placed - right // len(seat.people) < FOR_A_STAMP <= placed,
        )
        seat.quest = replace(seat.quest, journey=journey)
        if table.room_id and match.finished and not seat.stand_in:
            latest = learner.played = _played(table, match, seat, pins.totals(match))
            results |= (
                {conquest(latest.deck, latest.game): 1}
                if latest.has_won and latest.level == LEVELS[-1]
                else {}
            )
        learner.bests = with_results(learner.bests, results)
        passports.note_met(work, learner.id, played)
