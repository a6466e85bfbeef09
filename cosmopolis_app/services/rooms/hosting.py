"""What only a room's host can do."""

from dataclasses import replace
from typing import Any

from cosmopolis_app.bots.levels import LEVELS
from cosmopolis_app.engine.games import GAMES
from cosmopolis_app.engine.position import Options
from cosmopolis_app.refusal import Refusal
from cosmopolis_app.services.core.actor import Actor
from cosmopolis_app.services.core.decks import chosen_key
from cosmopolis_app.services.core.work import Work, use_case
from cosmopolis_app.services.rooms import members
from cosmopolis_app.services.table import clocks
from cosmopolis_app.services.table.claims import CLOSED
from cosmopolis_app.services.table.live import LiveTable
from cosmopolis_app.store.aids import Aids, Explorer
from cosmopolis_app.store.models import Room
from cosmopolis_app.store.people import Member
from cosmopolis_app.store.tables import Seat

MOST_ROUNDS = 12
SHORTEST_CLOCK, LONGEST_CLOCK = 15, 120
SLOW_CLOCKS = [days * clocks.DAY for days in (1, 2, 3, 7, 14)]


def options_of(room: Room) -> Options:
    return {
        name: tuple(room.options.get(name, values[0])) for name, values in GAMES[room.game].choices.items()
    }


def why_not_start(room: Room) -> Refusal | None:
    sizes, players = GAMES[room.game].hand_sizes, len(members.seated(room))
    if not GAMES[room.game].suits(room.deck):
        return Refusal("wrong_deck")
    if players < min(sizes):
        return Refusal("too_few_players", least=min(sizes))
    return Refusal("too_many_players", most=max(sizes)) if players > max(sizes) else None


def _keep_result(room: Room, table: LiveTable) -> None:
    """For each player who may not have seen it. In a slow game, an open page may have nobody at it."""
    slow = clocks.is_slow(table.row.turn_seconds)
    done = {room.host_id, *(members.device_of(member) for member in room.members if member.wants_rematch)}
    for member in (member for member in room.members if members.device_of(member) not in done):
        seat = table.seat_of(member.person_id)
        if seat and seat.rounds_seen < table.row.deals and (slow or seat.away_since is not None):
            member.unseen_table_id, member.unseen_seat = table.row.id, seat.number


def _clear_table(work: Work, room: Room) -> None:
    if table := members.table_of(work, room):
        if room.daily:
            raise Refusal("once_a_day")
        if table.row.finished:
            _keep_result(room, table)
        table.row.seating = CLOSED
        table.note_presence((), running=False, now=work.now)
        room.last_table_id = table.row.id if table.match.scores else room.last_table_id
    room.table_id = room.guessing = None
    for member in room.members:
        member.wants_rematch = False


def deal_game(work: Work, room: Room, seed: str = "") -> None:
    if refusal := why_not_start(room):
        raise refusal
    _clear_table(work, room)
    seats = [
        Seat(
            number=number, person_id=m.person_id, bot_level=m.bot_level, name=m.name, away_since=m.away_since
        )
        for number, m in enumerate(members.seated(room))
    ]
    length = room.rounds or len(seats)
    table = LiveTable.start(
        work, room, room.game, length, options_of(room), room.turn_seconds, seats, seed=seed
    )
    room.table_id = table.row.id
    members.save_room(work, room)


def _in_lobby(work: Work, actor: Actor) -> Room:
    room = members.as_host(work, actor)
    if room.table_id:
        raise Refusal("game_running")
    if room.guessing:
        raise Refusal("guessing_running")
    return room


def member_with(room: Room, member_id: str) -> Member:
    for member in room.members:
        if member.id == member_id:
            return member
    raise Refusal("no_such_member")


def _with_guests(room: Room, member: Member) -> list[Member]:
    return [member] if member.beside else members.at_device(room, member)


def _whole(value: Any, least: int, most: int) -> bool:
    return type(value) is int and least <= value <= most


