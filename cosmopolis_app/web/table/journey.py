"""A player's own round, told as a journey."""

from collections.abc import Sequence

from cosmopolis_app.engine.games import GAMES
from cosmopolis_app.engine.pins import RIGHT
from cosmopolis_app.language.catalogue import Language, Part, city
from cosmopolis_app.learning.bests import FOR_A_STAMP, PINS
from cosmopolis_app.services.table.visible import VisibleTable
from cosmopolis_app.web.playing.fields import ShownJourney
from cosmopolis_app.web.table.quests import shown_answer

_A_FEW = 3


def shown_journeys(language: Language, tables: Sequence[VisibleTable]) -> list[ShownJourney]:
    """From the view of each seat at a device."""
    journeys = (_journey(language.on(table.view.deck), table, named=len(tables) > 1) for table in tables)
    return [journey for journey in journeys if journey.title]


def _journey(language: Language, table: VisibleTable, *, named: bool) -> ShownJourney:
    seat, journey, text = table.view.seat, table.journey, language.text
    if seat is None or journey is None:
        return ShownJourney()
    layings = (e for e in table.history if e.seat == seat and e.kind in GAMES[table.view.game].laying_events)
    laid = (dict(table.pinned).get(each, each) for event in layings for each in event.cities)
    pinned, places = table.own_pins(), table.view.deck.places
    if not (cities := [each for each in dict.fromkeys(laid) if places[each].focus]):
        return ShownJourney()
    last = {each: result for each, result in pinned if each in cities}
    right = [each for each, result in last.items() if result == RIGHT]
    again, lines = [each for each in last if each not in right][:_A_FEW], []
    if any(result == RIGHT for _, result in pinned):
        lines.append(
            language.say(
                "You pinned {n} of {all}.", n=sum(result == RIGHT for _, result in pinned), all=len(pinned)
            )
        )
    if journey.new:
        lines.append(
            language.say("New to you: {cities}.", cities=language.listing(list(map(city, journey.new))))
        )
    if again:
        lines.append(language.say("Look again at {cities}.", cities=language.listing(list(map(city, again)))))
    if pinned and (to_go := FOR_A_STAMP - journey.placed) > 0:
        more = language.count(
            "{n} more right pin earns your first stamp.", "{n} more right pins earn your first stamp.", to_go
        )
        lines.append((Part("", more),))
    awards = [text("Your first stamp!")] * journey.stamped + [
        text("Your best round for pins!") if name == PINS else text("Your best round for cards!")
        for name in journey.bests
    ]
    title = language.count("Your journey: {n} place", "Your journey: {n} places", len(cities))
    shown = ShownJourney(
        title, cities, right, again, lines, awards, table.players[seat].name if named else ""
    )
    if table.answer and table.answer.was_pin:
        shown.last_pin = shown_answer(language, table)
    return shown
