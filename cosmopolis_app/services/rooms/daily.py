"""Today's deal: one go a day, with the same cards and bots for everyone on the server."""

from datetime import date
from random import Random
from typing import NamedTuple

from cosmopolis_app.atlas.built_in import DECKS
from cosmopolis_app.bots.levels import LEVELS
from cosmopolis_app.bots.simulation import play_round
from cosmopolis_app.engine.games import GAMES
from cosmopolis_app.engine.match import Match
from cosmopolis_app.services.core.actor import Actor
from cosmopolis_app.services.core.work import Backend, Work, brief, query, use_case
from cosmopolis_app.services.people.devices import known_person, person_for
from cosmopolis_app.services.rooms.hosting import deal_game
from cosmopolis_app.services.rooms.visiting import day_at, new_room, seat_bots
from cosmopolis_app.store.aids import Aids, Explorer
from cosmopolis_app.store.models import Daily, DailyDeal, Room

_RIVALS, _PAR = LEVELS[-2:]
_TWO_DAYS = 48 * 3600


class Today(NamedTuple):
    game: str
    is_begun: bool = False
    result: tuple[int, int] | None = None  # the caller's score, and par


def _game_of(day: str, deck: str) -> str:
    games = [id for id, rules in GAMES.items() if rules.suits(deck)]
    return games[date.fromisoformat(day).toordinal() % len(games)]


def _own_go(work: Work, actor: Actor, day: str) -> Room | None:
    person = known_person(work, actor)
    rooms = work.store.rooms_made_since(person.id, work.now - _TWO_DAYS) if person else ()
    return next((room for room in rooms if room.daily and room.daily.day == day), None)


def unplayed(backend: Backend) -> Today:
    return Today(_game_of(day_at(backend.clock()), backend.first_deck))


@query
def today(work: Work, actor: Actor) -> Today:
    day = day_at(work.now)
    if not (room := _own_go(work, actor, day)) or not room.daily:
        return unplayed(work.backend)
    (table,) = work.tables([room.table_id or ""]).values()
    return Today(room.game, True, (table.match.totals[0], room.daily.par) if table.row.finished else None)


@query
def _is_dealt(work: Work, day: str) -> bool:
    return work.store.daily_deal(day) is not None


def _new_deal(backend: Backend, day: str) -> DailyDeal:
    deck, seed = DECKS[backend.first_deck], f"{backend.rng.getrandbits(256):x}"
    rules = GAMES[_game_of(day, deck.id)]
    match = Match(rules, players := min(rules.hand_sizes), 1, rules.usual_options(), deck)
    match = play_round(
        match.deal(match.shuffled(Random(seed))), [_PAR, *[_RIVALS] * (players - 1)], Random(seed)
    )
    return DailyDeal(day=day, game=rules.id, deck=deck.id, seed=seed, par=match.totals[0])


@use_case
def _sit_down(work: Work, actor: Actor, day: str, made: DailyDeal | None) -> str:
    if room := _own_go(work, actor, day):
        return room.code
    if (deal := work.store.daily_deal(day)) is None:
        assert made, "the day's deal lasts through the next day"
        work.store.forget_daily_deals(before=day_at(work.now - _TWO_DAYS))
        work.store.add(
            deal := DailyDeal(day=day, game=made.game, deck=made.deck, seed=made.seed, par=made.par)
        )
    room = new_room(work, person_for(work, actor), deal.game, 1)
    room.deck, room.daily, room.locked = deal.deck, Daily(day, deal.par), True
    room.aids = Aids(explorer=Explorer.FUN, hints=False)  # a hint would be the hardest bot's own move
    seat_bots(work, room, _RIVALS)
    deal_game(work, room, deal.seed)
    return room.code


@brief
def play(backend: Backend, actor: Actor) -> str:
    """The code of the caller's room for it. The day's first caller waits while the bot plays its go."""
    day = day_at(backend.clock())
    return _sit_down(backend, actor, day, None if _is_dealt(backend, day) else _new_deal(backend, day))
