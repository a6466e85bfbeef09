"""Everyone guesses, in a room. The host sets the pace, and whoever is there takes part, seated or not."""

from typing import Any

from cosmopolis_app.learning.guessing import Round, drawn
from cosmopolis_app.refusal import Refusal
from cosmopolis_app.services.answers.guesses import take_guess
from cosmopolis_app.services.answers.passports import holder_at_home
from cosmopolis_app.services.core.actor import Actor
from cosmopolis_app.services.core.decks import deck_with
from cosmopolis_app.services.core.work import Work, new_id, use_case
from cosmopolis_app.services.rooms import members
from cosmopolis_app.store.models import Room
from cosmopolis_app.store.people import Member


def guessers_in(room: Room) -> list[Member]:
    return [each for each in room.members if each.person_id and not each.removed]


@use_case
def start(work: Work, actor: Actor) -> None:
    room = members.as_host(work, actor)
    if room.table_id:
        raise Refusal("game_running")
    if room.guessing is None:
        room.guessing = Round(new_id(), drawn(deck_with(work.store.tables, room.deck), work.backend.rng))
        members.save_room(work, room)


@use_case
def go_on(work: Work, actor: Actor, moment: str, to_the_end: bool) -> None:
    room = members.as_host(work, actor)
    if (round := room.guessing) and round.moment == moment:
        room.guessing = None if round.is_over else round.onward(to_the_end)
        members.save_room(work, room)


@use_case
def guess(work: Work, actor: Actor, moment: str, member_id: str, response: Any) -> None:
    room, member = members.own_member(work, actor, member_id)
    holder = holder_at_home(work, member.person_id or "")
    if round := take_guess(work, room.guessing, room.deck, member.id, holder, moment, response):
        awaited = {each.id for each in guessers_in(room) if each.away_since is None}
        if awaited <= work.store.asking.have_guessed(round.id, round.city):
            room.guessing = round.onward()
        members.save_room(work, room)