@use_case
def choose(work: Work, actor: Actor, setting: str, value: Any) -> None:
    """None means one round each for `rounds`, and no clock for `clock`."""
    room = _in_lobby(work, actor)
    if setting == "game" and value in list(GAMES):
        room.game = value
    elif setting == "deck":
        room.deck = chosen_key(value, work.store.decks.of_browser(work.store.people.browser_of(room.host_id)))
    elif setting == "rounds" and (value is None or _whole(value, 1, MOST_ROUNDS)):
        room.rounds = value
    elif setting == "clock":
        slow = type(value) is int and value in SLOW_CLOCKS
        if value is not None and not slow and not _whole(value, SHORTEST_CLOCK, LONGEST_CLOCK):
            raise Refusal("clock_range", least=SHORTEST_CLOCK, most=LONGEST_CLOCK)
        room.turn_seconds = value
    elif setting == "explorer" and value in list(Explorer):
        room.aids = replace(room.aids, explorer=Explorer(value))
    elif type(vars(room.aids).get(setting)) is type(value) is bool:
        room.aids = Aids(**{**vars(room.aids), setting: value})
    elif offered := [list(c) for c in GAMES[room.game].choices.get(setting, ()) if list(c) == value]:
        room.options = {**room.options, setting: offered[0]}
    else:
        raise Refusal("no_such_setting")
    members.save_room(work, room)


@use_case
def lock(work: Work, actor: Actor, locked: bool) -> None:
    room = members.as_host(work, actor)
    room.locked = locked or bool(room.daily)  # whoever watched would know the cards
    members.save_room(work, room)


@use_case
def add_bot(work: Work, actor: Actor, bots_seen: int) -> None:
    """`bots_seen` is how many the host's page showed, so that a double tap adds one."""
    room = _in_lobby(work, actor)
    levels = [member.bot_level for member in members.seated(room) if member.bot_level]
    if len(levels) == bots_seen:
        members.give_chair(room, members.add_member(work, room, None, levels[-1] if levels else "easy"))
        members.save_room(work, room)


@use_case
def set_level(work: Work, actor: Actor, member_id: str, level: str) -> None:
    room = _in_lobby(work, actor)
    bot = member_with(room, member_id)
    if level not in LEVELS or not bot.bot_level:
        raise Refusal("no_such_setting")
    bot.bot_level = level
    members.save_room(work, room)


@use_case
def remove(work: Work, actor: Actor, member_id: str) -> None:
    """A removed person stays out until readmitted. A stand-in finishes their game."""
    room = members.as_host(work, actor)
    member = member_with(room, member_id)
    if member.person_id == room.host_id:
        raise Refusal("not_yourself")
    table = members.table_of(work, room)
    if member.bot_level:
        room.members.remove(member)
    for each in () if member.bot_level else _with_guests(room, member):
        each.removed, each.chair, each.watching, each.wants_rematch = True, None, False, False
        if table and (seat := table.seat_of(each.person_id)):
            table.send_stand_in(seat, clocks.UNTIL_BACK)
    members.save_room(work, room)


@use_case
def readmit(work: Work, actor: Actor, member_id: str) -> None:
    room = members.as_host(work, actor)
    for each in _with_guests(room, member_with(room, member_id)):
        each.removed = False
    members.save_room(work, room)


@use_case
def start(work: Work, actor: Actor) -> None:
    room = members.as_host(work, actor)
    if room.table_id is None:
        deal_game(work, room)


@use_case
def rematch(work: Work, actor: Actor, table_id: str) -> None:
    """The host deals the same game again; anyone else lets the host know that they would like to."""
    room, member = members.as_member(work, actor)
    table = members.table_of(work, room)
    if table is None or table.row.id != table_id:
        return
    if not table.row.finished:
        raise Refusal("game_running")
    if member.person_id == room.host_id:
        deal_game(work, room)
        return
    if member.chair is None:
        members.give_chair(room, member)
    member.wants_rematch = True
    members.save_room(work, room)


@use_case
def back_to_lobby(work: Work, actor: Actor, table_id: str) -> None:
    """Ends the game, finished or not."""
    room = members.as_host(work, actor)
    if room.table_id == table_id:
        _clear_table(work, room)
        members.save_room(work, room)


@use_case
def replace_host(work: Work, room_id: str) -> None:
    room = work.store.room(room_id)
    if room and room.due_at is not None and room.due_at <= work.now:
        heir = members.heir(room)
        if heir and heir.person_id:
            room.host_id = heir.person_id
        members.save_room(work, room)
