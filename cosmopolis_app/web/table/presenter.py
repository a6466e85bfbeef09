"""The table: seats, hand, piles, map, log and clock."""

from dataclasses import replace
from functools import lru_cache
from typing import Any

from cosmopolis_app.engine.cards import Card, find
from cosmopolis_app.engine.games import GAMES
from cosmopolis_app.engine.view import View
from cosmopolis_app.language.catalogue import Language, who
from cosmopolis_app.language.names import GAME_NAMES
from cosmopolis_app.services.table.visible import Player, VisibleTable
from cosmopolis_app.web.games.games import PRESENTERS
from cosmopolis_app.web.playing.fields import Heading, Piles, ShownCard, ShownSeat, ShownSet, Wait
from cosmopolis_app.web.table.log import bubbles, recent_lines
from cosmopolis_app.web.ui.clock import Clock
from cosmopolis_app.web.ui.questions import ShownQuestion, shown_question


@lru_cache(maxsize=8192)
def _cards(cards: tuple[Card, ...]) -> list[ShownCard]:
    """Most hands and sets are as they were a move ago, and the same list needs no comparing."""
    return [ShownCard(*card) for card in cards]


def _badge(language: Language, view: View, number: int, player: Player) -> str:
    if player.stand_in:
        return language.text("Stand-in")
    if player.away:
        return language.text("Away")
    if view.step == "arrange" and number in view.ready:
        return language.text("Ready")
    return PRESENTERS[view.game].badge(language, view, number)


@lru_cache(maxsize=4096)
def _seat(
    number: int,
    player: Player,
    you: bool,
    on_turn: bool,
    badge: str,
    backs: tuple[Card, ...],
    sets: tuple[tuple[str, tuple[Card, ...]], ...],
    points: int,
) -> ShownSeat:
    absent, shown_sets = player.away or player.stand_in, [ShownSet(of, _cards(cards)) for of, cards in sets]
    bot = bool(player.bot_level)
    return ShownSeat(
        number, player.name, you, bot, on_turn, badge, bool(absent), _cards(backs), shown_sets, points
    )


def _seats(language: Language, table: VisibleTable) -> list[ShownSeat]:
    view, rules = table.view, GAMES[table.view.game]
    return [
        _seat(
            number,
            table.players[number],
            number == view.seat,
            number == view.turn,
            _badge(language, view, number, table.players[number]),
            () if number == view.seat else view.hands[number],
            tuple(view.sets[number].items()),
            rules.score(view, number),
        )
        for number in [*view.others, *([] if view.seat is None else [view.seat])]
    ]


def table_name(language: Language, table: VisibleTable) -> str:
    game = language.text(GAME_NAMES[table.view.game])
    return language.text("Table {n} · {game}", n=table.number, game=game) if table.number else game


def _heading(language: Language, table: VisibleTable) -> Heading:
    view, text, seated = table.view, language.text, table.view.seat is not None
    if view.turn is None:
        whose = text("Get ready") if seated else text("Starting soon")
    else:
        whose = (
            text("Your turn") if view.on_turn else text("{name}’s turn", name=table.players[view.turn].name)
        )
    this_round = text(
        "Round {n} of {rounds}",
        n=table.rounds_before + len(table.scores) + (view.step != "over"),
        rounds=table.length,
    )
    progress = f"{this_round} · {PRESENTERS[view.game].stage(language, view)}"
    yours = view.seat is not None and table.players[view.seat].awaited
    deal = f"{table.id[:8]}.{view.game}.{len(table.scores) - (view.step == 'over')}"
    alone = seated and sum(not player.bot_level for player in table.players) == 1
    name = table_name(language, table)
    return Heading(name, progress, whose, yours, seated, table.number, deal, view.step == "arrange", alone)


def waits(language: Language, table: VisibleTable) -> list[Wait]:
    if table.paused and not table.finished:
        return [Wait(language.say("The game is paused until a player comes back."), -1, "")]
    found = []
    company = any(not (p.bot_level or p.away or p.awaited) for p in table.players)  # bots never mind
    for number, player in enumerate(table.players):
        if number == table.view.seat:
            if player.overdue and company:
                say = language.say("The others are waiting for you. They can now let a bot play.")
                found.append(Wait(say, -1, ""))
        elif player.awaited and (player.away or player.overdue):
            if player.away:
                say = language.say("Waiting for {name}, who is disconnected.", name=who(player.name))
            else:
                say = language.say("Still waiting for {name}.", name=who(player.name))
            found.append(Wait(say, number, table.moment if player.overdue else ""))
    # One at a time, so that a phone keeps room for the hand.
    return sorted(found, key=lambda wait: not wait.moment)[:1]


def clock(table: VisibleTable) -> Clock:
    return Clock(*table.countdown) if table.countdown else Clock()


def _arrived(table: VisibleTable) -> int:
    """The key of the card that the viewer got last, until their next turn starts."""
    view, presenter = table.view, PRESENTERS[table.view.game]
    if view.seat is None or (view.on_turn and view.step != presenter.new_card_step):
        return -1
    for event in reversed(table.history):
        if view.seat in (event.seat, event.whom) and (city := presenter.newest_city(view, event)):
            # With the backs hidden it can't be found by name, but then it can't have been moved either.
            card = find(view.hand, city, either_side=True) or (view.hand[-1] if view.on_turn else None)
            return card.key if card else -1
    return -1


def _laid(table: VisibleTable) -> list[str]:
    """The cities in sets, in the order in which they were played, so that earlier pins keep their places."""
    down = {card.front for sets in table.view.sets for cards in sets.values() for card in cards}
    laying = GAMES[table.view.game].laying_events
    laid = (city for event in table.history if event.kind in laying for city in event.cities)
    return [city for city in dict.fromkeys(laid) if city in down]


def table_fields(language: Language, table: VisibleTable) -> dict[str, Any]:
    view = table.view
    language, presenter = language.on(view.deck), PRESENTERS[view.game]
    return {
        "heading": _heading(language, table),
        "seats": _seats(language, table),
        "hand": _cards(view.hand),
        "arrived": _arrived(table),
        "piles": Piles(*view.draw_pile, *view.discard_pile, presenter.drawn_key(view)),
        "log": recent_lines(language, table),
        "talk": bubbles(language, table),
        "controls": presenter.controls(language, table).make(),
        "laid": _laid(table),
        **quest_fields(language, table),
    }


_NONE = ShownQuestion()


def quest_fields(language: Language, table: VisibleTable) -> dict[str, object]:
    quest = table.quest if table.aids.explorer else None
    if quest is None:
        return {"quest": _NONE}
    language = language.on(table.view.deck)
    streak = language.count("{n} in a row", "{n} in a row", quest.streak) if quest.streak else ""
    return {
        "quest": replace(shown_question(language, quest.number, quest.question, quest.marked), about=streak)
    }
