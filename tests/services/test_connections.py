"""Connections where it meets the rest: decks, clocks, pins and the passport."""

from random import Random

import pytest

from cosmopolis_app.atlas.built_in import WORLD
from cosmopolis_app.engine.connections.fitting import add, take
from cosmopolis_app.engine.moves import Move
from cosmopolis_app.language.catalogue import language_for
from cosmopolis_app.learning.games import GUIDES
from cosmopolis_app.learning.kinds.region import REGION
from cosmopolis_app.learning.kinds.spot import SPOT
from cosmopolis_app.learning.questions import KINDS, ask, can_ask, mark
from cosmopolis_app.refusal import Refusal
from cosmopolis_app.services.answers import passports
from cosmopolis_app.services.classes import decks
from cosmopolis_app.services.core.actor import Actor, digest
from cosmopolis_app.services.rooms import hosting, visiting
from cosmopolis_app.web.table.presenter import table_fields
from cosmopolis_app.web.ui.questions import shown_question
from tests.browser.scenes import pass_turn
from tests.services.school import Teacher

DECK = GUIDES["connections"][0].match.rounds[0].stack


def test_a_room_with_another_deck_says_why_it_cannot_start(world):
    host, *_ = world.room(game="connections", deck="europe")
    assert host.visible.why_not_start.reason == "wrong_deck"
    with pytest.raises(Refusal, match="wrong_deck"):
        host.do(hosting.start)
    with pytest.raises(Refusal, match="wrong_deck"):
        visiting.play_now(world.backend, Actor(digest("another browser")), "connections", "easy", "europe")


@pytest.mark.parametrize(
    ("games", "instead"), [(["connections"], "fish"), (["connections", "rummy"], "rummy")]
)
def test_a_class_that_changes_its_deck_passes_the_game_over(world, games, instead):
    teacher = Teacher(world, 4, games=games, rounds=3)
    teacher.play_round()
    assert teacher.lesson.game == "connections"
    teacher.do(decks.use_deck, "europe")
    assert teacher.lesson.coming_game == instead
    teacher.deal()
    assert teacher.lesson.game == instead


def test_stand_ins_finish_every_step_of_a_turn_that_runs_out(world):
    world.backend.shuffle = lambda *_: DECK
    _, first, _ = world.game("connections", ready=True, rounds=1, clock=15)
    first.move(Move(1, "play", cities=("paris", "berlin", "dublin")))
    for _ in range(40):
        world.wait(0.5)
    assert (first.table.view.turns[1], len(first.table.view.hand)) == (1, 6)


@pytest.mark.parametrize(("explorer", "others_see"), [("fun", True), ("scored", False)])
def test_a_token_waits_for_its_pin_for_its_owner_and_for_the_others_a_lap_if_pins_score(
    world, explorer, others_see
):
    world.backend.shuffle = lambda *_: DECK
    dealer, owner, other = world.game("connections", ready=True, rounds=1, explorer=explorer)
    owner.move(Move(1, "play", cities=("paris", "berlin", "dublin")))
    owner.move(take(1, "draw"))
    for _ in range(3):
        owner.pin()
    pass_turn(other)
    pass_turn(dealer)
    owner.move(add(1, 0, "vienna"))
    owner.move(take(1, "draw"))
    own, theirs = (table_fields(language_for(), each.table) for each in (owner, other))
    assert (own["quest"].city, own["unpinned"]) == ("vienna", ["vienna"])
    assert ("vienna" in theirs["laid"], "vienna" not in theirs["unpinned"]) == (others_see, others_see)
    pass_turn(other)
    pass_turn(dealer)
    own, theirs = (table_fields(language_for(), each.table) for each in (owner, other))
    assert (own["unpinned"], theirs["unpinned"], theirs["laid"][-1]) == (
        [] if others_see else ["vienna"],
        [],
        "vienna",
    )
    pass_turn(owner)
    owner.pin()
    assert owner.table.pins.right(0, 1) == 4


def test_played_linking_cities_count_as_met():
    assert {"vienna", "recife", "riga"} <= passports.played_cities(GUIDES["connections"][-1].match)


@pytest.mark.parametrize("city", WORLD.links)
def test_a_linking_city_can_be_practised_in_every_way_but_by_its_region(city):
    assert not can_ask(WORLD, REGION, city)
    for kind in (kind for kind in KINDS if can_ask(WORLD, kind, city)):
        question = ask(WORLD, kind, city, Random(0))
        marked = mark(WORLD, question, question.choices.index(city))
        assert " links " in shown_question(language_for(), 1, question, marked).note
    x, y = WORLD.spots[city]
    assert mark(WORLD, ask(WORLD, SPOT, city, Random(0), free=True), {"x": x, "y": y}).right
