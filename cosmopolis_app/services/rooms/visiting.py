"""What anyone can do with a room: make it, sit down, change their name, leave."""

from datetime import date
from typing import NamedTuple

from cosmopolis_app.bots.levels import LEVELS
from cosmopolis_app.engine.games import GAMES
from cosmopolis_app.refusal import Refusal
from cosmopolis_app.services.core import codes
from cosmopolis_app.services.core.actor import OWN, Actor
from cosmopolis_app.services.core.decks import chosen_key, names_of
from cosmopolis_app.services.core.limits import MOST_ROOMS_A_DAY
from cosmopolis_app.services.core.work import Work, is_double_tap, new_id, query, use_case
from cosmopolis_app.services.people.devices import known_person, person_for
from cosmopolis_app.services.people.names import friendly_name, read_name, same_name, unlike
from cosmopolis_app.services.rooms import members
from cosmopolis_app.services.rooms.hosting import deal_game
from cosmopolis_app.services.rooms.passing import NOTHING, next_call
from cosmopolis_app.services.table import clocks
from cosmopolis_app.services.table.absence import looking_back
from cosmopolis_app.store.aids import Aids, Explorer
from cosmopolis_app.store.models import Room
from cosmopolis_app.store.people import Member, Person

_GAMES_LOOKED_AT, _OTHERS_LISTED = 20, 3


RESULT = "result"  # waits for the caller, as each kind of call in passing.py may


class GameInProgress(NamedTuple):
    code: str
    game: str
    round: int = 0  # in the lobby
    length: int = 0
    others: tuple[str, ...] = ()  # the other players, in a lobby or a slow game
    why: str = NOTHING  # it waits for the caller
    ends_at: float = 0  # their time, in a slow game


def day_at(now: float) -> str:
    return date.fromtimestamp(now).isoformat()


def new_room(work: Work, host: Person, game: str, rounds: int | None) -> Room:
    if len(work.store.rooms_made_since(host.id, work.now - 24 * 3600)) >= MOST_ROOMS_A_DAY:
        raise Refusal("too_many_rooms", most=MOST_ROOMS_A_DAY)
    room = Room(
        id=new_id(),
        code=codes.unused_code(work),
        host_id=host.id,
        game=game,
        rounds=rounds,
        options={},
        aids=Aids(explorer=Explorer.FUN),
        deck=work.backend.first_deck,
        created_at=work.now,
        version=0,
    )
    work.note_use(room)
    members.give_chair(room, members.add_member(work, room, host))
    work.store.add(room)
    return room


def _just_made(work: Work, host: Person, game: str, *, dealt: bool) -> Room | None:
    made = work.store.rooms_made_since(host.id, work.now - 60)
    recent = (room for room in made if is_double_tap(room.created_at, work.now))
    return next(
        (room for room in recent if not room.daily and room.game == game and bool(room.table_id) == dealt),
        None,
    )


@use_case
def make_room(work: Work, actor: Actor) -> str:
    host, game = person_for(work, actor), next(iter(GAMES))
    return (_just_made(work, host, game, dealt=False) or new_room(work, host, game, None)).code


def seat_bots(work: Work, room: Room, level: str) -> None:
    for _ in range(min(GAMES[room.game].hand_sizes) - 1):
        members.give_chair(room, members.add_member(work, room, None, level))


@use_case
def play_now(work: Work, actor: Actor, game: str, level: str, deck: str = "", explorer: bool = False) -> str:
    """One untimed round, with as few bots as make a table."""
    if game not in GAMES or level not in LEVELS:
        raise Refusal("no_such_setting")
    host = person_for(work, actor)
    room = _just_made(work, host, game, dealt=True)
    if room is None:
        room = new_room(work, host, game, 1)
        room.aids = Aids(explorer=Explorer.SCORED if explorer else Explorer.OFF)
        room.deck = chosen_key(deck or room.deck, work.store.decks.of_browser(actor.browser))
        seat_bots(work, room, level)
        deal_game(work, room)
    return room.code


@query
def own_decks(work: Work, actor: Actor) -> dict[str, str]:
    """Their names, by id."""
    return names_of(work.store.decks.of_browser(actor.browser))


