from random import Random

import pytest

from cosmopolis_app.atlas.built_in import WORLD
from cosmopolis_app.bots import review
from cosmopolis_app.bots.advice import Reason, advise
from cosmopolis_app.bots.review import missed_chances
from cosmopolis_app.bots.simulation import play_game
from cosmopolis_app.engine.games import GAMES
from cosmopolis_app.engine.match import Match
from tests.cities import CITIES, REGION_OF
from tests.engine.notation import move


def fish_game(*moves):
    """Seat 1 starts, and has Dakar on a front. Seat 2 has a card of Lagos and Lima."""
    hands = [
        "moscow/havana athens/sydney delhi/toronto manila/denver osaka/quito",
        "dakar/rome paris/tokyo kyiv/perth boston/dubai hanoi/seattle",
        "lima/lagos kingston/seoul suva/tehran tijuana/cairo halifax/riga",
    ]
    dealt = [tuple(hands[seat].split()[i].split("/")) for i in range(5) for seat in (1, 2, 0)]
    rest = sorted((city for city in CITIES if not any(city in card for card in dealt)), key=REGION_OF.get)
    match = Match(GAMES["fish"], 3, 1, {}, WORLD).deal((*dealt, *zip(rest[:27], rest[27:], strict=True)))
    for text in moves:
        match = match.play(move(text))
    return match


READY = ("0 ready", "1 ready", "2 ready")


def test_asking_elsewhere_after_seeing_a_card_turned_is_a_missed_chance():
    match = fish_game("2 face lagos", *READY, "1 ask 0 africa")
    assert missed_chances(match, 1) == [(0, 4, (move("1 ask 2 africa"), Reason("turned", "lagos")))]
    assert missed_chances(match, 0) == []


def test_a_front_that_the_seat_never_saw_is_no_missed_chance():
    match = fish_game(*READY, "1 ask 0 western-europe")
    assert REGION_OF[match.position.hands[0][0].front] == REGION_OF["kyiv"]  # hindsight would ask for this
    assert missed_chances(match, 1) == []


@pytest.mark.parametrize("game", GAMES)
def test_hard_misses_nothing_and_a_careless_seat_is_shown_three_hints_that_it_could_have_had(game):
    match = play_game(GAMES[game], WORLD, ["hard", "random", "medium"], Random(1))
    assert missed_chances(match, 0) == []
    chances = missed_chances(match, 1)
    assert len(chances) == 3
    assert [chance[:2] for chance in chances] == sorted(chance[:2] for chance in chances)
    for number, index, better in chances:
        then = match._replace(rounds=match.rounds[:number]).deal(match.rounds[number].stack)
        *earlier, made = match.rounds[number].moves[: index + 1]
        for each in earlier:
            then = then.play(each)
        assert made.seat == 1 and made != better.move
        assert better == advise(then.view(1), tuple(then.history(1)), "hard", Random(0))


def test_a_review_stops_when_it_has_replayed_its_share_of_moves(monkeypatch):
    match = fish_game("2 face lagos", *READY, "1 ask 0 africa")
    monkeypatch.setattr(review, "_MOST_REPLAYED", 4)
    assert missed_chances(match, 1) == []
