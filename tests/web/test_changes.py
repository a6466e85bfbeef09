import json

import pytest

from cosmopolis_app.language.catalogue import language_for
from cosmopolis_app.web.live.changes import changed_fields, encode
from cosmopolis_app.web.table.presenter import table_fields
from scripts.socket_client import changed
from tests.engine.random_play import random_round
from tests.web.test_controls import visible


def journey(game, seat=0):
    """Each change of a whole round, as sent, with the fields that it must lead to."""
    shown = {}
    for match in list(random_round(game, 4, 1))[:-1]:
        fields = table_fields(language_for(), visible(match, seat))
        yield json.loads(encode(changed_fields(shown, fields, {}))), json.loads(encode(fields))
        shown = fields


@pytest.mark.parametrize("game", ["fish", "rummy"])
def test_the_changes_rebuild_every_field_at_a_fraction_of_the_size(game):
    page, sent, whole = {}, 0, 0
    for change, fields in journey(game):
        page = changed(page, change)
        assert page == fields
        sent, whole = sent + len(encode(change)), whole + len(encode(fields))
    assert sent < whole / 4