def _in_progress(work: Work, room: Room, member: Member) -> GameInProgress | None:
    if member.removed or (room.daily and room.daily.day == day_at(work.now)):  # which has its own button
        return None
    own = members.at_device(room, member)
    why = RESULT if any(each.unseen_table_id for each in own) else NOTHING
    if (row := work.store.tables.get(room.table_id or "")) is None:
        others = tuple(each.name for each in members.seated(room) if each not in own)
        return GameInProgress(room.code, room.game, others=others, why=why)
    game = GameInProgress(room.code, row.game, row.deals, row.length, why=why)
    if not clocks.is_slow(row.turn_seconds):
        return game
    table, timing = work.tables([row.id])[row.id], work.backend.timing
    seats = members.seats_at_device(room, table.row, member)
    game = game._replace(others=tuple(seat.name for seat in table.row.seats if seat not in seats))
    if row.finished:
        unseen = any(seat.away_since is not None and seat.rounds_seen < row.deals for seat in seats)
        return game._replace(why=RESULT) if unseen else None
    numbers, ends = [seat.number for seat in seats], clocks.days_allowed(table.row, table.match, timing)
    needed = [n for n in numbers if not clocks.can_arrange_at_leisure(table.row, table.match, n)]
    call = next_call(table, needed, {}).why if needed else NOTHING
    why = call or (RESULT if looking_back(table, numbers[0]) else why)
    return game._replace(why=why, ends_at=min((ends[n] for n in numbers if n in ends), default=0))


@query
def games_in_progress(work: Work, actor: Actor) -> list[GameInProgress]:
    """All that wait for the caller, and then the latest few others."""
    person = known_person(work, actor)
    rooms = work.store.rooms_of(person.id, clocks.DAY, _GAMES_LOOKED_AT) if person else ()
    found = ((room, members.member_of(room, person and person.id)) for room in rooms)
    games = [game for room, member in found if member and (game := _in_progress(work, room, member))]
    return [game for game in games if game.why] + [game for game in games if not game.why][:_OTHERS_LISTED]


@use_case
def take_chair(work: Work, actor: Actor) -> None:
    """For the next game that is dealt."""
    room, member = members.as_member(work, actor)
    if member.chair is None:
        members.give_chair(room, member)
        members.save_room(work, room)


@use_case
def watch_instead(work: Work, actor: Actor) -> None:
    room, member = members.as_member(work, actor)
    member.chair, member.watching, member.wants_rematch = None, True, False
    members.save_room(work, room)


@use_case
def rename(work: Work, actor: Actor, typed: str | None, member_id: str = "") -> None:
    """With nothing typed, picks another friendly name."""
    room, member = members.own_member(work, actor, member_id)
    names = [other.name for other in room.members]
    name = friendly_name(work.backend.rng, names) if typed is None else read_name(typed)
    table = members.table_of(work, room)
    for other in (other for other in room.members if other is not member and same_name(name, other.name)):
        is_here = any(tab.who == other.person_id for tab in work.store.presences(room.id))
        if is_here or other.chair is not None or other.removed or (table and table.seat_of(other.person_id)):
            raise Refusal("name_taken")
        other.name = unlike(other.name, names)  # nobody can see them, so they hold no name
    member.name = name
    if not member.beside:
        person_for(work, actor).name = name
    if table and (seat := table.seat_of(member.person_id)):
        seat.name = name
    members.save_room(work, room)


@use_case
def leave(work: Work, actor: Actor, tab: str) -> None:
    """Nobody waits for someone who has said goodbye: the stand-in and the next host step in at once."""
    room, member = members.as_member(work, actor)
    work.drop_visit(tab)
    table = members.table_of(work, room)
    seats = members.seats_at_device(room, table.row, member) if table else []
    if seats and any(
        tab.who == member.person_id and tab.view == OWN for tab in work.store.presences(room.id)
    ):
        return  # they have left only this tab, and play on in another
    if table and seats and not table.row.finished and clocks.is_slow(table.row.turn_seconds):
        members.save_room(work, room)  # to leave a slow game is only to go home for the day
        return
    for each in members.at_device(room, member):
        each.chair, each.watching, each.wants_rematch = None, False, False
        if table and (seat := table.seat_of(each.person_id)):
            table.send_stand_in(seat, clocks.UNTIL_BACK)
    heir = members.heir(room)
    if member.person_id == room.host_id and heir and heir.person_id:
        room.host_id = heir.person_id
    members.save_room(work, room)
