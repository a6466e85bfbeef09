"""assets/js/selection.js, run in the browser on the groups that the engine offers."""

import json
from dataclasses import asdict
from itertools import combinations

import pytest

from cosmopolis_app.atlas.built_in import WORLD
from cosmopolis_app.engine.match import Match, Round
from cosmopolis_app.language.catalogue import language_for
from cosmopolis_app.web.table.presenter import table_fields
from tests.engine.notation import Table
from tests.web.test_changes import journey
from tests.web.test_controls import visible

TAP = """async ([controls, hand, orders]) => {
  const {choiceOf, selectionAfterTap} = await import("/js/selection.js");
  return orders.map(taps => {
    let choice = choiceOf(controls, hand, "");
    for (const key of taps) {
      if (!(key in choice.lit)) return null;
      choice = choiceOf(controls, hand, selectionAfterTap(controls, choice.selected, key));
    }
    const more = Object.keys(choice.lit).some(key => !choice.selected.includes(+key));
    const {lit, unlit} = choiceOf(controls, hand, "");
    const first = Object.keys(lit).length - unlit.length;
    return {plays: choice.plays.map(play => play.move.cities), more, first};
  });
}"""


@pytest.mark.parametrize(
    ("game", "hand", "sets"),
    [
        (
            "fish",
            "paris/lima lagos/tokyo rome/quito dakar/perth london/kyiv berlin/suva",
            "nairobi/riga kinshasa/dubai cape-town/seoul addis-ababa/hanoi",
        ),
        (
            "rummy",
            "paris/lima quito/london berlin/bogota lagos/dublin tokyo/dakar",
            "nairobi/riga kinshasa/kyiv cape-town/seoul addis-ababa/hanoi",
        ),
    ],
    ids=["fish", "rummy"],
)
def test_tapping_lit_cards_reaches_every_legal_play_and_no_dead_end(person, server, game, hand, sets):
    table = Table(game, hand, sets=[sets])
    match = Match(table.rules, 3, 1, table.position.options, WORLD, (Round((), table.position),))
    fields = table_fields(language_for(), visible(match, 0))
    keys = [card.key for card in fields["hand"]]
    orders = [list(taps) for size in range(1, len(keys) + 1) for taps in combinations(keys, size)]
    shown = person(server.url).evaluate(
        TAP, [asdict(fields["controls"]), [asdict(c) for c in fields["hand"]], orders]
    )
    reached = [each for each in shown if each]
    legal = {frozenset(move.cities) for move in table.rules.legal_moves(table.view(0), "play")}
    assert {frozenset(cities) for each in reached for cities in each["plays"]} == legal
    assert all(each["plays"] or each["more"] for each in reached)
    assert reached[0]["first"] == (3 if game == "fish" else 4)


def test_the_browser_rebuilds_every_field_from_the_changes(person, server):
    changes, fields = zip(*journey("rummy"), strict=True)
    rebuild = """async (text) => {
      const {changed} = await import("/js/changes.js");
      let page = {};
      return JSON.stringify(JSON.parse(text).map(change => page = changed(page, change)));
    }"""
    assert json.loads(person(server.url).evaluate(rebuild, json.dumps(changes))) == list(fields)
