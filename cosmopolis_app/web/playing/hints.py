"""A bot's advice, as a sentence and the things on the table that it lights."""

from random import Random

from cosmopolis_app.bots.advice import advise
from cosmopolis_app.bots.reasoning import Advice
from cosmopolis_app.engine.games import GAMES
from cosmopolis_app.engine.moves import NOBODY, Move
from cosmopolis_app.language.catalogue import Language
from cosmopolis_app.language.reasons import why
from cosmopolis_app.services.table.visible import VisibleTable
from cosmopolis_app.web.playing.fields import Hint


def situation(table: VisibleTable) -> object:
    """A hint is wanted while this stays the same."""
    view = table.view
    pending = view.seat is not None and GAMES[view.game].pending(view, view.seat)
    return (
        table.id,
        table.decisions,
        view.on_turn,
        view.step == "arrange",
        view.seat in view.ready,
        view.hand,
        pending,
    )


def live_hint(language: Language, table: VisibleTable, asked_in: object) -> Hint:
    """Thought out afresh for every change, since another player's flip can make a reason untrue."""
    if not (asked_in and table.decisions and table.aids.hints and asked_in == situation(table)):
        return Hint()
    return shown_hint(language, table, advise(table.view, table.history, "hard", Random(table.decisions.own)))


def shown_hint(language: Language, table: VisibleTable, advice: Advice) -> Hint:
    view, move = table.view, advice.move or Move(NOBODY, "")
    named = {move.city, *move.cities} - {""}
    in_sets = [card for cards in view.own_sets.values() for card in cards]
    if move.region and not named:
        cards = [card for card in view.hand if view.deck.region_of[card.front] == move.region][:1]
    elif move.do == "sort":
        cards = [card for card, city in zip(view.hand, move.cities, strict=True) if card.front != city]
    else:
        cards = [card for card in (*view.hand, *in_sets) if named & {card.front, card.back}]
    seat = (
        move.seat
        if any(card in in_sets for card in cards)
        else move.whom
        if move.region or move.more
        else NOBODY
    )
    say = why(language, advice.move, advice.reason, [player.name for player in table.players])
    keys = {**dict(move.more), "city": move.city} if move.more and move.city else dict(move.more)
    return Hint(say, move.do, [card.key for card in cards], seat, move.city, move.region, keys)
