"""What holds for every level: no peeking, no pestering, no fidgeting without end, and a reason for all."""

from functools import cache
from random import Random

import pytest
from hypothesis import given, settings

from cosmopolis_app.bots.advice import advise
from cosmopolis_app.bots.levels import LEVELS, next_move, off_turn_moves
from cosmopolis_app.bots.simulation import play_round
from cosmopolis_app.engine.games import GAMES
from cosmopolis_app.engine.moves import Move
from cosmopolis_app.language.catalogue import language_for
from cosmopolis_app.language.reasons import why
from cosmopolis_app.refusal import Refusal
from tests.engine.random_play import TABLES, dealt, random_round, seeds

ENGLISH, NAMES = language_for(), ["Ana", "Bo", "Cy", "Di", "Ed", "Flo"]


@cache
def moments(game, players, level):
    return list(random_round(game, players, 2, level))


def replayed(match, deck, moves):
    start = match._replace(rounds=()).deal(deck)
    return [start, *(start := start.play(move) for move in moves)]


def redeal(match, seat, rng):
    """Moves cities that the seat never saw to other cards, wherever its views so far would be the same."""
    deck, moves = match.rounds[0].stack, match.rounds[0].moves
    views = [moment.view(seat) for moment in replayed(match, deck, moves)]
    visible = repr([views, [event.cities for event in match.history(seat)]])
    unseen = [city for city in match.deck.places if f"'{city}'" not in visible]
    for one in unseen:
        other = rng.choice(unseen)
        swap = {one: other, other: one}
        new_deck = tuple((swap.get(down, down), swap.get(up, up)) for down, up in deck)
        new_moves = [
            move._replace(
                city=swap.get(move.city, move.city), cities=tuple(swap.get(c, c) for c in move.cities)
            )
            for move in moves
        ]
        try:
            match.rules.check_stack(match.deck, new_deck)
            twins = replayed(match, new_deck, new_moves)
        except Refusal:
            continue
        if [t.view(seat) for t in twins] == views:
            match, deck, moves = twins[-1], new_deck, new_moves
    return match


@pytest.mark.parametrize(("game", "players"), TABLES)
@settings(max_examples=4)
@given(seed=seeds)
def test_redealing_all_that_a_seat_has_not_seen_changes_no_level_s_move(game, players, seed):
    rng = Random(seed)
    match = rng.choice(moments(game, players, rng.choice(["random", "hard"]))[:50])
    seat = rng.choice([match.position.turn or 0, rng.randrange(players)])
    twin = redeal(match, seat, rng)
    assert twin.position != match.position
    for level in LEVELS:
        one, other = (
            advise(m.view(seat), tuple(m.history(seat)), level, Random(seed)) for m in (match, twin)
        )
        assert one == other


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("game", GAMES)
def test_a_hint_is_the_bot_s_own_move_with_a_whole_sentence(game, level):
    for number, match in enumerate(moments(game, 4, "random")[::2] + moments(game, 4, "hard")):
        for seat in {match.position.turn or 0, number % 4}:
            move, reason = advise(match.view(seat), tuple(match.history(seat)), level, Random(number))
            assert move == next_move(match, seat, level, Random(number))
            assert match.play(move) if move else match.position.turn != seat
            sentence = ENGLISH.plain(why(ENGLISH, move, reason, NAMES))
            assert sentence.endswith(".") and "  " not in sentence and " ." not in sentence


@pytest.mark.parametrize(("game", "players"), TABLES)
def test_hard_bots_come_to_rest_however_often_they_are_asked(game, players):
    for match in moments(game, players, "random")[::25]:
        before, levels = len(match.rounds[0].moves), dict.fromkeys(range(players), "hard")
        while made := list(off_turn_moves(match, levels, Random(0))):
            match = made[-1][1]
            assert len(match.rounds[0].moves) - before < 12 * players


def refusing(answer):
    def bot(view, history, rng):
        declines = GAMES["rummy"].legal_moves(view, "decline")
        if declines and answer == "no":
            return declines[0]
        return advise(view, (), "easy", rng).move if view.on_turn else None

    return bot


@pytest.mark.parametrize("answer", ["no", "silence"])
@pytest.mark.parametrize("level", ["random", "medium", "hard"])
def test_a_player_gets_one_offer_a_lap_at_most_and_is_never_asked_twice_for_a_region(level, answer):
    offers = 0
    for seed in range(15 if level == "random" else 4):  # it seldom offers
        rng, turns, asked = Random(seed), 0, {}
        match = play_round(dealt("rummy", 3, rng), [level, refusing(answer), refusing(answer)], rng)
        for move in match.rounds[0].moves:
            turns += move.do in ("play", "discard", "call")
            if move.do == "offer":
                earlier = asked.setdefault(move.whom, {})
                assert move.region not in earlier
                assert all(turns - then >= 3 for then in earlier.values())
                earlier[move.region] = turns
                offers += 1
    assert offers > 4


@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
def test_a_seat_that_has_arranged_is_told_to_say_ready_and_then_to_wait(level):
    match, made = dealt("fish", 4, Random(3)), []
    while move := advise(match.view(1), tuple(match.history(1)), level, Random(0)).move:
        match, made = match.play(move), [*made, move]
    assert made[-1] == Move(1, "ready")
