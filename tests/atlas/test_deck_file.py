import json

import pytest

from cosmopolis_app.atlas.built_in import DECKS, WORLD
from cosmopolis_app.atlas.deck_file import MOST_BYTES, as_file, from_file, read_deck
from cosmopolis_app.language.catalogue import language_for
from cosmopolis_app.language.refusals import explain
from cosmopolis_app.refusal import Refusal

EUROPE = DECKS["europe"]


def first_city(file):
    return file["regions"][0]["cities"][0]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("deck", DECKS.values(), ids=DECKS)
def test_a_deck_comes_back_from_its_file(deck, encoding):
    assert read_deck(json.dumps(as_file(deck), ensure_ascii=False).encode(encoding)) is deck


def test_only_the_documented_keys_are_needed_and_unknown_ones_are_ignored():
    file, needed = (
        as_file(EUROPE) | {"author": 1},
        ("id", "name", "country", "latitude", "longitude", "focus"),
    )
    for region in file["regions"]:
        region["cities"] = [{key: city[key] for key in needed} | {"river": []} for city in region["cities"]]
    deck = from_file(file)
    assert (deck.region_of, deck.focus) == (EUROPE.region_of, EUROPE.focus)


def test_an_edited_world_deck_cannot_pass_for_the_worlds():
    first_city(file := as_file(WORLD))["name"] = "Gotham"
    assert from_file(file).id != WORLD.id


@pytest.mark.parametrize(
    ("spoil", "named"),
    [
        (lambda file: file.update(format="cosmopolis-deck/3"), "cosmopolis-deck/1"),
        (lambda file: file.update(format="cosmopolis-deck/2"), "regions[0].places must be a list of 7"),
        (lambda file: file["regions"].pop(), "11"),
        (lambda file: file["regions"][3].update(cities="Rome"), "regions[3].cities"),
        (lambda file: file["regions"][1].update(name=" "), "regions[1].name"),
        (lambda file: first_city(file).update(id="a b"), "regions[0].cities[0].id"),
        (lambda file: first_city(file).update(name="x" * 61), "60"),
        (lambda file: first_city(file).update(country="Spain"), "regions[0].cities[0].country"),
        (lambda file: first_city(file).update(latitude=91), "regions[0].cities[0].latitude"),
        (lambda file: first_city(file).update(longitude=float("nan")), "regions[0].cities[0].longitude"),
        (lambda file: first_city(file).update(focus="yes"), "regions[0].cities[0].focus"),
        (lambda file: first_city(file).update(id="minsk"), "minsk"),
        (lambda file: [c.pop("focus") for r in file["regions"] for c in r["cities"]], "focus"),
        (lambda file: file.update(padding="x" * MOST_BYTES), "1 MB"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(spoil, named):
    spoil(file := as_file(EUROPE))
    with pytest.raises(Refusal) as refused:
        read_deck(json.dumps(file).encode())
    assert named in explain(language_for(), refused.value)


@pytest.mark.parametrize("content", [b"", b"[]", b'{"format":', b"[" * 100_000, b"\x89PNG\0\0", b"1" * 9000])
def test_what_is_no_deck_at_all_is_refused(content):
    with pytest.raises(Refusal):
        read_deck(content)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"kind": "moon"}, "places[0].kind must be one of city, country"),
        ({"kind": ["river"]}, "places[0].kind must be one of"),
        ({"kind": "city", "country": None}, "places[0].country must be"),
        ({"outline": [[50, 8], [51, 9]]}, "places[0].outline must be a list of 3 to 200 pairs"),
        ({"outline": [[50, 8], [51, 9], [95, 9]]}, "places[0].outline must be"),
        ({"outline": "round"}, "places[0].outline must be"),
    ],
)
def test_a_bad_place_is_refused_with_its_cause(change, cause):
    file = as_file(DECKS["physical-europe"])
    file["regions"][0]["places"][0] |= change
    with pytest.raises(Refusal) as refusal:
        read_deck(json.dumps(file).encode())
    assert cause in explain(language_for(), refusal.value)
