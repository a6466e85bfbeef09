import logging
import re
import sys
from pathlib import Path

import click
import pytest

from cosmopolis_app.cli.logs import DiscreetFormatter
from cosmopolis_app.cli.settings import PREFIX, Hosting, read_settings
from cosmopolis_app.cli.storage import open_bus, open_database
from cosmopolis_app.web.addresses import Listener
from scripts.live_server import free_port
from tests import postgres


@pytest.mark.parametrize(
    ("name", "value", "cause"),
    [
        ("PORT", "eighty", "valid integer"),
        ("ROOM_DAYS", "0", "greater than 0"),
        ("CLASS_DAYS", "nan", "36500"),
        ("PUBLIC_URL", "games.example.org", "must look like https://"),
        ("PUBLIC_URL", "https://example.org/games", "no path"),
        ("TRUSTED_PROXIES", "127.0.0.1,nginx", "addresses or networks"),
        ("DATABASE_URL", "mysql://me:hunter2@127.0.0.1/games", "must look like postgresql://"),
        ("DATABASE_URL", "postgresql://me:hunter2@127.0.0.1:port/games", "must look like postgresql://"),
        ("REDIS_URL", "redis://:hunter2@127.0.0.1", "set COSMOPOLIS_DATABASE_URL too"),
        ("DECK", "atlantis", "africa"),
        ("PASWORD", "hunter2", "did you mean COSMOPOLIS_PASSWORD?"),
    ],
)
def test_a_bad_setting_is_named_in_one_sentence_that_quotes_no_password(monkeypatch, name, value, cause):
    monkeypatch.setenv(PREFIX + name, value)
    with pytest.raises(click.ClickException) as refused:
        read_settings()
    assert re.fullmatch(f"{PREFIX}{name}.*{re.escape(cause)}.*", refused.value.message)
    assert "hunter2" not in refused.value.message


@pytest.mark.parametrize(("opener", "named"), [(open_database, "PostgreSQL"), (open_bus, "Redis")])
def test_a_server_that_does_not_answer_is_named_in_one_sentence(opener, named):
    nobody = f"me:hunter2@127.0.0.1:{free_port()}"
    with pytest.raises(click.ClickException, match=named) as refused:
        opener(read_settings(database_url=f"postgres://{nobody}/games", redis_url=f"redis://{nobody}"))
    assert not re.search("hunter2|\n", refused.value.message)


@pytest.mark.parametrize("encoding", ["SQL_ASCII", "LATIN1"])
def test_a_database_that_cannot_hold_every_name_is_refused(encoding):
    with (
        postgres.database_in(encoding) as url,
        pytest.raises(click.ClickException, match=f"{encoding}.*UTF8"),
    ):
        open_database(read_settings(database_url=url))


def test_every_setting_is_on_the_page_of_settings_and_no_other():
    page = (Path(__file__).parents[2] / "docs" / "settings.md").read_text("utf-8")
    assert set(re.findall(f"`{PREFIX}(\\w+)`", page)) == {name.upper() for name in Hosting.model_fields}


def test_invitations_use_the_public_address_even_on_the_servers_own_screen():
    listener = Listener("127.0.0.1", 8000, read_settings(public_url="https://games.example.org/").public_url)
    assert listener.invitation("http://localhost:8000") == ("https://games.example.org", True)


def test_a_failure_is_logged_with_its_place_and_kind_but_not_its_words():
    name = "Zoë Müller"
    try:
        raise KeyError(name)
    except KeyError:
        ours, theirs = (
            DiscreetFormatter().format(logging.LogRecord(logger, 40, "a.py", 7, text, (), sys.exc_info()))
            for logger, text in (("cosmopolis", "An event failed"), ("reflex", f"Bad event {name}"))
        )
    assert re.search(r"An event failed\n.*test_settings\.py.*builtins\.KeyError$", ours, re.DOTALL)
    assert "reflex reported trouble at a.py:7" in theirs
    assert name not in ours + theirs
