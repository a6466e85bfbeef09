"""What holds in every game, at every size, whatever is played."""

from itertools import pairwise
from random import Random

import pytest
from hypothesis import given, settings

from cosmopolis_app.engine.cards import Card
from cosmopolis_app.engine.entries import KEYS, read_move
from cosmopolis_app.engine.moves import Move
from cosmopolis_app.engine.record import read_record, write_record
from cosmopolis_app.refusal import Refusal
from tests.cities import CITIES, REGION_OF, REGIONS
from tests.engine.random_play import TABLES, random_round, seeds

pytestmark = pytest.mark.parametrize(("game", "players"), TABLES)


def cards_in(thing):
    """Wherever a game keeps them."""
    if isinstance(thing, Card):
        return [thing]
    parts = thing.values() if isinstance(thing, dict) else thing if isinstance(thing, tuple) else ()
    return [card for part in parts for card in cards_in(part)]


def with_cards(thing, change):
    if isinstance(thing, Card):
        return change(thing)
    if not isinstance(thing, tuple):
        return thing
    parts = [with_cards(part, change) for part in thing]
    return thing._make(parts) if hasattr(thing, "_make") else tuple(parts)


@settings(max_examples=15)
@given(seed=seeds)
def test_every_card_is_always_somewhere_sets_are_proper_and_every_round_ends(game, players, seed):
    for number, match in enumerate(random_round(game, players, seed)):
        position, rules = match.position, match.rules
        assert number < 5000
        cards = sorted(cards_in(position))
        assert [{card.front, card.back} for card in cards] == [set(card) for card in match.rounds[0].stack]
        assert position.draw_pile or not position.discard_pile
        for seat, sets in enumerate(position.sets):
            assert rules.score(position, seat) == sum(
                line.points for line in rules.score_lines(position, seat)
            )
            for region, laid in sets.items():
                assert rules.smallest_set <= len(laid) <= 5
                assert {REGION_OF[card.front] for card in laid} == {region}
            if game == "rummy" and position.step != "discard":
                assert len(position.hands[seat]) + sum(map(len, sets.values())) == rules.hand_sizes[players]
    assert read_record(write_record(["A"] * players, match).encode()).match == match


def guess(match, rng):
    """A move that may well be legal, made without asking the engine."""
    position, seat = match.position, rng.randrange(match.players)
    own = [*position.hands[seat], *cards_in(position.sets[seat]), *cards_in(position.part)[:1]]
    cities = [city for card in own for city in card[1:]] or ["paris"]
    city = rng.choice(cities)
    alike = [other for other in cities if REGION_OF[other] == REGION_OF[city] or rng.random() < 0.05]
    entry = {
        "seat": seat,
        "do": rng.choice([do for do in KEYS if do not in ("bell", "sort")]),
        "whom": rng.randrange(match.players),
        "city": city,
        "network": rng.randint(-1, 5),
        "pile": rng.choice(["draw", "discard", "other"]),
        "region": rng.choice(list(REGIONS)),
        "cities": rng.sample(alike, rng.randint(1, len(alike))),
    }
    return read_move(entry)


@settings(max_examples=3)
@given(seed=seeds)
def test_a_move_is_accepted_exactly_when_it_is_listed_as_legal(game, players, seed):
    rng = Random(seed)
    for match in random_round(game, players, seed):
        rules = match.rules
        legal = [move for seat in range(players) for move in rules.legal_moves(match.view(seat))]
        for move in rng.sample(legal, min(len(legal), 10)):
            rules.apply(match.position, move)
        listed = {move._replace(cities=tuple(sorted(move.cities))) for move in legal}
        for move in (guess(match, rng) for _ in range(30)):
            try:
                accepted = bool(rules.apply(match.position, move))
            except Refusal:
                accepted = False
            assert accepted == (move._replace(cities=tuple(sorted(move.cities))) in listed), move


def redealt(position, viewer, rules, rng):
    """Shuffles every side that the rules hide from the viewer, without asking the view which those are."""
    sees_own_backs = rules.both_sides_count or position.turn != viewer

    def walk(change):
        def card(it, front=False, back=False):
            return Card(it.key, it.front if front else change(it.front), it.back if back else change(it.back))

        def part():
            if rules.id == "fish":
                held = position.part.drawn
                return position.part._replace(drawn=held and card(held, position.turn == viewer, True))
            if rules.id != "rummy":  # all else that a game keeps lies played, fronts up
                return with_cards(position.part, lambda it: card(it, front=True))
            offers = [
                o
                if viewer in (o.seat, o.whom)
                else o._replace(city=rng.choice(list(CITIES)), region="", answer="")
                for o in position.part.offers
            ]
            return position.part._replace(offers=tuple(offers))

        last = len(position.discard_pile) - 1
        return position._replace(
            hands=tuple(
                tuple(card(it, seat == viewer, seat != viewer or sees_own_backs) for it in hand)
                for seat, hand in enumerate(position.hands)
            ),
            sets=tuple(
                {
                    r: tuple(card(it, True, seat == viewer and rules.both_sides_count) for it in s)
                    for r, s in own.items()
                }
                for seat, own in enumerate(position.sets)
            ),
            draw_pile=tuple(card(it, back=i == 0) for i, it in enumerate(position.draw_pile)),
            discard_pile=tuple(card(it, back=i == last) for i, it in enumerate(position.discard_pile)),
            part=part(),
        )

    hidden = []
    walk(hidden.append)
    rng.shuffle(hidden)
    return walk(lambda _: hidden.pop())


@settings(max_examples=3)
@given(seed=seeds)
def test_a_view_depends_on_nothing_hidden(game, players, seed):
    rng = Random(seed)
    for match in random_round(game, players, seed):
        for viewer in [None, *range(players)] if match.position.step != "over" else []:
            other = redealt(match.position, viewer, match.rules, rng)
            assert other != match.position
            assert match.rules.view(other, viewer) == match.view(viewer)


def in_sight(view):
    return {(card.key, city) for card in cards_in(view) for city in card[1:]}


def test_the_cards_of_an_event_show_only_sides_that_were_in_sight_before_or_after_it(game, players):
    for before, after in pairwise(random_round(game, players, 1)):
        for viewer in (None, 0, 1):
            sides = in_sight(before.view(viewer)) | in_sight(after.view(viewer))
            for event in after.rounds[0].events[len(before.rounds[0].events) :]:
                seen = after.rules.witnessed(event, viewer)
                shown = (
                    {(card.key, city) for card in seen.cards for city in card[1:] if city} if seen else set()
                )
                # A discard lies face up for all, but a view of a pile has no keys.
                public = set(event.cities) if event.kind in ("discarded", "took") else set()
                assert {city for _, city in shown - sides} <= public


def test_a_spectator_has_no_moves(game, players):
    match = next(random_round(game, players, 0))
    assert match.rules.legal_moves(match.view(None)) == []
    assert Move(0, "ready") in match.rules.legal_moves(match.view(0))
