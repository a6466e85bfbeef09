import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cosmopolis_app.engine.record import MOST_BYTES, IllegalMove, NotARecord, read_record, write_record
from cosmopolis_app.language.catalogue import language_for
from cosmopolis_app.language.refusals import explain

RECORDS = Path(__file__).parents[1] / "records"
GONE = object()


def changed(path, value, name="fish-two-rounds.json"):
    record = part = json.loads((RECORDS / name).read_text(encoding="utf-8"))
    for key in path[:-1]:
        part = part[key]
    if value is GONE:
        del part[path[-1]]
    else:
        part[path[-1]] = value(part[path[-1]]) if callable(value) else value
    return json.dumps(record, ensure_ascii=False).encode()


def cause(content):
    with pytest.raises(NotARecord) as refused:
        read_record(content)
    return explain(language_for(), refused.value)


@pytest.mark.parametrize(
    ("path", "value", "words"),
    [
        (["format"], "cosmopolis-record/2", '"format"'),
        (["game"], ["fish"], '"game"'),
        (["players"], ["A", "B"], "3 to 6 players, not 2"),
        (["players"], ["A", "B", 3], "list of names"),
        (["options"], GONE, "options.rounds"),
        (["options", "rounds"], True, "options.rounds"),
        (["options", "rounds"], 1, "lists 2 rounds"),
        (["rounds"], [], "at least one round"),
        (["rounds", 1, "moves"], GONE, "rounds[1] needs"),
        (["rounds", 0, "moves"], lambda moves: moves[:-1], "rounds[0] is unfinished"),
        (["rounds", 0, "moves"], [{}] * 10_001, "more than 10000 moves"),
        (["rounds", 1, "deck"], lambda deck: deck[1:], "all 84 cities"),
        (["rounds", 1, "deck"], lambda deck: [*deck, deck[0]], "more than once"),
        (["rounds", 0, "deck", 3], ["paris"], "deck[3] is not a pair"),
        (["rounds", 0, "deck", 0, 0], "atlantis", '"atlantis"'),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_is_not_a_record_is_refused_with_its_cause(path, value, words):
    assert words in cause(changed(path, value))


def test_a_card_with_one_region_on_both_sides_is_refused():
    def pair_paris_with_london(deck):
        cities = sorted(
            (city for card in deck for city in card), key=lambda city: city not in ("paris", "london")
        )
        return list(zip(cities[::2], cities[1::2], strict=True))

    assert "same region" in cause(changed(["rounds", 0, "deck"], pair_paris_with_london))


@pytest.mark.parametrize("points", [[3, 6], [3, 6, "10"], None])
def test_set_points_are_three_whole_numbers(points):
    assert "set_points" in cause(changed(["options", "set_points"], points, "rummy-nobody-calls.json"))


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (b" ", "empty"),
        (b'{\n"a": }', "line 2"),
        (b"[" * 100_000, "nested"),
        (b"\xff\xfe\x00", "JSON"),
        (b"[]", "format"),
    ],
    ids=["empty", "broken", "deep", "binary", "list"],
)
def test_what_is_not_json_is_refused_with_its_cause(content, words):
    assert words in cause(content)


def test_a_file_past_the_limit_is_refused():
    assert "20 MB" in cause(b" " * (MOST_BYTES + 1))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_a_record_reads_the_same_however_it_was_saved(encoding):
    text = changed(["players", 0], "Zoë").decode().replace(", ", ",\r\n")
    record = read_record(text.encode(encoding))
    assert (record.players[0], record.match.totals) == ("Zoë", [20, 15, 21])


def test_unknown_keys_are_ignored():
    content = changed(
        ["rounds", 0, "moves"], lambda moves: [{"at": 1.5, "region": 7, **move} for move in moves]
    )
    assert read_record(content).match.totals == [20, 15, 21]


@pytest.mark.parametrize("move", [None, {"do": "fly"}, {"do": "ready"}, {"do": "ready", "seat": True}])
def test_a_malformed_move_is_illegal_where_it_stands(move):
    with pytest.raises(IllegalMove) as illegal:
        read_record(changed(["rounds", 1, "moves", 2], move))
    assert (illegal.value.round, illegal.value.move) == (1, 2)


def test_a_move_after_the_end_of_a_round_is_illegal():
    with pytest.raises(IllegalMove) as illegal:
        read_record(changed(["rounds", 0, "moves"], lambda moves: [*moves, {"do": "bell"}]))
    assert illegal.value.refusal.reason == "round_over"


def test_a_written_record_leaves_out_the_round_in_play():
    record = read_record(changed(["rounds", 1, "moves"], []))
    assert len(json.loads(write_record(record.players, record.match))["rounds"]) == 1


anything = st.recursive(
    st.none()
    | st.booleans()
    | st.integers()
    | st.floats()
    | st.text(max_size=5)
    | st.sampled_from(["paris", "draw"]),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(["do", "seat", "deck"]), inner)
    ),
    max_leaves=5,
)


@settings(max_examples=300)
@given(data=st.data(), value=anything)
def test_any_damage_gives_a_result_or_a_named_error(data, value):
    name, path = "rummy-trades-and-call.json", []
    part = json.loads((RECORDS / name).read_text(encoding="utf-8"))
    while isinstance(part, dict | list) and (not path or data.draw(st.integers(0, 5))):
        path.append(data.draw(st.sampled_from(list(part) if isinstance(part, dict) else range(len(part)))))
        part = part[path[-1]]
    try:
        assert read_record(changed(path, value, name)).match.rounds
    except NotARecord as refusal:
        assert explain(language_for(), refusal)
    except IllegalMove as illegal:
        assert explain(language_for(), illegal.refusal)
